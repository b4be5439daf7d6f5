#include "detect/detect.hpp"

#include <filesystem>

#include "api/boundary.hpp"
#include "api/input_planes.hpp"
#include "core/base/cores.hpp"
#include "core/model/xml_format.hpp"
#include "engine/detector.hpp"

namespace detect::v1 {
namespace {

engine::DetectionOptions to_detection_options(const Options& options) {
  engine::DetectionOptions find = {
      .pyramid = map_enum(
          options.pyramid,
          {detect::search::Pyramid::gaussian, detect::search::Pyramid::linear, detect::search::Pyramid::none},
          "pyramid"),
      .scale_factor = options.scale_factor,
      .min_neighbors = options.min_neighbors,
      .min_size = {{options.min_size.width, options.min_size.height}},
      .max_size = {{options.max_size.width, options.max_size.height}},
      .equalize = options.equalize,
      .max_candidates = options.max_candidates,
      .mirror = options.mirror,
      .angles = options.angles,
      .thorough = options.thorough,
      .largest = options.largest,
      .min_score = options.min_score,
      .landmarks = options.landmarks};
  if (const std::optional<Rect>& region = options.region) {
    // Beyond this its far edges would overflow.
    constexpr int kMaxCoordinate = 1'000'000'000;
    for (const int number : {region->x, region->y, region->width, region->height})
      check_argument(number >= -kMaxCoordinate && number <= kMaxCoordinate,
                     "a region's numbers must be within {} of 0", kMaxCoordinate);
    find.region = {region->x, region->y, region->width, region->height};
  }
  return find;
}

StridedPixels to_strided_pixels(const Pixels& pixels) {
  const int channels = map_enum(pixels.format, {1, 3, 3, 4, 4}, "pixel format");
  check_argument(pixels.data && pixels.width > 0 && pixels.height > 0, "the image has no pixels");
  const ptrdiff_t row = ptrdiff_t{pixels.width} * channels;
  check_argument(pixels.stride == 0 || pixels.stride >= row,
                 "a stride of {} is too short for rows of {} bytes", pixels.stride, row);
  return {.data = pixels.data,
          .size = {pixels.width, pixels.height},
          .channels = channels,
          .row_step = std::max(pixels.stride, row),
          .pixel_step = channels,
          .is_bgr = pixels.format == PixelFormat::bgr || pixels.format == PixelFormat::bgra};
}

}  // namespace

struct [[gnu::visibility("hidden")]] Cascade::State {
  model::LoadedModel loaded;
};

Cascade::Cascade(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Cascade Cascade::bundled(std::string_view name) {
  return translate_errors([&] { return Cascade(std::make_shared<State>(State{model::load_bundled(name)})); });
}

Cascade Cascade::from_file(const std::string& path) {
  // With a directory in it, a name is never taken for a bundled one.
  const std::string file = std::filesystem::path(path).has_parent_path() ? path : "./" + path;
  return translate_errors([&] { return Cascade(std::make_shared<State>(State{model::load_model(file)})); });
}

Cascade Cascade::from_xml(std::string_view xml, std::string label) {
  return translate_errors(
      [&] { return Cascade(std::make_shared<State>(State{{model::parse_xml(xml), std::move(label)}})); });
}

const std::string& Cascade::label() const {
  return state_->loaded.label;
}

Size Cascade::window() const {
  if (state_->loaded.model.dense()) return {};
  const auto [width, height] = state_->loaded.model.cascade().window;
  return {width, height};
}

struct [[gnu::visibility("hidden")]] Detector::State {
  State(engine::DetectorConfig config, const engine::DetectionOptions& find, const Options& options)
      : pool(options.threads > 0 ? options.threads : usable_cores()),
        detector(std::move(config), find, {search::DeviceChoice::parse(options.device)}, pool) {}

  ThreadPool pool;
  detect::engine::Detector detector;
};

Detector::Detector(const Cascade& cascade, const Options& options)
    : Detector(std::vector{cascade}, options) {}

Detector::Detector(const std::vector<Cascade>& cascades, const Options& options) {
  state_ = translate_errors([&] {
    check_argument(!cascades.empty(), "a detector needs at least one cascade");
    check_argument(options.threads >= 0, "the number of threads must be 0 or more, not {}", options.threads);
    std::vector<model::LoadedModel> models;
    models.reserve(cascades.size());
    for (const Cascade& cascade : cascades) models.push_back(cascade.state_->loaded);
    const engine::DetectionOptions find = to_detection_options(options);
    const model::LoadedModel* enclosing = options.inside ? &options.inside->state_->loaded : nullptr;
    return std::make_shared<State>(engine::DetectorConfig::make(models, enclosing, find), find, options);
  });
}

std::vector<Box> Detector::find(const Pixels& pixels) const {
  std::vector<postprocess::Detection> detections = translate_errors([&] {
    const InputPlanes planes(to_strided_pixels(pixels), state_->detector.input_spec());
    return state_->detector.detect(planes.view());
  });
  std::vector<Box> boxes;
  boxes.reserve(detections.size());
  for (postprocess::Detection& found : detections) {
    boxes.push_back({found.box.x, found.box.y, found.box.width, found.box.height, std::move(found.label),
                     found.neighbors, found.score, found.angle, found.parent});
    for (const auto [x, y] : found.landmarks) boxes.back().landmarks.push_back({x, y});
  }
  return boxes;
}

std::shared_ptr<uint8_t[]> Detector::allocate(size_t bytes) const {
  // A pair's second member goes first, so the back end is still there to take the memory back.
  const auto held = std::make_shared<std::pair<std::shared_ptr<const State>, std::shared_ptr<uint8_t[]>>>(
      state_, state_->detector.backend().allocate(bytes));
  return {held, held->second.get()};
}

std::string Detector::device() const {
  return state_->detector.backend().name();
}

}  // namespace detect::v1

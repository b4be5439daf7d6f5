// `--pyramid linear` must give the very boxes and neighbour counts of OpenCV's detectMultiScale.
#include <format>
#include <fstream>
#include <opencv2/core/ocl.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/objdetect.hpp>

#include "core/backends/reference/reference_backend.hpp"
#include "core/base/text.hpp"
#include "core/model/catalog.hpp"
#include "core/model/load.hpp"
#include "core/postprocess/grouping/grouping.hpp"
#include "engine/detector.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

using Boxes = std::vector<std::pair<Rect, int>>;

Boxes sorted_boxes(const std::vector<cv::Rect>& rects, const std::vector<int>& counts) {
  Boxes boxes;
  for (size_t i = 0; i < rects.size(); ++i)
    boxes.emplace_back(Rect{rects[i].x, rects[i].y, rects[i].width, rects[i].height}, counts[i]);
  std::ranges::sort(boxes);
  return boxes;
}

/// Returns how many boxes OpenCV found.
size_t check_parity(const std::filesystem::path& file, ImageView image, engine::DetectionOptions options) {
  options.pyramid = search::Pyramid::linear;
  cv::ocl::setUseOpenCL(false);
  cv::Mat gray =
      cv::Mat(image.size.height, image.size.width, CV_8U, const_cast<uint8_t*>(image.data), image.stride)
          .clone();
  if (options.equalize) cv::equalizeHist(gray, gray);
  std::vector<cv::Rect> rects;
  std::vector<int> counts;
  const auto size_of = [](const engine::SizeLimit& limit) {
    return cv::Size(limit.pixels.width, limit.pixels.height);
  };
  cv::CascadeClassifier(file).detectMultiScale(gray, rects, counts, options.scale_factor.value_or(1.1),
                                               options.min_neighbors.value_or(3), 0,
                                               size_of(options.min_size), size_of(options.max_size));

  const engine::DetectorConfig recipe =
      engine::DetectorConfig::make(std::array{model::load_model(file)}, nullptr, options);
  const std::unique_ptr<search::Backend> backend = reference::make_reference_backend({recipe.models});
  Boxes ours;
  for (const postprocess::Detection& found : engine::Detector(recipe, options, *backend).detect(image))
    ours.emplace_back(found.box, found.neighbors);
  std::ranges::sort(ours);
  CAPTURE(ours.size(), rects.size());
  CHECK(ours == sorted_boxes(rects, counts));
  return rects.size();
}

TEST_CASE("every bundled cascade gives OpenCV's boxes") {
  const ScratchFolder scratch;
  const ImageView portrait = photo("astronaut.png").view().crop({90, 10, 283, 241});
  for (const model::BundledModel& entry : model::get_bundled_models()) {
    CAPTURE(entry.name);
    if (entry.load().dense()) continue;
    std::ofstream(scratch / "cut.xml") << to_xml(bundled(entry.name, 4));
    for (const int neighbors : {0, 3}) {
      const size_t whole = check_parity(source_file(std::format("cascades/{}.xml", entry.file_stem())),
                                        portrait, {.min_neighbors = neighbors});
      CHECK((whole > 0 || entry.name != "face"));
      CHECK(check_parity(scratch / "cut.xml", portrait.crop({60, 30, 140, 131}),
                         {.min_neighbors = neighbors}) > 0);
    }
  }
}

TEST_CASE("random cascades, sizes and options give OpenCV's boxes") {
  const ScratchFolder scratch;
  size_t total = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::ofstream(scratch / "random.xml") << to_xml(random_cascade(random, random_kind(random)));
    const Image picture = random_picture(random, {random_int(random, 1, 110), random_int(random, 1, 110)});
    const int least = seed % 3 == 0 ? random_int(random, 0, 120) : 0;
    const int most = seed % 4 == 0 ? least + random_int(random, 1, 40) : 0;
    total += check_parity(scratch / "random.xml", picture.view(),
                          {.scale_factor = std::array{1.05, 1.1, 1.2, 1.3, 2.0}[seed % 5],
                           .min_neighbors = random_int(random, 0, 3),
                           .min_size = {{least, least}},
                           .max_size = {{most, most}},
                           .equalize = seed % 7 == 0});
  }
  CHECK(total > 10'000);
}

TEST_CASE("any boxes are grouped as OpenCV groups them") {
  size_t total = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const int field = random_int(random, 10, 500);
    std::vector<Rect> boxes(random_int(random, 0, 900));
    std::vector<cv::Rect> rects;
    for (Rect& box : boxes) {
      const int side = random_int(random, 1, 60);
      box = {random_int(random, -20, field), random_int(random, -20, field), side,
             side + (seed % 2 == 0 ? random_int(random, 0, 9) : 0)};
      rects.emplace_back(box.x, box.y, box.width, box.height);
    }
    const int neighbors = random_int(random, 1, 3);
    std::vector<int> counts;
    cv::groupRectangles(rects, counts, neighbors, 0.2);
    Boxes ours;
    for (const postprocess::Group& group : postprocess::group_rectangles(boxes, neighbors).groups)
      ours.emplace_back(group.box, group.count);
    std::ranges::sort(ours);
    CHECK(ours == sorted_boxes(rects, counts));
    total += ours.size();
  }
  CHECK(total > 1000);
}

}  // namespace
}  // namespace detect::test

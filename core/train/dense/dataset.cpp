#include "core/train/dense/dataset.hpp"

#include <map>
#include <ranges>

#include "core/base/hash.hpp"
#include "core/model/safetensors.hpp"
#include "core/train/dataset/image_cache.hpp"
#include "core/train/dataset/manifest.hpp"
#include "core/train/dense/keypoint_schema.hpp"
#include "core/train/random.hpp"

namespace detect::train::dense {
namespace {

constexpr size_t kValidationInterval = 10;
constexpr size_t kMaxValidationImageCount = 200;  ///< Of those with objects, and of those with none.

template <class Value>
std::string hash_values(std::span<const Value> values) {
  return hash_text({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

struct ScannedImage {
  ImageAnnotations annotations;
  io::BadBoxes bad_boxes;
  std::string checksum;
};

ScannedImage scan_image(const io::LabelledImage& file, const io::DecodedImage& decoded,
                        const std::map<std::string_view, int>& class_indices, const KeypointSchema& schema) {
  const Size size = decoded.gray.size();
  ScannedImage scanned = {
      {size}, io::place_boxes(file, size, decoded.orientation).bad, hash_values(decoded.gray.bytes())};
  const io::LabelTransform transform(file, size, decoded.orientation);
  const std::vector<BoxF> boxes = io::upright_boxes(file, size, decoded.orientation);
  for (const auto& [labeled, box] : std::views::zip(file.boxes, boxes)) {
    const double left = std::max(box.x, 0.0), top = std::max(box.y, 0.0);
    AnnotatedObject object = {{left, top, std::min<double>(box.right(), size.width) - left,
                               std::min<double>(box.bottom(), size.height) - top},
                              labeled.ignored             ? -1
                              : class_indices.size() == 1 ? 0
                                                          : class_indices.at(labeled.details.label)};
    if (object.box.empty()) continue;
    if (object.class_index >= 0 && std::ranges::any_of(labeled.keypoints, &io::LabeledKeypoint::is_labeled)) {
      object.keypoints.resize(schema.spec.names.size());
      for (const auto& [point, index] :
           std::views::zip(labeled.keypoints, schema.indices[object.class_index])) {
        const io::LabeledKeypoint upright = transform.to_upright(point);
        object.keypoints[index] = {static_cast<float>(upright.x), static_cast<float>(upright.y),
                                   point.is_labeled ? 1.0F : 0.0F};
      }
    }
    scanned.checksum =
        hash_text(std::format("{} {} {} {} {} {} {}", scanned.checksum, box.x, box.y, box.width, box.height,
                              object.class_index, hash_values<Keypoint>(object.keypoints)));
    scanned.annotations.objects.push_back(std::move(object));
  }
  return scanned;
}

}  // namespace

std::vector<double> DatasetSplit::list_object_sizes() const {
  std::vector<double> sizes;
  for (const ImageAnnotations& image : annotations) {
    for (const AnnotatedObject& object : image.objects) {
      if (object.class_index >= 0) sizes.push_back(std::sqrt(object.box.area()));
    }
  }
  std::ranges::sort(sizes);
  return sizes;
}

void read_dataset_images(std::span<const io::LabelledImage> files,
                         std::span<const ImageAnnotations> annotations,
                         const std::function<void(size_t, const io::DecodedImage&)>& process,
                         ThreadPool& pool) {
  const auto finish = [&](size_t index, io::DecodedImage& decoded) {
    if (const std::optional<Composite>& composite = annotations[index].composite)
      render_composite(*composite, decoded);
    check_argument(decoded.gray.size() == annotations[index].size,
                   "its size changed during the training; restart with --force");
    process(index, decoded);
  };
  read_images(files, {.planes = InputSpec::luma_chroma}, {finish}, pool);
}

Dataset load_dataset(std::vector<io::LabelledImage> images, std::span<const io::LabelClass> classes,
                     uint64_t seed, ThreadPool& pool, const std::function<void()>& on_image) {
  check_argument(classes.size() <= model::kMaxClassCount,
                 "the labels have {} classes, and a model can have {}; select some with --class",
                 classes.size(), model::kMaxClassCount);
  check_argument(!classes.empty(), "the labels have no boxes; label the objects");
  const KeypointSchema schema = make_keypoint_schema(images, classes);
  Dataset dataset = {.keypoints = schema.spec};
  std::map<std::string_view, int> class_indices;
  for (const io::LabelClass& one : classes) {
    class_indices[one.name] = static_cast<int>(dataset.class_names.size());
    dataset.class_names.push_back(one.name);
  }
  for (const auto* names : {&std::as_const(dataset.class_names), &schema.spec.names}) {
    for (const std::string& name : *names) {
      check_argument(name.size() <= model::kMaxNameBytes,
                     "the labels have the name '{}', of {} bytes, and a model allows {}; shorten it", name,
                     name.size(), model::kMaxNameBytes);
    }
  }
  dataset.checksum = hash_text(joined(dataset.class_names, "\n") + joined(schema.spec.names, "\n") +
                               hash_values<int>(schema.spec.flip_indices));

  Random(seed, RandomStreamId::shuffle).shuffle(images);
  std::vector<ScannedImage> scanned(images.size());
  InputErrors errors;
  read_images(
      images, {},
      {[&](size_t i, io::DecodedImage& decoded) {
         scanned[i] = scan_image(images[i], decoded, class_indices, schema);
       },
       [&](size_t, io::DecodedImage&) { on_image(); }, [&](const Error& error) { errors.add(error.what()); }},
      pool);
  errors.throw_if_any("repair or remove each such file, and run again");

  std::array<size_t, 2> counts{};
  for (auto&& [file, image] : std::views::zip(images, scanned)) {
    const size_t count = ++counts[image.annotations.objects.empty() ? 0 : 1];
    const bool is_validation =
        count % kValidationInterval == 0 && count <= kValidationInterval * kMaxValidationImageCount;
    DatasetSplit& split = is_validation ? dataset.validation : dataset.training;
    dataset.bad_boxes += image.bad_boxes;
    dataset.checksum = hash_text(dataset.checksum + image.checksum);

    split.files.push_back(std::move(file));
    split.annotations.push_back(std::move(image.annotations));
  }

  return dataset;
}

}  // namespace detect::train::dense

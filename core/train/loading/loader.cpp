#include "core/train/loading/loader.hpp"

#include <algorithm>
#include <format>

#include "core/base/hash.hpp"
#include "core/train/dataset/template_reader.hpp"
#include "core/train/loading/object_templates.hpp"
#include "core/train/loading/window_selection.hpp"

namespace detect::train {
namespace {

constexpr size_t kMaxCropBytes = size_t{500} << 20;
constexpr size_t kMaxCachedImageBytes = size_t{200} << 20;

uint32_t compute_checksum(const Image& image) {
  return hash_of({reinterpret_cast<const char*>(image.bytes().data()), image.bytes().size()}) ^ image.width();
}

/// Reads the images into `dataset`, and collects all failures into one error.
class DatasetLoader {
 public:
  DatasetLoader(Dataset& dataset, const Options& options, ThreadPool& pool, std::function<void()> on_image)
      : dataset_(dataset), options_(options), pool_(pool), on_image_(std::move(on_image)) {}

  void read_annotated_images(const std::vector<io::LabelledImage>& images) {
    std::vector<LoadedImage> loaded(images.size());
    const auto process = [&](size_t i, io::DecodedImage& decoded) {
      LoadedImage& result = loaded[i];
      result.annotated = get_clipped_annotations(images[i], decoded, &result.bad);
      result.checksum = compute_checksum(decoded.gray);
      for (const BoxF& box : result.annotated.objects)
        result.crops.push_back(crop_object(decoded.gray.view(), box, options_));
    };
    const auto consume = [&](size_t i, io::DecodedImage& decoded) {
      loaded[i].annotated.gray = std::move(decoded.gray);
      add_image(images[i], std::move(loaded[i]));
    };
    read_images(images, {}, {process, consume, std::bind_front(&DatasetLoader::add_error, this)}, pool_);
  }

  void read_templates(const DatasetManifest& manifest) {
    read_object_templates(manifest, {options_.window, 16 * options_.get_max_window_area()},
                          {std::bind_front(&DatasetLoader::add_template, this), on_image_,
                           std::bind_front(&DatasetLoader::add_error, this)},
                          pool_);
  }

  void finish() {
    errors_.throw_if_any("repair or remove each such file, and run again");
    check_argument(
        dataset_.training.images.size() != 0,
        "there are no backgrounds to train on; add --backgrounds with images that lack the object");
    dataset_.checksum = hash_text(checksums_);
    Random(options_.seed, RandomStreamId::shuffle).shuffle(templates_);
    add_object_templates(std::move(templates_), options_, dataset_);
  }

 private:
  struct LoadedImage {
    AnnotatedImage annotated;
    std::vector<ObjectCrop> crops;
    io::BadBoxes bad;
    uint32_t checksum = 0;
  };

  void add_error(const Error& error) { errors_.add(error.what()); }

  void add_image(const io::LabelledImage& image, LoadedImage result) {
    on_image_();
    dataset_.bad_boxes += result.bad;
    const AnnotatedImage& annotated = result.annotated;
    add_checksum(result.checksum);
    for (const auto* boxes : {&annotated.objects, &annotated.ignored}) {
      for (const BoxF& box : *boxes)
        add_checksum(std::format("{:g} {:g} {:g} {:g}", box.x, box.y, box.width, box.height));
      add_checksum(boxes->size());
    }
    // Annotations for OpenCV's trainer often have one box that fills its image.
    if (annotated.objects.size() == 1 && is_tight_crop(annotated.objects[0], annotated.gray.size())) {
      const bool is_validation = is_validation_index(tight_crop_count_++);
      return is_validation ? dataset_.validation.crops.push_back(std::move(result.crops[0]))
                           : add_crop(std::move(result.crops[0]));
    }
    if (is_validation_index(annotated.objects.empty() ? background_count_++ : labeled_image_count_++))
      return dataset_.validation.images.add(image, std::move(result.annotated));
    for (ObjectCrop& crop : result.crops) add_crop(std::move(crop));
    dataset_.training.images.add(image, std::move(result.annotated));
  }

  void add_crop(ObjectCrop crop) {
    if (!reserve_bytes(crop.pixels.bytes().size())) return;
    dataset_.training.crops.push_back(std::move(crop));
    ++dataset_.object_count;
  }

  void add_template(ObjectTemplate object) {
    add_checksum(std::format("{} {}", compute_checksum(object.gray), compute_checksum(object.opacity)));
    if (reserve_bytes(2 * object.gray.bytes().size())) templates_.push_back(std::move(object));
  }

  bool reserve_bytes(size_t bytes) {
    constexpr size_t kOverheadBytes = 200;
    crop_bytes_ += bytes + kOverheadBytes;
    dataset_.dropped_count += crop_bytes_ > kMaxCropBytes;
    return crop_bytes_ <= kMaxCropBytes;
  }

  template <class Value>
  void add_checksum(const Value& value) {
    checksums_ = hash_text(std::format("{}{}", checksums_, value));
  }

  Dataset& dataset_;
  const Options& options_;
  ThreadPool& pool_;
  const std::function<void()> on_image_;
  InputErrors errors_;
  std::vector<ObjectTemplate> templates_;
  std::string checksums_;
  size_t crop_bytes_ = 0;
  size_t labeled_image_count_ = 0;
  size_t tight_crop_count_ = 0;
  size_t background_count_ = 0;
};

}  // namespace

Dataset load_dataset(DatasetManifest manifest, const Options& options, ThreadPool& pool,
                     const std::function<void()>& on_image) {
  Dataset dataset = {.training = {.images = {pool, kMaxCachedImageBytes}},
                     .validation = {.images = {pool, 0}}};
  Random(options.seed, RandomStreamId::shuffle).shuffle(manifest.images);
  Random(options.seed, RandomStreamId::shuffle).shuffle(manifest.object_images);
  DatasetLoader loader(dataset, options, pool, on_image);
  loader.read_templates(manifest);
  loader.read_annotated_images(manifest.images);
  loader.finish();
  select_window(dataset, options, pool);
  return dataset;
}

}  // namespace detect::train

#include "core/train/loading/window_selection.hpp"

#include <algorithm>
#include <format>

#include "core/base/error.hpp"
#include "core/train/boosting/integral_batch.hpp"
#include "core/train/boosting/schedule.hpp"

namespace detect::train {
namespace {

/// The window includes some context, because an object's contour is visible only against it. A larger margin
/// would make the detected boxes too loose.
constexpr double kWindowMargin = 1.15;

WindowGeometry choose_geometry(const Dataset& dataset, const Options& options) {
  std::vector<BoxF> boxes;
  size_t tight_crop_count = 0;
  for (const ObjectCrop& crop : dataset.training.crops) {
    boxes.push_back(crop.box);
    tight_crop_count += is_tight_crop(crop.box, crop.pixels.size());
  }
  const double margin = 4 * tight_crop_count > boxes.size() ? 1 : kWindowMargin;
  if (!options.window.empty()) return {options.window, margin};
  const Size default_window = choose_window_size(boxes, margin);
  // Light stages need less resolution. Their search starts at a larger scale, which has far fewer windows.
  const double first_scale = std::min(1.3, std::sqrt(static_cast<double>(default_window.area())) / 16);
  if (!StageSchedule::uses_light_stages(dataset, options) || first_scale <= 1)
    return {default_window, margin};
  const auto shrink = [&](int length) {
    return std::max<int>(kMinWindowSize, std::lround(length / first_scale));
  };
  return {{shrink(default_window.width), shrink(default_window.height)},
          margin,
          std::round(100 * first_scale) / 100};
}

/// Estimated on the first 1000 crops.
double estimate_low_contrast_fraction(const Dataset& dataset, const Options& options, ThreadPool& pool) {
  const std::span<const ObjectCrop> crops = dataset.training.crops;
  PatchSet patches{dataset.geometry.window};
  Random random(options.seed, RandomStreamId::jitter);
  for (const ObjectCrop& crop : crops.first(std::min<size_t>(crops.size(), 1000)))
    generate_positive_patch(crop, dataset.geometry, options, random, patches.add());
  return 1 - static_cast<double>(filter_patches(options.features, patches, {}, pool).size()) /
                 static_cast<double>(patches.size());
}

}  // namespace

void select_window(Dataset& dataset, const Options& options, ThreadPool& pool) {
  std::vector<ObjectCrop>& crops = dataset.training.crops;
  check_argument(!crops.empty(), "there are no objects to train on; check the labels and --class");
  const WindowGeometry& geometry = dataset.geometry = choose_geometry(dataset, options);
  const std::string window = std::format("{}x{}", geometry.window.width, geometry.window.height);

  // A search has no scale below 1. At 0.75, the window's IoU with the object is still above 0.5.
  dataset.too_small_count =
      std::erase_if(crops, [&](const ObjectCrop& crop) { return geometry.compute_scale(crop.box) < 0.75; });
  check_argument(crops.size() >= kMinObjectCount || dataset.too_small_count <= 0,
                 "the objects are too small for a window of {}; provide larger images, or a smaller --window",
                 window);
  check_argument(crops.size() >= kMinObjectCount,
                 "there {} only {} labeled object{} in the training split, and at least {} are required; "
                 "label a few hundred, or pass one image to --examples",
                 crops.size() == 1 ? "is" : "are", crops.size(), crops.size() == 1 ? "" : "s",
                 kMinObjectCount);
  dataset.object_count = std::min(dataset.object_count, crops.size());

  const ImageCache& images = dataset.training.images;
  const auto fits_window = [&](size_t index) {
    return images.get_image_size(index).width >= geometry.window.width &&
           images.get_image_size(index).height >= geometry.window.height;
  };
  check_argument(!std::ranges::none_of(images.get_indices(), fits_window),
                 "every background is smaller than the window of {}; add --backgrounds with larger images",
                 window);

  const double low_contrast_fraction = estimate_low_contrast_fraction(dataset, options, pool);
  check_argument(low_contrast_fraction <= 0.5,
                 "most of the objects have too little contrast for a Haar cascade, which skips windows with "
                 "a standard deviation below 10 gray levels; add --features lbp");
  dataset.low_contrast_count =
      static_cast<size_t>(low_contrast_fraction * static_cast<double>(dataset.object_count));
  dataset.aspect_outlier_count = std::ranges::count_if(crops, [&](const ObjectCrop& crop) {
    return compute_iou(crop.box, geometry.compute_window(crop.box, crop.pixels.size())) < 0.5;
  });
  dataset.needs_compositing = dataset.needs_compositing || geometry.margin == 1;
}

}  // namespace detect::train

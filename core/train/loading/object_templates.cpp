#include "core/train/loading/object_templates.hpp"

#include <algorithm>

#include "core/train/loading/window_selection.hpp"

namespace detect::train {
namespace {

/// Appends `count_per_template` renderings of every template, on backgrounds from `images`.
void render_templates(const std::vector<const ObjectTemplate*>& templates, size_t count_per_template,
                      const ImageCache& images, const Options& options, Random random,
                      std::vector<ObjectCrop>& crops) {
  const size_t first = crops.size();
  const size_t count = templates.size() * count_per_template;
  crops.resize(first + count);

  constexpr size_t kMaxBackgroundCount = 250;
  std::vector<size_t> indices = images.background_indices();
  if (indices.empty()) indices = images.get_indices();
  indices.resize(std::min({indices.size(), count, kMaxBackgroundCount}));
  const uint64_t seed = random.next();
  images.read(indices, [&](size_t k, const AnnotatedImage& image) {
    for (size_t i = k; i < count; i += indices.size()) {
      Random crop_random(seed, RandomStreamId::template_rendering, {i});
      crops[first + i] =
          render_template(*templates[i / count_per_template], image.gray.view(), options, crop_random);
    }
  });
}

}  // namespace

void add_object_templates(std::vector<ObjectTemplate> templates, const Options& options, Dataset& dataset) {
  DatasetSplit& training = dataset.training;
  DatasetSplit& validation = dataset.validation;
  const bool is_small_set = templates.size() < kMinObjectCount;
  dataset.needs_compositing = !templates.empty();
  std::vector<const ObjectTemplate*> training_templates;
  std::vector<const ObjectTemplate*> validation_templates;
  for (size_t index = 0; index < templates.size(); ++index) {
    ObjectTemplate& object = templates[index];
    const bool is_validation = !is_small_set && is_validation_index(index);
    dataset.object_count += !is_validation;
    if (is_small_set || object.has_transparency()) {
      if (!is_validation) training_templates.push_back(&object);
      if (is_validation || is_small_set) validation_templates.push_back(&object);
    } else {
      const BoxF box = to_box(whole(object.gray.size()));
      (is_validation ? validation : training).crops.push_back({std::move(object.gray), box});
    }
  }

  const auto divide_count = [](size_t total, const auto& split) {
    return std::max<size_t>(1, total / std::max<size_t>(1, split.size()));
  };
  // Synthetic crops must not outnumber the real ones by much.
  const size_t count_per_template =
      training.crops.size() < kMinObjectCount ? divide_count(600, training_templates) : 4;
  render_templates(training_templates, count_per_template, training.images, options,
                   {options.seed, RandomStreamId::template_rendering, {0}}, training.crops);
  render_templates(validation_templates, std::min(count_per_template, divide_count(50, validation_templates)),
                   validation.images.size() > 0 ? validation.images : training.images, options,
                   {options.seed, RandomStreamId::template_rendering, {1}}, validation.crops);
}

}  // namespace detect::train

#include "core/train/dense/examples.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/base/hash.hpp"
#include "core/train/dataset/template_reader.hpp"

namespace detect::train::dense {
namespace {

constexpr int64_t kMaxTotalTemplateArea = 100'000'000;
constexpr size_t kMinCompositeCount = 300;
constexpr size_t kMaxCompositeCount = 1'500;
constexpr size_t kValidationCompositeCount = 40;
/// With fewer, the validation split reuses those of the training.
constexpr size_t kMinSplitTemplateCount = 20;

std::vector<SharedTemplate> load_templates(const DatasetManifest& manifest, Size vec_window, ThreadPool& pool,
                                           const std::function<void()>& on_image, std::string& checksum) {
  std::vector<SharedTemplate> templates;
  const auto consume = [&](ObjectTemplate loaded) {
    for (const Image* plane : {&loaded.gray, &loaded.opacity})
      checksum = hash_text(checksum.append(plane->bytes().begin(), plane->bytes().end()));
    templates.push_back(std::make_shared<const ObjectTemplate>(std::move(loaded)));
  };
  InputErrors errors;
  const int64_t max_area =
      std::clamp<int64_t>(kMaxTotalTemplateArea / (std::ssize(manifest.object_images) + 1), 4'000, 250'000);
  read_object_templates(manifest, {vec_window, max_area, InputSpec::luma_chroma},
                        {consume, on_image, [&](const Error& error) { errors.add(error.what()); }}, pool);
  errors.throw_if_any("repair or remove each such file, and run again");
  return templates;
}

std::vector<std::string> list_background_files(const DatasetSplit& split) {
  std::vector<std::string> files;
  for (const auto& [file, annotations] : std::views::zip(split.files, split.annotations)) {
    if (annotations.objects.empty() && !file.frame) files.push_back(file.file);
  }
  return files;
}

void add_composites(std::span<const SharedTemplate> templates, std::span<const std::string> background_files,
                    size_t count, const std::string& class_name, Random random, DatasetSplit& split) {
  for (size_t i = 0; i < count; ++i) {
    io::LabelledImage file = {.file = background_files[i % background_files.size()]};
    ImageAnnotations annotations = {kCompositeSize, {}, plan_composite(templates, random)};
    for (const Placement& placement : annotations.composite->placements) {
      if (placement.is_decoy) continue;
      annotations.objects.push_back({placement.box});
      file.boxes.push_back({.bounds = placement.box, .details = {.label = class_name}});
    }
    split.files.push_back(std::move(file));
    split.annotations.push_back(std::move(annotations));
  }
}

}  // namespace

void add_example_composites(const DatasetManifest& manifest, const Options& options, ThreadPool& pool,
                            const std::function<void()>& on_image, Dataset& dataset) {
  const std::vector<std::string> backgrounds = list_background_files(dataset.training);
  check_argument(
      !backgrounds.empty(),
      "there are no backgrounds to paste the examples onto; add --backgrounds with images that lack "
      "the object");
  std::vector<SharedTemplate> templates =
      load_templates(manifest, options.window, pool, on_image, dataset.checksum);
  check_argument(!templates.empty(), "--examples has no images; name a directory or a file that does");
  dataset.example_count = templates.size();
  Random(options.seed, RandomStreamId::shuffle).shuffle(templates);

  std::span<const SharedTemplate> training_templates = templates, validation_templates = templates;
  if (dataset.validation.list_object_sizes().empty()) {
    if (templates.size() >= kMinSplitTemplateCount) {
      validation_templates = training_templates.first(templates.size() / 10);
      training_templates = training_templates.subspan(validation_templates.size());
    }
    const std::vector<std::string> own_backgrounds = list_background_files(dataset.validation);
    add_composites(validation_templates, own_backgrounds.empty() ? backgrounds : own_backgrounds,
                   kValidationCompositeCount, dataset.class_names[0],
                   {options.seed, RandomStreamId::compositing, {1}}, dataset.validation);
  }
  add_composites(training_templates, backgrounds,
                 std::clamp(templates.size(), kMinCompositeCount, kMaxCompositeCount), dataset.class_names[0],
                 {options.seed, RandomStreamId::compositing, {0}}, dataset.training);
  // A shard is a range of the images, and each needs both objects and backgrounds.
  const Random order(options.seed, RandomStreamId::shuffle);
  Random(order).shuffle(dataset.training.files);
  Random(order).shuffle(dataset.training.annotations);
}

}  // namespace detect::train::dense

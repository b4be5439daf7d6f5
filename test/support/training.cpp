#include "test/support/training.hpp"

#include <cmath>

#include "core/backends/cpu/cpu_backend.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {

train::AnnotatedImage make_badge_image(unsigned seed, const Rect& box) {
  std::mt19937 random(seed);
  const Rect region = {random_int(random, 0, 370), random_int(random, 0, 230), 80, 64};
  train::AnnotatedImage image = {Image::copy_of(photo("chelsea.png").view().crop(region)), {to_box(box)}};
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      const double dx = (2.0 * x + 1) / box.width - 1;
      const double dy = (2.0 * y + 1) / box.height - 1;
      const double radius = std::hypot(dx, dy);
      const bool is_dark = radius > 0.75 || std::min(std::abs(dx), std::abs(dy)) < 0.15;
      // The contrast is low, so that one stage is not enough.
      uint8_t& pixel = image.gray.row(box.y + y)[box.x + x];
      if (radius < 1) pixel = (4 * pixel + (is_dark ? 0 : 255)) / 5;
    }
  }
  return image;
}

train::Dataset make_badge_dataset(ThreadPool& pool) {
  train::Dataset dataset = {{{12, 12}, 1.15}, {.images = {pool, 1 << 20}}, {.images = {pool, 0}}};
  for (int seed = 0; seed < 30; ++seed) {
    train::AnnotatedImage image =
        make_badge_image(seed, {5 + seed, 30 - seed / 2, 20 + seed / 3, 20 + seed / 3});
    dataset.training.crops.push_back(
        train::crop_object(image.gray.view(), image.objects[0], {.window = {12, 12}}));
    dataset.training.images.add({}, std::move(image));
  }
  return dataset;
}

train::State add_stages(const train::StageTrainer& trainer, train::State state, int stage_count) {
  for (int i = 0; i < stage_count; ++i) REQUIRE_FALSE(trainer.add_stage(state, [](size_t) {}).has_value());
  return state;
}

cascade::Cascade train_badge_cascade(cascade::FeatureKind kind, int stage_count,
                                     const train::MakeBackend& make_backend, ThreadPool& pool) {
  const train::Dataset dataset = make_badge_dataset(pool);
  const train::Options options = {.features = kind, .has_verifier = false, .effort = train::Effort::quick};
  const train::StageTrainer trainer(dataset, options, make_backend, pool);
  return add_stages(trainer, trainer.make_initial_state(), stage_count).model.cascade();
}

train::MakeBackend make_cpu_backend_factory(ThreadPool& pool) {
  return [&pool](search::BackendOptions options) {
    return std::make_unique<cpu::CpuBackend>(std::move(options), pool);
  };
}

}  // namespace detect::test

// The trainer must classify a window exactly as the back ends do.
#include "core/train/boosting/integral_batch.hpp"

#include <hwy/targets.h>

#include "core/backends/reference/integral_image.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/backends/reference/window.hpp"
#include "core/train/boosting/feature_sampling.hpp"
#include "core/train/boosting/scan_bands.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/searches.hpp"

namespace detect::test {
namespace {

bool reference_passes(const cascade::Cascade& cascade, ImageView patch) {
  const auto sums = reference::compute_upright_integral<uint32_t>(patch);
  std::optional<float> scale = 1;
  if (cascade.kind == cascade::FeatureKind::haar) {
    scale = reference::compute_contrast_scale(
        cascade.inner().size().area(), sums.sum({}, cascade.inner()),
        reference::compute_upright_integral<uint32_t>(patch, true).sum({}, cascade.inner()));
  }
  const auto sum_of = [&](const Rect& rect, bool) { return sums.sum({}, rect); };
  return scale && std::ranges::all_of(cascade.stages, [&](const cascade::Stage& stage) {
           return reference::passes_stage(cascade.kind, stage, *scale, sum_of);
         });
}

TEST_CASE("integral batches give the reference's results on every instruction set", "[train]") {
  ThreadPool pool(2);
  size_t passed = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    CascadeKind kind = random_kind(random);
    kind.tilted = false;
    const cascade::Cascade cascade = random_cascade(random, kind);
    const Image image = random_picture(random, {kind.window.width + 140, kind.window.height});
    train::PatchSet patches{kind.window};
    train::PatchSet expected{kind.window};
    for (int x = 0; x < 120 + static_cast<int>(seed); ++x) {
      const ImageView patch = image.view().crop({x, 0, kind.window.width, kind.window.height});
      patches.add(patch);
      if (reference_passes(cascade, patch)) expected.add(patch);
    }
    passed += expected.size();
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const bool is_same = train::filter_patches(cascade.kind, patches, cascade.stages, pool) == expected;
      hwy::SetSupportedTargetsForTest(0);
      CHECK(is_same);
    }
  }
  CHECK(passed > 100);
}

TEST_CASE("mining copies exactly the windows that passed, from any band and octave", "[train]") {
  const cascade::Cascade cascade = bundled("face", 3);
  const auto backend = reference::make_reference_backend(options_for({cascade}));
  const ImageView image = photo("astronaut.png").view().crop({60, 0, 301, 260});
  train::Random random(1, train::RandomStreamId::view);
  train::ScanBands bands(image, model::Model::from_cascade(cascade), 0.2, random);
  const search::Search search = {image, &bands.plan()};

  train::PatchSet patches{cascade.window};
  Rect largest;
  const std::vector<search::SearchResult> hits = backend->run({{&search, 1}});
  for (const search::WindowHit& hit : hits[0].windows) {
    bands.copy_window(hit, patches.add());
    if (bands.get_box(hit).width > largest.width) largest = bands.get_box(hit);
  }
  ThreadPool pool(1);
  CHECK(patches.size() > 500);
  CHECK(largest.width >= 8 * cascade.window.width);
  CHECK(train::filter_patches(cascade.kind, patches, cascade.stages, pool).size() == patches.size());
}

TEST_CASE("sampled features stay inside the window, and are invariant to brightness", "[train]") {
  train::Random random(1, train::RandomStreamId::features);
  for (const Size window : {Size{6, 6}, Size{7, 40}, Size{24, 24}}) {
    bool is_valid = true;
    for (int i = 0; i < 2000; ++i) {
      const train::FeaturePattern sampled = train::sample_pattern(cascade::FeatureKind::haar, window, random);
      for (const train::FeaturePattern& pattern : {sampled, train::mutate_pattern(sampled, window, random)}) {
        double response = 0;
        for (const auto& [rect, weight] : pattern.feature().rects) {
          is_valid = is_valid && intersect(rect, whole(window)) == rect;
          response += weight * static_cast<double>(rect.size().area());
        }
        is_valid = is_valid && response == 0;
      }
      is_valid = is_valid && train::sample_pattern(cascade::FeatureKind::lbp, window, random).fits(window);
    }
    CHECK(is_valid);
  }
}

}  // namespace
}  // namespace detect::test

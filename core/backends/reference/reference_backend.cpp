#include "core/backends/reference/reference_backend.hpp"

#include <functional>
#include <utility>

#include "core/backends/reference/dense_reference.hpp"
#include "core/backends/reference/forward.hpp"
#include "core/backends/reference/integral_image.hpp"
#include "core/backends/reference/scaled_reference.hpp"
#include "core/backends/reference/window.hpp"
#include "core/base/stopwatch.hpp"
#include "core/search/patch.hpp"
#include "core/search/verify.hpp"

namespace detect::reference {
namespace {

/// Runs one cascade on the windows of one level.
class LevelScanner {
 public:
  static constexpr int kFlat = -1;

  LevelScanner(const cascade::Cascade& cascade, ImageView level)
      : cascade_(cascade), sums_(compute_upright_integral<uint32_t>(level)) {
    if (cascade.kind == cascade::FeatureKind::haar)
      squares_ = compute_upright_integral<uint32_t>(level, true);
    if (cascade.has_tilted()) tilted_ = compute_tilted_integral(level);
  }

  /// The number of stages that the window passes, or `kFlat`.
  int count_passed_stages(cascade::Corner window) const {
    float scale = 1;
    if (cascade_.kind == cascade::FeatureKind::haar) {
      const Rect inner = cascade_.inner();
      const auto contrast =
          compute_contrast_scale(inner.size().area(), sums_.sum(window, inner), squares_.sum(window, inner));
      if (!contrast) return kFlat;
      scale = *contrast;
    }
    const auto sum_rect = [&](const Rect& rect, bool tilted) {
      return (tilted ? tilted_ : sums_).sum(window, rect, tilted);
    };
    int passed_count = 0;
    for (const cascade::Stage& stage : cascade_.stages) {
      if (!passes_stage(cascade_.kind, stage, scale, sum_rect)) break;
      ++passed_count;
    }
    return passed_count;
  }

 private:
  const cascade::Cascade& cascade_;
  IntegralImage<uint32_t> sums_;
  IntegralImage<uint32_t> squares_;
  IntegralImage<uint32_t> tilted_;
};

void scan_levels(const search::Plan& plan, const Pyramids& pyramids, std::span<const model::Model> models,
                 const std::function<void(search::WindowHit)>& add_hit, search::Phases& phases) {
  Stopwatch watch;
  for (int index = 0; index < std::ssize(plan.scans); ++index) {
    const search::Scan& scan = plan.scans[index];
    const Image pixels = resample(pyramids.luma, plan.levels[scan.level]);
    phases.pyramid += watch.lap();
    const cascade::Cascade& cascade = models[scan.model_index].cascade();
    const LevelScanner scanner(cascade, pixels.view());
    for (int y = 0; y < scan.grid.height; ++y) {
      for (int x = 0; x < scan.grid.width; ++x) {
        const int passed_count = scanner.count_passed_stages({x * scan.step, y * scan.step});
        if (passed_count >= std::ssize(cascade.stages) - scan.skipped_stage_count) add_hit({index, y, x});
        if (passed_count == 0)
          ++x;  // The skip rule: after a window that fails the first stage, the next is skipped.
      }
    }
    phases.cascade += watch.lap();
  }
}

void verify_hits(const search::Plan& plan, const Pyramids& pyramids, std::span<const model::Model> models,
                 search::SearchResult& result) {
  const auto forward = [&](int model_index, int stage_index, std::span<const search::Candidate> candidates) {
    const model::VerifierStage& stage = models[model_index].verifier[stage_index];
    std::vector<search::VerifierOutputs> outputs;
    for (const search::Candidate& candidate : candidates) {
      search::Level level;
      search::compute_patch_taps(candidate.box, stage.patch, plan.octaves, level);
      std::vector<uint8_t> input(level.size.area());
      search::normalize_patch(resample(pyramids.luma, level).view(), input.data());
      std::ranges::copy(run_graph(stage.graph, stage.graph.input.size(), input).back().values,
                        outputs.emplace_back().begin());
    }
    return outputs;
  };
  search::verify_windows(plan, models, forward, result);
}

class ReferenceBackend : public search::Backend {
 public:
  explicit ReferenceBackend(search::BackendOptions options) : options_(std::move(options)) {}

  std::string name() const override { return "reference"; }

  std::vector<search::SearchResult> run(const search::Request& request) override {
    const std::span<const model::Model> models = *options_.models;
    std::vector<search::SearchResult> results;
    int64_t hit_count = 0;
    const auto count_hit = [&] { search::check_hit_count(++hit_count, request.max_hits); };
    const auto add_hit = [&](search::WindowHit hit) {
      count_hit();
      results.back().windows.push_back(hit);
    };
    search::Phases phases;
    for (const search::Search& search : request.searches) {
      search::SearchResult& result = results.emplace_back();
      const search::Plan& plan = *search.plan;
      if (plan.kind == search::PlanKind::scaled) {
        scan_scaled(search, models, add_hit, phases);
        continue;
      }
      Stopwatch watch;
      const Pyramids pyramids(search.image, plan);
      phases.pyramid += watch.lap();
      result.dense_candidates = run_dense_scans(plan, pyramids, models, count_hit);
      phases.cascade += watch.lap();
      scan_levels(plan, pyramids, models, add_hit, phases);
      watch.lap();
      verify_hits(plan, pyramids, models, result);
      phases.verifier += watch.lap();
    }
    record(phases);
    return results;
  }

 private:
  search::BackendOptions options_;
};

}  // namespace

std::unique_ptr<search::Backend> make_reference_backend(search::BackendOptions options) {
  return std::make_unique<ReferenceBackend>(std::move(options));
}

}  // namespace detect::reference

#include "core/search/verify.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

namespace detect::search {
namespace {

Size compute_grid_size(Size image_size, int bits) {
  return {(image_size.width * FixedBox::kUnit >> bits) + 1,
          (image_size.height * FixedBox::kUnit >> bits) + 1};
}

/// Each grid exists twice: for sides below 1.5 times a power of two, and for those above.
int64_t count_finer_cells(Size image_size, int bits) {
  int64_t count = 0;
  for (int finer = kMinCellBits; finer < bits; ++finer)
    count += 2 * compute_grid_size(image_size, finer).area();
  return count;
}

int64_t compute_cell_index(const FixedBox& box, Size image_size) {
  const unsigned side = std::min(box.width, box.height);
  const int bits = std::clamp(std::bit_width(side) - 2, kMinCellBits, kMaxCellBits);
  const Size grid = compute_grid_size(image_size, bits);
  const int64_t row = std::clamp(box.y >> bits, 0, grid.height - 1);
  const int column = std::clamp(box.x >> bits, 0, grid.width - 1);
  return count_finer_cells(image_size, bits) + 2 * (row * grid.width + column) + (side >> bits == 3 ? 1 : 0);
}

/// The window's position breaks nearly all ties, within the 32 bits of a device's atomic maximum.
uint32_t compute_rank(const Candidate& candidate) {
  return static_cast<uint32_t>(candidate.logit + 32768) << 16 | (candidate.window.y & 255) << 8 |
         (candidate.window.x & 255);
}

/// Keeps the strongest candidate in each cell, with the neighbors of all.
std::vector<Candidate> suppress_by_grid(std::span<const Candidate> candidates, Size image_size) {
  std::vector<std::pair<int64_t, const Candidate*>> by_cell;
  by_cell.reserve(candidates.size());
  for (const Candidate& candidate : candidates)
    by_cell.emplace_back(compute_cell_index(candidate.box, image_size), &candidate);
  std::ranges::sort(by_cell);
  std::vector<Candidate> kept;
  const auto is_same_cell = [](const auto& a, const auto& b) { return a.first == b.first; };
  for (const auto cell : by_cell | std::views::chunk_by(is_same_cell)) {
    uint32_t best_rank = 0;
    int neighbor_count = 0;
    for (const auto& [index, candidate] : cell) {
      best_rank = std::max(best_rank, compute_rank(*candidate));
      neighbor_count += candidate->neighbor_count;
    }
    for (const auto& [index, candidate] : cell) {
      if (compute_rank(*candidate) == best_rank)
        kept.emplace_back(*candidate).neighbor_count = neighbor_count;
    }
  }
  return kept;
}

FixedBox apply_box_deltas(const FixedBox& box, const VerifierOutputs& outputs) {
  const auto scale = [&](int length, model::VerifierOutput delta) {
    constexpr int kMaxDelta = model::kBoxDeltaUnit / 2;
    return static_cast<int>(int64_t{length} * std::clamp(outputs[delta], -kMaxDelta, kMaxDelta) /
                            model::kBoxDeltaUnit);
  };
  return {box.x + scale(box.width, model::kDeltaX), box.y + scale(box.height, model::kDeltaY),
          box.width + scale(box.width, model::kDeltaWidth),
          box.height + scale(box.height, model::kDeltaHeight)};
}

/// The candidates that reach the stage's threshold, with their new logits and boxes.
std::vector<Candidate> apply_stage(const model::VerifierStage& stage, std::span<const Candidate> candidates,
                                   std::span<const VerifierOutputs> outputs) {
  constexpr int kMaxLogit = 32767 / model::kMaxVerifierStageCount;
  std::vector<Candidate> passed;
  for (const auto& [candidate, output] : std::views::zip(candidates, outputs)) {
    const int logit = std::clamp(output[model::kLogit], -kMaxLogit, kMaxLogit);
    if (logit < stage.threshold) continue;
    passed.push_back({candidate.window, logit + candidate.logit * stage.score_carry / 16,
                      candidate.neighbor_count, apply_box_deltas(candidate.box, output)});
  }
  return passed;
}

}  // namespace

int64_t count_grid_cells(Size image_size) {
  return count_finer_cells(image_size, kMaxCellBits + 1);
}

void verify_windows(const Plan& plan, std::span<const model::Model> models, const ForwardFunction& forward,
                    SearchResult& result) {
  std::vector<std::vector<Candidate>> by_model(models.size());
  std::erase_if(result.windows, [&](const WindowHit& window) {
    const Scan& scan = plan.scans[window.scan];
    if (scan.anchors)
      by_model[scan.model_index].push_back({window, 0, 1, scan.anchors->get_box(window.x, window.y)});
    return scan.anchors.has_value();
  });
  for (int model_index = 0; model_index < std::ssize(models); ++model_index) {
    std::vector<Candidate>& candidates = by_model[model_index];
    const std::vector<model::VerifierStage>& stages = models[model_index].verifier;
    for (int k = 0; k < std::ssize(stages) && !candidates.empty(); ++k) {
      if (k > 0) candidates = suppress_by_grid(candidates, plan.octaves[0]);
      candidates = apply_stage(stages[k], candidates, forward(model_index, k, candidates));
    }
    result.candidates.insert(result.candidates.end(), candidates.begin(), candidates.end());
  }
}

}  // namespace detect::search

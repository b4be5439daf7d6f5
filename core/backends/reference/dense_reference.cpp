#include "core/backends/reference/dense_reference.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/backends/reference/forward.hpp"
#include "core/search/dense.hpp"
#include "core/search/dense_arithmetic.h"

namespace detect::reference {
namespace {

/// A function of pixels, smoothed over 3x3 cells and interpolated between them.
class SmoothedPlane {
 public:
  /// `scale_sum` turns the sum of `get_value(x, y)` over 3x3 cells into a cell's value.
  SmoothedPlane(Size size, const std::function<int(int, int)>& get_value, int (*scale_sum)(int))
      : grid_{size.width / search::kDenseCellSize, size.height / search::kDenseCellSize} {
    std::vector<int> sums(grid_.area());
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x)
        sums[get_index(x / search::kDenseCellSize, y / search::kDenseCellSize)] += get_value(x, y);
    }
    for (int row = 0; row < grid_.height; ++row) {
      for (int column = 0; column < grid_.width; ++column) {
        int sum = 0;
        for (int i = 0; i < 9; ++i) sum += sums[get_index(column + i % 3 - 1, row + i / 3 - 1)];
        cells_.push_back(scale_sum(sum));
      }
    }
  }

  int at(int x, int y) const {
    const int column = search::get_first_cell(x);
    const int row = search::get_first_cell(y);
    const auto interpolate_column = [&](int i) {
      return search::interpolate_cells(cells_[get_index(i, row)], cells_[get_index(i, row + 1)], y);
    };
    return search::interpolate_cells(interpolate_column(column), interpolate_column(column + 1), x);
  }

 private:
  size_t get_index(int column, int row) const {
    return size_t{1} * std::clamp(row, 0, grid_.height - 1) * grid_.width +
           std::clamp(column, 0, grid_.width - 1);
  }

  Size grid_;
  std::vector<int> cells_;
};

/// The resampled planes of a level or a patch.
struct ResampledPlanes {
  ResampledPlanes(const Pyramids& pyramids, const search::Level& luma_level,
                  const search::Level& chroma_level)
      : luma(resample(pyramids.luma, luma_level)) {
    if (pyramids.cb.empty()) return;
    cb = resample(pyramids.cb, chroma_level);
    cr = resample(pyramids.cr, chroma_level);
  }

  InputImage view() const { return {luma.view(), cb.view(), cr.view()}; }

  Image luma, cb, cr;
};

void propose(const search::Plan& plan, int scan_index, const Pyramids& pyramids,
             const model::DenseProposer& proposer,
             const std::function<void(search::DenseCandidate)>& add_proposal) {
  const search::DenseScan& scan = plan.dense_scans[scan_index];
  const Size input_size = {scan.luma.size.width / search::kDenseBlockSize,
                           scan.luma.size.height / search::kDenseBlockSize};
  const std::vector<Tensor> tensors =
      run_graph(proposer.graph, input_size,
                compute_dense_input(ResampledPlanes(pyramids, scan.luma, scan.chroma).view()));
  search::OutputCell cell = {scan_index};
  for (const search::OutputLayout& layout : search::get_output_layouts(proposer.graph)) {
    const Tensor& output = tensors[layout.tensor];
    for (cell.row = 0; cell.row < output.shape.height; ++cell.row) {
      for (cell.column = 0; cell.column < output.shape.width; ++cell.column) {
        if (auto proposal =
                search::decode_cell(proposer, scan, layout, cell, output.at(cell.column, cell.row).data()))
          add_proposal(std::move(*proposal));
      }
    }
    cell.first_row += output.shape.height;
  }
}

std::vector<int> run_verifier(const model::VerifierStage& stage, const FixedBox& box,
                              const search::Plan& plan, const Pyramids& pyramids) {
  search::Level luma;
  search::Level chroma;
  search::compute_color_patch_taps(box, stage.patch, plan.octaves, luma, chroma);
  std::vector<uint8_t> input(stage.graph.input.element_count());
  search::normalize_color_patch(ResampledPlanes(pyramids, luma, chroma).view(), input.data());
  return run_graph(stage.graph, stage.graph.input.size(), input).back().values;
}

}  // namespace

std::vector<uint8_t> compute_dense_input(const InputImage& level) {
  const Size size = level.size();
  const auto get_luma = [&](int x, int y) { return level.luma.row(y)[x]; };
  const SmoothedPlane mean(size, get_luma, search::compute_local_mean);
  const auto get_centered = [&](int x, int y) { return 16 * get_luma(x, y) - mean.at(x, y); };
  const SmoothedPlane deviation(
      size, [&](int x, int y) { return std::abs(get_centered(x, y)) >> 2; }, search::compute_local_deviation);

  std::vector<uint8_t> input;
  for (int top = 0; top < size.height; top += search::kDenseBlockSize) {
    for (int left = 0; left < size.width; left += search::kDenseBlockSize) {
      for (int y = top; y < top + search::kDenseBlockSize; ++y) {
        for (int x = left; x < left + search::kDenseBlockSize; ++x)
          input.push_back(search::normalize_luma(get_centered(x, y), deviation.at(x, y)));
      }
      for (const ImageView& plane : {level.cb, level.cr}) {
        for (int i = 0; i < 4; ++i)
          input.push_back(search::normalize_chroma(
              level.has_chroma() ? plane.row(top / 2 + i / 2)[left / 2 + i % 2] : 128));
      }
    }
  }
  return input;
}

std::vector<search::DenseCandidate> run_dense_scans(const search::Plan& plan, const Pyramids& pyramids,
                                                    std::span<const model::Model> models,
                                                    const std::function<void()>& count_proposal) {
  std::vector<search::DenseCandidate> all;
  for (int model_index = 0; model_index < std::ssize(models); ++model_index) {
    const model::Model& model = models[model_index];
    if (!model.dense()) continue;
    std::vector<search::DenseCandidate> candidates;
    for (int scan_index = 0; scan_index < std::ssize(plan.dense_scans); ++scan_index) {
      if (plan.dense_scans[scan_index].model_index != model_index) continue;
      propose(plan, scan_index, pyramids, *model.dense(), [&](search::DenseCandidate proposal) {
        count_proposal();
        candidates.push_back(std::move(proposal));
      });
    }
    if (!plan.keeps_raw_proposals) {
      candidates = search::suppress_proposals(std::move(candidates));
      for (search::DenseCandidate& candidate : candidates) {
        if (!model.verifier.empty() && candidate.logit >= model.dense()->min_verified_logit)
          candidate.verifier_outputs = run_verifier(model.verifier[0], candidate.box, plan, pyramids);
      }
    }
    all.insert(all.end(), candidates.begin(), candidates.end());
  }
  return all;
}

}  // namespace detect::reference

// The steps of a dense model after its graph, for the back ends that run on the host. docs/dense.md specifies
// them, and the kernels in cl/dense do the same on a device.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/search/plan.hpp"

namespace detect::search {

/// The heads in one output tensor.
struct OutputLayout {
  nn::TensorId tensor = 0;
  int stride = 0;  ///< Pixels of a level along one cell.
  int box_channel = 0;
  int class_channel = 0;
  int class_count = 0;
  int keypoint_channel = 0;
  int keypoint_count = 0;
};

/// In the order of the graph's box heads.
std::vector<OutputLayout> get_output_layouts(const nn::Graph& graph);

/// A cell of an output tensor.
struct OutputCell {
  int scan_index = 0;
  int first_row = 0;  ///< The number of rows in the scan's earlier output tensors.
  int row = 0;
  int column = 0;
};

/// The proposal of a cell with these `channels`, if it has one.
std::optional<DenseCandidate> decode_cell(const model::DenseProposer& proposer, const DenseScan& scan,
                                          const OutputLayout& layout, const OutputCell& cell,
                                          const int32_t* channels);

/// The proposals that no stronger one suppresses, each with the mean box of its neighbors.
/// A suppressed proposal suppresses too, so the lower `nms_iou_percent` would lose adjacent objects here.
std::vector<DenseCandidate> suppress_proposals(std::vector<DenseCandidate> proposals);

/// The luma and the chroma of the `PatchFormat::color_4x4` patch around `box`. `octaves` are the luma's.
void compute_color_patch_taps(const FixedBox& box, const model::PatchSpec& spec,
                              std::span<const Size> octaves, Level& luma, Level& chroma);

/// Writes the input tensor of a `PatchFormat::color_4x4` patch. It may have no chroma.
void normalize_color_patch(const InputImage& patch, uint8_t* input);

}  // namespace detect::search

#include "core/search/dense.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <tuple>

#include "core/geometry/box_index.hpp"
#include "core/search/dense_arithmetic.h"
#include "core/search/patch.hpp"

namespace detect::search {
namespace {

bool is_iou_above(const FixedBox& a, const FixedBox& b, int percent) {
  const int64_t intersection = compute_double_overlap(a.x, a.width, b.x, b.width) *
                               compute_double_overlap(a.y, a.height, b.y, b.height);
  const int64_t area_sum = 4 * (int64_t{a.width} * a.height + int64_t{b.width} * b.height);
  return 100 * intersection > percent * (area_sum - intersection);
}

/// The weighted mean of boxes, as offsets from the first so that it rounds alike anywhere in the image.
class MeanBox {
 public:
  explicit MeanBox(const FixedBox& base) : base_(base) {}

  void add(const FixedBox& box, int64_t weight) {
    const std::array offsets = {box.x - base_.x, box.y - base_.y, box.width - base_.width,
                                box.height - base_.height};
    for (size_t i = 0; i < offsets.size(); ++i) sums_[i] += weight * offsets[i];
    total_weight_ += weight;
  }

  FixedBox get() const {
    const auto mean = [&](int i) { return static_cast<int>(sums_[i] / total_weight_); };
    return {base_.x + mean(0), base_.y + mean(1), base_.width + mean(2), base_.height + mean(3)};
  }

 private:
  FixedBox base_;
  std::array<int64_t, 4> sums_{};
  int64_t total_weight_ = 0;
};

}  // namespace

std::vector<OutputLayout> get_output_layouts(const nn::Graph& graph) {
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph);
  std::vector<OutputLayout> layouts;
  for (const nn::Head& box : graph.heads) {
    if (box.kind != nn::HeadKind::box) continue;
    OutputLayout& layout = layouts.emplace_back(OutputLayout{
        box.tensor, kDenseBlockSize * graph.input.width / shapes[box.tensor].width, box.first_channel});
    for (const nn::Head& head : graph.heads) {
      if (head.tensor == box.tensor && head.kind == nn::HeadKind::class_logits)
        std::tie(layout.class_channel, layout.class_count) =
            std::pair(head.first_channel, head.channel_count);
      if (head.tensor == box.tensor && head.kind == nn::HeadKind::keypoints)
        std::tie(layout.keypoint_channel, layout.keypoint_count) =
            std::pair(head.first_channel, head.channel_count / 2);
    }
  }
  return layouts;
}

std::optional<DenseCandidate> decode_cell(const model::DenseProposer& proposer, const DenseScan& scan,
                                          const OutputLayout& layout, const OutputCell& cell,
                                          const int32_t* channels) {
  const std::span logits(channels + layout.class_channel, layout.class_count);
  const auto best = std::ranges::max_element(logits);
  if (*best < proposer.min_proposal_logit) return std::nullopt;

  const int32_t* outputs = channels + layout.box_channel;
  const int x = decode_position(cell.column, layout.stride, outputs[0], kMaxCenterOffset);
  const int y = decode_position(cell.row, layout.stride, outputs[1], kMaxCenterOffset);
  const int width = decode_length(layout.stride, outputs[2]);
  const int height = decode_length(layout.stride, outputs[3]);
  const int64_t area = int64_t{width} * height;
  if (x >= FixedBox::kUnit * scan.size.width || y >= FixedBox::kUnit * scan.size.height ||
      area <= scan.min_area || area >= scan.max_area)
    return std::nullopt;

  DenseCandidate proposal = {
      {.window = {cell.scan_index, cell.first_row + cell.row, cell.column},
       .logit = std::min<int>(*best, kMaxDenseLogit),
       .neighbor_count = 1,
       .box = {to_image_position(x, scan.origin_x, scan.step_x),
               to_image_position(y, scan.origin_y, scan.step_y), to_image_length(width, scan.step_x),
               to_image_length(height, scan.step_y)}},
      static_cast<int>(best - logits.begin())};
  proposal.keypoints.reserve(2 * layout.keypoint_count);
  for (int k = 0; k < layout.keypoint_count; ++k) {
    const int32_t* offsets = channels + layout.keypoint_channel + 2 * k;
    proposal.keypoints.push_back(
        to_image_position(decode_position(cell.column, layout.stride, offsets[0], kMaxKeypointOffset),
                          scan.origin_x, scan.step_x));
    proposal.keypoints.push_back(
        to_image_position(decode_position(cell.row, layout.stride, offsets[1], kMaxKeypointOffset),
                          scan.origin_y, scan.step_y));
  }
  return proposal;
}

std::vector<DenseCandidate> suppress_proposals(std::vector<DenseCandidate> proposals) {
  std::ranges::sort(proposals, {},
                    [](const DenseCandidate& one) { return std::tuple(-one.logit, one.window); });
  BoxIndex index;
  for (const DenseCandidate& proposal : proposals) index.add(proposal.box, proposal.class_index);

  std::vector<DenseCandidate> kept;
  for (int i = 0; i < std::ssize(proposals); ++i) {
    const DenseCandidate& proposal = proposals[i];
    const auto suppresses = [&](int j) {
      return j < i && is_iou_above(proposal.box, proposals[j].box, kMergeIouPercent);
    };
    if (index.any_of(proposal.box, proposal.class_index, kMergeIouPercent, suppresses)) continue;
    MeanBox mean(proposal.box);
    int neighbor_count = 0;
    index.any_of(proposal.box, proposal.class_index, kMergeIouPercent, [&](int j) {
      if (is_iou_above(proposal.box, proposals[j].box, kMergeIouPercent)) {
        mean.add(proposals[j].box, compute_merge_weight(proposals[j].logit));
        ++neighbor_count;
      }
      return false;
    });
    DenseCandidate& candidate = kept.emplace_back(proposal);
    candidate.box = mean.get();
    candidate.neighbor_count = neighbor_count;
  }
  return kept;
}

void compute_color_patch_taps(const FixedBox& box, const model::PatchSpec& spec,
                              std::span<const Size> octaves, Level& luma, Level& chroma) {
  const int side = std::max(box.width, box.height);
  compute_patch_taps({box.x, box.y, side, side}, spec, octaves, luma);
  // On the chroma planes the box is half as large, and the patch has half as many samples.
  const Size chroma_size = {divide_up(octaves[0].width, 2), divide_up(octaves[0].height, 2)};
  compute_patch_taps({box.x >> 1, box.y >> 1, side >> 1, side >> 1}, {spec.size / 2, spec.context},
                     chroma_size, luma.octave, chroma);
}

void normalize_color_patch(const InputImage& patch, uint8_t* input) {
  constexpr int kMaxSize = 64;
  const int size = patch.size().width;
  std::array<uint8_t, kMaxSize * kMaxSize> luma;
  for (int y = 0; y < size; ++y) std::memcpy(&luma[y * size], patch.luma.row(y), size);
  normalize_patch_luma(patch.luma, std::span(luma).first(size * size));
  for (int y = 0; y < size; y += kDenseBlockSize) {
    for (int x = 0; x < size; x += kDenseBlockSize) {
      for (int row = y; row < y + kDenseBlockSize; ++row)
        input = std::copy_n(&luma[row * size + x], kDenseBlockSize, input);
      for (const ImageView& plane : {patch.cb, patch.cr}) {
        for (int i = 0; i < 4; ++i)
          *input++ = patch.has_chroma() ? normalize_chroma(plane.row(y / 2 + i / 2)[x / 2 + i % 2])
                                        : nn::kInputZeroPoint;
      }
    }
  }
}

}  // namespace detect::search

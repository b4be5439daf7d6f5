#include "core/backends/cpu/nn/network_executor.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace detect::cpu {
namespace {

Rect compute_input_window(const nn::Conv& conv, size_t /*input_index*/, const Rect& region) {
  return {region.x * conv.stride - conv.padding, region.y * conv.stride - conv.padding,
          (region.width - 1) * conv.stride + conv.kernel_size,
          (region.height - 1) * conv.stride + conv.kernel_size};
}

Rect compute_input_window(const nn::UpsampleAdd&, size_t input_index, const Rect& region) {
  if (input_index == 0) return region;
  return {region.x / 2, region.y / 2, divide_up(region.right(), 2) - region.x / 2,
          divide_up(region.bottom(), 2) - region.y / 2};
}

/// `accumulated` may be empty.
Rect compute_bounding_rect(const Rect& accumulated, const Rect& added) {
  if (accumulated.size().empty()) return added;
  const int x = std::min(accumulated.x, added.x);
  const int y = std::min(accumulated.y, added.y);
  return {x, y, std::max(accumulated.right(), added.right()) - x,
          std::max(accumulated.bottom(), added.bottom()) - y};
}

Rect scale_rect(const Rect& rect, Size from, Size to) {
  const auto scale_x = [&](int64_t x) { return static_cast<int>(x * to.width / from.width); };
  const auto scale_y = [&](int64_t y) { return static_cast<int>(y * to.height / from.height); };
  return {scale_x(rect.x), scale_y(rect.y), scale_x(rect.width), scale_y(rect.height)};
}

/// The part of `region` that whole Winograd tiles cover.
Rect align_to_tiles(const Rect& region) {
  return {region.x, region.y, region.width - region.width % kWinogradTileSize,
          region.height - region.height % kWinogradTileSize};
}

}  // namespace

void NetworkExecutor::start(const CompiledNetwork& network, Size input_size, const Rect& tile,
                            int batch_size) {
  network_ = &network;
  tile_ = tile;
  batch_size_ = batch_size;
  const std::vector<nn::TensorShape> shapes = nn::infer_shapes(network.graph, input_size);
  tensors_.resize(std::max(tensors_.size(), shapes.size()));
  for (size_t id = 0; id < shapes.size(); ++id) tensors_[id].shape = shapes[id];
  compute_regions();
  for (nn::TensorId id = 0; id < std::ssize(shapes); ++id) {
    TensorState& tensor = tensors_[id];
    const int channel_count = tensor.shape.channel_count;
    const int position_bytes =
        network.graph.is_output(id) ? 4 * round_up(channel_count, nn::kChannelBlock) : channel_count;
    tensor.buffer.reset(tensor.shape.size(), tensor.extent, position_bytes, batch_size,
                        nn::get_padding_value(id));
    tensor.next_row = tensor.region.y;
    if (id > 0)
      tensor.winograd_weights =
          network.request_winograd_weights(id - 1, align_to_tiles(tensor.region).size().area() * batch_size);
  }
}

void NetworkExecutor::truncate_tile(int bottom) {
  if (bottom == tile_.bottom()) return;
  tile_.height = bottom - tile_.y;
  compute_regions();
}

void NetworkExecutor::compute_regions() {
  const nn::Graph& graph = network_->graph;
  for (TensorState& tensor : tensors_) tensor.extent = {};
  for (const nn::Head& head : graph.heads)
    tensors_[head.tensor].extent =
        scale_rect(tile_, tensors_[0].shape.size(), tensors_[head.tensor].shape.size());
  for (auto id = std::ssize(graph.nodes); id >= 0; --id) {
    TensorState& tensor = tensors_[id];
    tensor.region = intersect(tensor.extent, whole(tensor.shape.size()));
    for (size_t i = 0; id > 0 && i < graph.nodes[id - 1].inputs.size(); ++i) {
      Rect& extent = tensors_[graph.nodes[id - 1].inputs[i]].extent;
      extent = compute_bounding_rect(extent, get_input_window(id - 1, i, tensor.region));
    }
  }
}

Rect NetworkExecutor::get_input_window(size_t node_index, size_t input_index, const Rect& region) const {
  return std::visit([&](const auto& op) { return compute_input_window(op, input_index, region); },
                    network_->graph.nodes[node_index].op);
}

int NetworkExecutor::find_ready_bottom(size_t node_index) const {
  const std::vector<nn::TensorId>& inputs = network_->graph.nodes[node_index].inputs;
  const TensorState& output = tensors_[node_index + 1];
  int bottom = output.region.bottom();
  for (size_t i = 0; i < inputs.size(); ++i) {
    const auto is_ready = [&](int row) {
      return get_input_window(node_index, i, {0, row, 1, 1}).bottom() <= tensors_[inputs[i]].buffer.bottom();
    };
    if (is_ready(bottom - 1)) continue;
    int row = output.next_row;
    while (row < bottom && is_ready(row)) ++row;
    bottom = row;
  }
  // Rows that do not fill a Winograd tile wait for the next band.
  if (!output.winograd_weights.empty() && bottom < output.region.bottom())
    bottom -= (bottom - output.next_row) % kWinogradTileSize;
  return bottom;
}

Rect NetworkExecutor::append_rows(TensorState& tensor, int bottom) {
  const Rect rows = {tensor.region.x, tensor.next_row, tensor.region.width, bottom - tensor.next_row};
  // The padding below the tensor comes with its last row.
  tensor.buffer.extend_to(bottom == tensor.shape.height ? tensor.extent.bottom() : bottom);
  tensor.next_row = bottom;
  return rows;
}

void NetworkExecutor::advance(int row_count, const InputWriter& write_input,
                              const TensorReader& read_tensor) {
  TensorState& input = tensors_[0];
  if (!is_finished())
    write_input(append_rows(input, std::min(input.next_row + row_count, input.region.bottom())),
                input.buffer);
  for (size_t index = 0; index < network_->operations.size(); ++index) {
    TensorState& output = tensors_[index + 1];
    const int bottom = find_ready_bottom(index);
    if (bottom <= output.next_row) continue;
    const Rect region = append_rows(output, bottom);
    std::visit([&](const auto& op) { run_node(op, network_->graph.nodes[index], region, output); },
               network_->operations[index]);
    read_tensor(static_cast<nn::TensorId>(index + 1), region, output.buffer);
  }
  if (!is_finished()) discard_consumed_rows();
}

void NetworkExecutor::append_positions(const nn::Conv& conv, const Rect& region, int step,
                                       const TensorBuffer& input, TensorBuffer& output) {
  const int column_count = region.width / step;
  const size_t end_index = position_count_ + size_t{1} * column_count * (region.height / step) * batch_size_;
  positions_.resize(std::max(positions_.size(), end_index + network_->kernels.group_size));
  const Rect window = compute_input_window(conv, 0, region);
  const ptrdiff_t input_step = step * conv.stride * input.position_bytes();
  const ptrdiff_t output_step = step * output.position_bytes();
  ConvPosition* next = &positions_[std::exchange(position_count_, end_index)];
  for (int y = 0; y < region.height && column_count > 0; y += step) {
    for (int item = 0; item < batch_size_; ++item) {
      const ConvPosition first = {input.at(window.x, window.y + y * conv.stride, item),
                                  output.at(region.x, region.y + y, item)};
      for (int x = 0; x < column_count; ++x)
        *next++ = {first.input + x * input_step, first.output + x * output_step};
    }
  }
}

void NetworkExecutor::run_node(const CompiledConv& conv, const nn::Node& node, const Rect& region,
                               TensorState& output) {
  const NetworkKernels& kernels = network_->kernels;
  const TensorBuffer& input = tensors_[node.inputs[0]].buffer;
  const nn::Conv& source = *conv.source;
  const Rect tiled = output.winograd_weights.empty() ? Rect{region.x, region.y} : align_to_tiles(region);
  if (!tiled.size().empty()) {
    append_positions(source, tiled, kWinogradTileSize, input, output.buffer);
    kernels.convolve_winograd(conv, output.winograd_weights,
                              std::span(positions_).first(std::exchange(position_count_, 0)),
                              input.row_pitch(), output.buffer.row_pitch(), winograd_scratch_);
  }

  // The direct convolution takes what is right of the tiles and below them.
  append_positions(source, {tiled.right(), region.y, region.width - tiled.width, tiled.height}, 1, input,
                   output.buffer);
  append_positions(source, {region.x, tiled.bottom(), region.width, region.height - tiled.height}, 1, input,
                   output.buffer);
  // The last position repeats to complete its group.
  for (; position_count_ % kernels.group_size != 0; ++position_count_)
    positions_[position_count_] = positions_[position_count_ - 1];
  const int quads_per_row = source.kernel_size * source.input_channel_count / 4;
  quad_offsets_.resize(std::max<size_t>(quad_offsets_.size(), conv.rows_per_block()));
  for (int row = 0; row < source.kernel_size; ++row) {
    const auto row_offset = static_cast<int>(row * input.row_pitch());
    for (int quad = 0; quad < quads_per_row; ++quad)
      quad_offsets_[row * quads_per_row + quad] = row_offset + 4 * quad;
  }
  kernels.convolve(conv, quad_offsets_.data(),
                   std::span(positions_).first(std::exchange(position_count_, 0)));
}

void NetworkExecutor::run_node(const nn::UpsampleAdd&, const nn::Node& node, const Rect& region,
                               TensorState& output) {
  const TensorBuffer& fine = tensors_[node.inputs[0]].buffer;
  const TensorBuffer& coarse = tensors_[node.inputs[1]].buffer;
  for (int y = region.y; y < region.bottom(); ++y) {
    for (int item = 0; item < batch_size_; ++item) {
      network_->kernels.upsample_add(fine.at(region.x, y, item), coarse.at(region.x / 2, y / 2, item),
                                     region.x, region.width, static_cast<int>(fine.position_bytes()),
                                     output.buffer.at(region.x, y, item));
    }
  }
}

void NetworkExecutor::discard_consumed_rows() {
  const std::vector<nn::Node>& nodes = network_->graph.nodes;
  std::vector<int> first_needed_rows(nodes.size() + 1, std::numeric_limits<int>::max());
  for (size_t index = 0; index < nodes.size(); ++index) {
    const TensorState& output = tensors_[index + 1];
    for (size_t i = 0; i < nodes[index].inputs.size() && output.next_row < output.region.bottom(); ++i) {
      int& row = first_needed_rows[nodes[index].inputs[i]];
      row = std::min(row, get_input_window(index, i, {0, output.next_row, 1, 1}).y);
    }
  }
  for (size_t id = 0; id <= nodes.size(); ++id) tensors_[id].buffer.discard_before(first_needed_rows[id]);
}

}  // namespace detect::cpu

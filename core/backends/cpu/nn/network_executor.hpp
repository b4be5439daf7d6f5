#pragma once

#include <functional>

#include "core/backends/cpu/nn/compiled_network.hpp"
#include "core/backends/cpu/nn/tensor_buffer.hpp"

namespace detect::cpu {

/// Runs a network on one thread by streaming rows through its nodes, so that only a few rows of each tensor
/// exist at a time. It computes the outputs of a tile of the input, and of each other tensor only the region
/// that those depend on.
class NetworkExecutor {
 public:
  /// Fills `region` of the input tensor in `buffer`, for each item of the batch.
  using InputWriter = std::function<void(const Rect& region, TensorBuffer& buffer)>;
  /// Receives each new `region` of each node's tensor. An output tensor has 32-bit values.
  using TensorReader =
      std::function<void(nn::TensorId tensor, const Rect& region, const TensorBuffer& buffer)>;

  /// `input_size` and `tile` are in positions of the input. Unless the tile is the whole input, its edges
  /// must lie between the cells of every output tensor.
  void start(const CompiledNetwork& network, Size input_size, const Rect& tile, int batch_size = 1);

  /// Moves the tile's bottom edge up, to no less than `next_input_row()`.
  void truncate_tile(int bottom);

  int next_input_row() const { return tensors_[0].next_row; }
  bool is_finished() const { return next_input_row() >= tensors_[0].region.bottom(); }

  /// Consumes up to `row_count` rows of input, and computes all rows that depend on no later ones.
  void advance(int row_count, const InputWriter& write_input, const TensorReader& read_tensor);

 private:
  struct TensorState {
    nn::TensorShape shape;
    Rect extent;       ///< What its readers need, with the padding.
    Rect region;       ///< The part of `extent` within the tensor.
    int next_row = 0;  ///< The first that is not yet computed.
    TensorBuffer buffer;
    std::span<const nn::PackedRow> winograd_weights;  ///< Of the node that writes it, if that uses them.
  };

  void compute_regions();
  /// The part of input `input_index` of a node that `region` of its output depends on.
  Rect get_input_window(size_t node_index, size_t input_index, const Rect& region) const;
  /// The row of a node's output at which its stored inputs end.
  int find_ready_bottom(size_t node_index) const;
  /// Makes room for the rows of a tensor before `bottom`, and returns their region.
  static Rect append_rows(TensorState& tensor, int bottom);
  void run_node(const CompiledConv& conv, const nn::Node& node, const Rect& region, TensorState& output);
  void run_node(const nn::UpsampleAdd&, const nn::Node& node, const Rect& region, TensorState& output);
  /// Appends to `positions_` every `step`-th row and column of `region` of a convolution's output.
  void append_positions(const nn::Conv& conv, const Rect& region, int step, const TensorBuffer& input,
                        TensorBuffer& output);
  void discard_consumed_rows();

  const CompiledNetwork* network_ = nullptr;
  Rect tile_;
  int batch_size_ = 0;
  std::vector<TensorState> tensors_;  ///< By `nn::TensorId`. Those of an earlier network may follow.
  std::vector<int> quad_offsets_;
  std::vector<ConvPosition> positions_;  ///< Only grows; the first `position_count_` are in use.
  size_t position_count_ = 0;
  std::vector<nn::PackedRow> winograd_scratch_;
};

}  // namespace detect::cpu

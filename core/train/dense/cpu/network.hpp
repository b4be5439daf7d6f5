// The forward and backward passes of one sample, on one thread.
#pragma once

#include <hwy/aligned_allocator.h>

#include <span>
#include <vector>

#include "core/train/dense/layout.hpp"

namespace detect::train::dense {

/// Zeros at first, and aligned for vectors.
class FloatBuffer {
 public:
  explicit FloatBuffer(size_t size) : size_(size), data_(hwy::AllocateAligned<float>(size + 1)) { clear(); }

  float* data() const { return data_.get(); }
  std::span<float> values() const { return {data(), size_}; }
  void clear() const { std::ranges::fill(values(), 0.0F); }

 private:
  size_t size_;
  hwy::AlignedFreeUniquePtr<float[]> data_;
};

/// A tensor's values and gradients. A border of zeros surrounds the values, as padding.
struct Tensor {
  Tensor(nn::TensorShape tensor_shape, int border_size, int channel_pitch);

  int get_offset(int x, int y) const { return (y + border) * row_pitch + (x + border) * cell_pitch; }

  nn::TensorShape shape;
  int border;
  int cell_pitch;
  int row_pitch;
  FloatBuffer values;
  FloatBuffer gradients;
};

/// A layer's output channel count, rounded up to whole vectors.
inline int get_channel_pitch(const Layer& layer) {
  return round_up(layer.output_shape.channel_count, nn::kChannelBlock);
}

/// For each layer, a row of `get_channel_pitch` floats for each of its inputs, and a last one for the biases.
class TransposedParameters {
 public:
  explicit TransposedParameters(const NetworkLayout& layout);

  float* get_matrix(size_t layer_index) const { return matrices_[layer_index].data(); }
  std::span<float> get_values(size_t layer_index) const { return matrices_[layer_index].values(); }
  void clear();
  /// `parameters` are those of the whole network, in the order of its layout.
  void copy_from(size_t layer_index, const Layer& layer, std::span<const float> parameters);
  void copy_to(size_t layer_index, const Layer& layer, std::span<float> parameters) const;

 private:
  std::vector<FloatBuffer> matrices_;
};

/// The parameters in both orders that the passes read.
struct PackedParameters {
  explicit PackedParameters(const NetworkLayout& layout)
      : plain(layout.parameter_count()), transposed(layout) {}

  /// Quantizes the weights unless `weight_steps` is empty.
  void pack_layer(size_t layer_index, const Layer& layer, std::span<const float> parameters,
                  std::span<const float> weight_steps);

  FloatBuffer plain;
  TransposedParameters transposed;
};

class NetworkWorkspace {
 public:
  explicit NetworkWorkspace(const NetworkLayout& layout);

  /// A head's tensor has no border.
  const Tensor& get_tensor(nn::TensorId tensor) const { return tensors_[tensor]; }

  /// Reads the values of tensor 0.
  void run_forward(const PackedParameters& parameters, bool is_quantized);
  /// Reads the gradients of the heads' tensors, and adds to `gradients`.
  void run_backward(const PackedParameters& parameters, bool is_quantized, TransposedParameters& gradients);

 private:
  /// Offsets for `StridedProduct`.
  struct LayerOffsets {
    std::vector<int> windows;  ///< For each output position, the first input that it reads.
    std::vector<int> outputs;
    std::vector<int> taps;  ///< For each weight of a channel, its input's offset in a window.
    std::vector<int> weight_rows;
  };

  void run_conv(size_t index, const float* matrix);
  void backpropagate_conv(size_t index, const float* weights, float* matrix_gradients);

  std::vector<Layer> layers_;
  std::vector<Tensor> tensors_;
  std::vector<LayerOffsets> offsets_;
};

}  // namespace detect::train::dense

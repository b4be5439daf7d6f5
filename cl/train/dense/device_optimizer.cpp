#include "cl/train/dense/device_optimizer.hpp"

#include "core/train/dense/shared/update.h"

namespace detect::opencl::training {
namespace {

/// The hidden layers' weights, which Muon orthogonalizes, and the work of newton_schulz.cl on them.
struct MuonMatrices {
  /// Returns the index of the matrix's first value.
  int add(int row_count, int column_count, int group_size) {
    MatrixTile tile{value_count, gram_count, row_count, column_count};
    for (tile.first_row = 0; tile.first_row < row_count; tile.first_row += kTileSize) {
      for (tile.first_column = 0; tile.first_column < row_count; tile.first_column += kTileSize)
        square_tiles.push_back(tile);
      for (tile.first_column = 0; tile.first_column < column_count; tile.first_column += group_size / 2)
        matrix_tiles.push_back(tile);
    }
    gram_count += row_count * row_count;
    return std::exchange(value_count, value_count + row_count * column_count);
  }

  int value_count = 0;
  int gram_count = 0;
  std::vector<MatrixTile> square_tiles;
  std::vector<MatrixTile> matrix_tiles;
};

/// Replaces `values` with the buffer that has the result.
void append_newton_schulz_calls(const Context& context, const MuonMatrices& matrices, size_t group_size,
                                cl::Buffer& values, KernelCalls& calls) {
  const cl::Buffer square_tiles = context.upload(matrices.square_tiles);
  const cl::Buffer matrix_tiles = context.upload(matrices.matrix_tiles);
  const cl::Buffer grams = context.make_buffer(matrices.gram_count * sizeof(float));
  const cl::Buffer factors = context.make_buffer(matrices.gram_count * sizeof(float));
  cl::Buffer next_values = context.make_buffer(matrices.value_count * sizeof(float));
  const size_t square_items = matrices.square_tiles.size() * group_size;
  for (int step = 0; step < train::dense::kNewtonSchulzStepCount; ++step) {
    calls.push_back(
        make_kernel_call("multiply_by_transpose", square_items, square_tiles, values, grams, 0, 0));
    calls.push_back(make_kernel_call("multiply_by_transpose", square_items, square_tiles, grams, factors, 1,
                                     int{step == 0}));
    calls.push_back(make_kernel_call("multiply_by_factor", matrices.matrix_tiles.size() * group_size,
                                     matrix_tiles, factors, values, next_values));
    std::swap(values, next_values);
  }
}

}  // namespace

DeviceOptimizer::DeviceOptimizer(const TrainingProgram& program, const DeviceQueue& queue,
                                 const FloatNetwork& network)
    : context_(program.get_context()),
      queue_(queue),
      network_(network),
      group_size_(static_cast<int>(program.get_group_size())),
      parameter_count_(network.get_layout().parameter_count()),
      gradients_(make_zeros(context_, queue, parameter_count_ * sizeof(float))),
      first_moments_(make_zeros(context_, queue, parameter_count_ * sizeof(float))),
      second_moments_(make_zeros(context_, queue, parameter_count_ * sizeof(float))),
      totals_(make_zeros(context_, queue, sizeof(StepTotals))) {}

KernelCalls DeviceOptimizer::make_update_calls(const cl::Buffer& batch, const GroupLosses& losses) const {
  MuonMatrices matrices;
  std::vector<LayerTable> tables = network_.get_layer_tables();
  for (size_t i = 0; const train::dense::Layer& layer : network_.get_layout().layers) {
    const bool uses_muon = layer.kind == train::dense::LayerKind::hidden;
    tables[i++].first_matrix_value =
        uses_muon ? matrices.add(layer.output_shape.channel_count, layer.fan_in(), group_size_) : -1;
  }
  const cl::Buffer layers = context_.upload(tables);
  const auto make_parameter_call = [&](std::string name, const auto&... arguments) {
    return make_kernel_call(std::move(name), parameter_count_, layers, network_.get_parameter_roles(),
                            parameter_count_, arguments...);
  };
  const int group_count = (parameter_count_ + group_size_ - 1) / group_size_;
  const cl::Buffer group_squares = context_.make_buffer(group_count * sizeof(float));
  cl::Buffer values = context_.make_buffer(matrices.value_count * sizeof(float));

  KernelCalls calls{
      make_parameter_call("sum_gradients", network_.get_partial_sums(), gradients_, group_squares),
      make_kernel_call("sum_totals", 1, group_squares, group_count, losses.buffer, losses.count, totals_),
      make_parameter_call("update_moments", batch, totals_, gradients_, first_moments_, second_moments_,
                          values, network_.get_parameters())};
  append_newton_schulz_calls(context_, matrices, group_size_, values, calls);
  calls.push_back(make_parameter_call("apply_directions", batch, values, network_.get_parameters()));
  return calls;
}

void DeviceOptimizer::set_state(const train::dense::OptimizerState& state) const {
  write_floats(queue_, network_.get_parameters(), state.parameters);
  write_floats(queue_, first_moments_, state.first_moments);
  write_floats(queue_, second_moments_, state.second_moments);
}

train::dense::OptimizerState DeviceOptimizer::get_state() const {
  return {read_floats(queue_, network_.get_parameters()), read_floats(queue_, first_moments_),
          read_floats(queue_, second_moments_)};
}

std::vector<float> DeviceOptimizer::get_gradients() const {
  return read_floats(queue_, gradients_);
}

train::dense::LossSum DeviceOptimizer::take_loss() const {
  StepTotals totals{};
  queue_.enqueueReadBuffer(totals_, CL_TRUE, 0, sizeof totals, &totals);
  queue_.enqueueFillBuffer(totals_, cl_uint{0}, 0, sizeof totals);
  return {totals.loss, static_cast<int64_t>(totals.sample_count)};
}

}  // namespace detect::opencl::training

// From the slices of the gradients to new parameters. A work-item takes one parameter.

#define PARAMETER_TABLES                                                                    \
  __global const LayerTable* restrict layers, __global const ParameterRole* restrict roles, \
      int parameter_count

/// Adds up the slices, and writes each group's sum of squares.
KERNEL sum_gradients(PARAMETER_TABLES, __global const float* restrict partial_sums,
                     __global float* restrict gradients, __global float* restrict group_squares) {
  __local float scratch[GROUP];
  const int index = get_global_id(0);
  float gradient = 0;
  if (index < parameter_count) {
    const LayerTable layer = layers[roles[index].layer_index];
    const int offset = index - layer.first_weight;
    const bool is_bias = offset >= layer.weight_count;
    const int channel = is_bias ? offset - layer.weight_count : offset / layer.fan_in;
    partial_sums += layer.first_partial_sum + channel * layer.channel_stride +
                    (is_bias ? layer.fan_in : offset % layer.fan_in);
    _Pragma("unroll 16") for (int slice = 0; slice < layer.slice_count; ++slice) {
      gradient += partial_sums[slice * layer.slice_stride];
    }
    gradients[index] = gradient;
  }
  const float squares = sum_group_floats(gradient * gradient, scratch);
  if (get_local_id(0) == 0) group_squares[get_group_id(0)] = squares;
}

/// Runs as one group.
KERNEL sum_totals(__global const float* restrict group_squares, int square_count,
                  __global const GroupLoss* restrict group_losses, int loss_count,
                  __global StepTotals* restrict totals) {
  __local float float_scratch[GROUP];
  __local int int_scratch[GROUP];
  float squares = 0, loss = 0;
  int sample_count = 0;
  for (int i = get_local_id(0); i < square_count; i += GROUP) squares += group_squares[i];
  for (int i = get_local_id(0); i < loss_count; i += GROUP) {
    loss += group_losses[i].loss;
    sample_count += group_losses[i].sample_count;
  }
  squares = sum_group_floats(squares, float_scratch);
  loss = sum_group_floats(loss, float_scratch);
  sample_count = sum_group_ints(sample_count, int_scratch);
  if (get_local_id(0) != 0) return;
  totals->sample_count += sample_count;
  totals->loss += loss;
  totals->gradient_scale = compute_gradient_scale(squares, sample_count);
}

/// The parameter's index among Muon's matrices, or -1.
INLINE int find_matrix_value(LayerTable layer, int index) {
  const int offset = index - layer.first_weight;
  return layer.first_matrix_value >= 0 && offset < layer.weight_count ? layer.first_matrix_value + offset
                                                                      : -1;
}

/// Writes the matrices that Muon orthogonalizes, and updates the other parameters.
KERNEL update_moments(PARAMETER_TABLES, BATCH_PARAMETER, __global const StepTotals* restrict totals,
                      __global const float* restrict gradients, __global float* restrict first_moments,
                      __global float* restrict second_moments, __global float* restrict matrices,
                      __global float* restrict parameters) {
  const int index = get_global_id(0);
  if (index >= parameter_count) return;
  const float gradient = gradients[index] * totals->gradient_scale;
  const int matrix_value = find_matrix_value(layers[roles[index].layer_index], index);
  if (matrix_value >= 0) {
    matrices[matrix_value] = update_momentum(gradient, first_moments + index);
  } else {
    parameters[index] =
        apply_adam(batch->rates, parameters[index], gradient, first_moments + index, second_moments + index);
  }
}

KERNEL apply_directions(PARAMETER_TABLES, BATCH_PARAMETER, __global const float* restrict matrices,
                        __global float* restrict parameters) {
  const int index = get_global_id(0);
  if (index >= parameter_count) return;
  const ParameterRole role = roles[index];
  const int matrix_value = find_matrix_value(layers[role.layer_index], index);
  if (matrix_value < 0) return;
  parameters[index] = apply_muon(batch->rates, parameters[index], role.is_identity, matrices[matrix_value]);
}

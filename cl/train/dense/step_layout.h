// The tables that the host writes for the kernels of a training step. This file is both C++ and OpenCL C.
#ifndef __OPENCL_VERSION__
#pragma once
#include "core/train/dense/shared/types.h"
namespace detect::opencl::training {
using train::dense::Crop;
using train::dense::StepRates;
using train::dense::UInt64;
#endif

/// A batch is one upload: this, the `DeviceCrop`s, the objects and the keypoints.
TRAIN_STRUCT(BatchHeader) {
  StepRates rates;
  int objects_offset, keypoints_offset;  ///< In bytes.
  int padding;
};

TRAIN_STRUCT(DeviceCrop) {
  Crop crop;  ///< Its planes' offsets count from the start of its pixel buffer.
  int pixel_buffer_index;
  int padding;
};

TRAIN_STRUCT(GroupLoss) {
  float loss;
  int sample_count;
};

TRAIN_STRUCT(StepTotals) {
  UInt64 sample_count;  ///< Since the host last cleared it.
  float loss;           ///< Likewise.
  float gradient_scale;
};

/// Where a layer's parameters and the slices of their gradients are; see `GradientSlices`.
TRAIN_STRUCT(LayerTable) {
  int first_weight, weight_count, fan_in;
  int first_partial_sum, slice_count, slice_stride, channel_stride;
  int first_matrix_value;  ///< Among Muon's matrices, or -1 if Adam updates its weights.
};

TRAIN_STRUCT(ParameterRole) {
  short layer_index;
  short is_identity;
};

/// The part of a product in the Newton-Schulz iteration that one group computes.
TRAIN_STRUCT(MatrixTile) {
  int first_value, first_gram;  ///< Where the matrix and its square companions begin.
  int row_count, column_count;
  int first_row, first_column;
};

#ifndef __OPENCL_VERSION__
}  // namespace detect::opencl::training
#endif

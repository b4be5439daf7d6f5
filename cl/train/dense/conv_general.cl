// The products of a convolution in 32-bit floats, for any device and any shape.

#define FOR_ITEM_ROWS(i) UNROLL for (int i = 0; i < kItemRowCount; ++i)

/// The weights are stored by row of the right matrix. A work-item computes one chunk of `kItemRowCount` rows.
KERNEL multiply_rows(PRODUCT_PARAMETERS, ConvProduct product, int epilogue) {
  const uint column_chunks = get_column_count(product) / kChunkSize, row_count = get_row_count(product);
  const uint first_row = get_global_id(0) / column_chunks * kItemRowCount;
  const uint column_chunk = get_global_id(0) % column_chunks;
  if (first_row >= row_count) return;

  RowOrigin origins[kItemRowCount];
  float8 sums[kItemRowCount];
  FOR_ITEM_ROWS(i) {
    origins[i] = get_row_origin(product, min(first_row + i, row_count - 1));
    sums[i] = 0;
  }
  weights += first_weight_chunk + column_chunk;
  for (int chunk = 0; chunk < get_chunk_count(product); ++chunk) {
    const TapOffset offset = get_tap_offset(product, chunk);
    float values[kItemRowCount][kChunkSize];
    FOR_ITEM_ROWS(i) {
      vstore8(source[find_chunk(product, origins[i], offset, true, get_zero_chunk(product))], 0, values[i]);
    }
    UNROLL for (int k = 0; k < kChunkSize; ++k, weights += column_chunks) {
      FOR_ITEM_ROWS(i) sums[i] += values[i][k] * *weights;
    }
  }
  FOR_ITEM_ROWS(i) {
    if (first_row + i >= row_count) return;
    const uint column = column_chunk * kChunkSize,
               index = find_destination_quad(product, first_row + i, column);
    store_result(epilogue, destination, index, APPLY_EPILOGUE(epilogue, sums[i].lo, column, index));
    store_result(epilogue, destination, index + 1,
                 APPLY_EPILOGUE(epilogue, sums[i].hi, column + 4, index + 1));
  }
}

/// A work-item sums one chunk of the source times one chunk of the output gradients, over one slice.
KERNEL sum_weight_gradients(WEIGHT_GRADIENT_PARAMETERS, ConvProduct product) {
  const uint chunk_count = get_chunk_count(product) + 1;
  const uint output_chunks = product.destination_channel_count / kChunkSize;
  const uint chunk = get_global_id(0) % chunk_count;
  const uint output_chunk = get_global_id(0) / chunk_count % output_chunks;
  const uint slice = get_global_id(0) / chunk_count / output_chunks;
  const int first_row = slice * slice_row_count;
  const int end_row = min(first_row + slice_row_count, get_row_count(product));
  if (first_row >= end_row) return;

  float8 sums[kChunkSize];
  UNROLL for (int k = 0; k < kChunkSize; ++k) sums[k] = 0;
  for (int row = first_row; row < end_row; ++row) {
    const float8 values = source[find_chunk_or_ones(product, row, chunk)];
    float gradients[kChunkSize];
    vstore8(output_gradients[row * output_chunks + output_chunk], 0, gradients);
    UNROLL for (int k = 0; k < kChunkSize; ++k) sums[k] += gradients[k] * values;
  }
  partial_sums += first_partial_sum;
  UNROLL for (int k = 0; k < kChunkSize; ++k) {
    partial_sums[find_partial_sum(product, slice, output_chunk * kChunkSize + k, chunk)] = sums[k];
  }
}

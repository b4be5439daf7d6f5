#pragma once

#include <cstring>
#include <vector>

#include "core/image/image.hpp"

namespace detect::cpu {

/// A sliding window of rows of a region of a tensor, for each item of a batch. The padding around the tensor
/// is stored too, so that kernels need no bounds checks.
class TensorBuffer {
 public:
  /// Empties the buffer. `extent` is the region that it will hold, which may extend past `tensor_size`.
  void reset(Size tensor_size, const Rect& extent, int position_bytes, int batch_size,
             uint8_t padding_value) {
    tensor_size_ = tensor_size;
    left_ = extent.x;
    right_ = extent.right();
    position_bytes_ = position_bytes;
    item_pitch_ = ptrdiff_t{extent.width} * position_bytes;
    row_pitch_ = item_pitch_ * batch_size;
    padding_value_ = padding_value;
    top_ = bottom_ = extent.y;
    extend_to(std::max(extent.y, 0));
  }

  /// The row after the last stored one.
  int bottom() const { return bottom_; }
  ptrdiff_t position_bytes() const { return position_bytes_; }
  ptrdiff_t row_pitch() const { return row_pitch_; }

  /// Valid until the buffer's rows change.
  uint8_t* at(int x, int y, int item = 0) { return bytes_.data() + get_offset(x, y, item); }
  const uint8_t* at(int x, int y, int item = 0) const { return bytes_.data() + get_offset(x, y, item); }

  /// Appends the rows before `new_bottom`. Only their positions outside the tensor are initialized.
  void extend_to(int new_bottom) {
    if (const size_t size = (new_bottom - top_) * row_pitch_; size > bytes_.size()) bytes_.resize(size);
    const ptrdiff_t left_bytes = std::max(-left_, 0) * position_bytes_;
    const ptrdiff_t right_bytes = std::max(right_ - tensor_size_.width, 0) * position_bytes_;
    for (; bottom_ < new_bottom; ++bottom_) {
      uint8_t* const row = at(left_, bottom_);
      if (bottom_ < 0 || bottom_ >= tensor_size_.height) {
        std::memset(row, padding_value_, row_pitch_);
        continue;
      }
      for (uint8_t* item = row; left_bytes + right_bytes > 0 && item < row + row_pitch_;
           item += item_pitch_) {
        std::memset(item, padding_value_, left_bytes);
        std::memset(item + item_pitch_ - right_bytes, padding_value_, right_bytes);
      }
    }
  }

  /// Discards the stored rows before `row`.
  void discard_before(int row) {
    const int new_top = std::min(row, bottom_);
    if (new_top <= top_) return;
    std::memmove(bytes_.data(), at(left_, new_top), (bottom_ - new_top) * row_pitch_);
    top_ = new_top;
  }

 private:
  ptrdiff_t get_offset(int x, int y, int item) const {
    return (y - top_) * row_pitch_ + item * item_pitch_ + (x - left_) * position_bytes_;
  }

  std::vector<uint8_t> bytes_;
  Size tensor_size_;
  int left_ = 0;
  int right_ = 0;
  int top_ = 0;
  int bottom_ = 0;
  ptrdiff_t position_bytes_ = 0;
  ptrdiff_t item_pitch_ = 0;
  ptrdiff_t row_pitch_ = 0;
  uint8_t padding_value_ = 0;
};

}  // namespace detect::cpu

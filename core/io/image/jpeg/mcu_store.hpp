#pragma once

#include "core/io/image/jpeg/jpeg_layout.hpp"

namespace detect::io::codec {

/// The MCUs that replace those of a file. It stores only nonzero coefficients, of which a blurred block has
/// few. An MCU's index counts row by row.
class McuStore {
 public:
  explicit McuStore(const JpegLayout& layout) : offsets_(layout.get_mcu_grid().area()) {}

  bool contains(int mcu_index) const { return offsets_[mcu_index] != 0; }
  /// For a contained MCU. `mcu` has its number of blocks.
  void get(int mcu_index, JpegMcu& mcu) const;
  void set(int mcu_index, const JpegMcu& mcu);
  /// In ascending order.
  std::vector<int> list_indices() const;

 private:
  struct Coefficient {
    int16_t value;
    uint8_t block_index;  ///< `kEndOfMcu` after the last.
    uint8_t position;
  };
  static constexpr uint8_t kEndOfMcu = 255;

  std::vector<uint32_t> offsets_;  ///< In `coefficients_`, for each MCU. 0 for none.
  std::vector<Coefficient> coefficients_ = {{}};
};

}  // namespace detect::io::codec

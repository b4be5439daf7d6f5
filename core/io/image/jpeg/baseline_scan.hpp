// Random access to the only scan of a baseline JPEG. Indexing it reads just the lengths of the codes, and a
// copy takes the bits of unchanged MCUs as they are. That is several times as fast as libjpeg's transcoding.
#pragma once

#include <optional>
#include <string_view>

#include "core/io/image/jpeg/huffman.hpp"
#include "core/io/image/jpeg/mcu_store.hpp"

namespace detect::io::codec {

class BaselineScan {
 public:
  struct Parameters {
    /// The indices are of `tables`.
    struct BlockCoding {
      int component = 0;
      int dc_table = 0;
      int ac_table = 0;
    };

    std::vector<HuffmanTable> tables;
    std::vector<BlockCoding> blocks;  ///< Of an MCU.
    int mcu_count = 0;
    int restart_interval = 0;  ///< In MCUs. It is `mcu_count` if there are no restart markers.
    std::string frame_header;  ///< The DQT, SOF and DRI segments.
    std::string scan_header;   ///< The SOS segment.
  };

  /// Nothing unless `data` is exactly the valid codes of all MCUs. libjpeg diagnoses such files.
  static std::optional<BaselineScan> parse(Parameters parameters, std::string_view data);

  /// `mcu` has its number of blocks.
  void read_mcu(int mcu_index, JpegMcu& mcu) const;
  /// Appends to `file`, which has the application segments, the rest of a file with these MCUs replaced.
  std::string write(std::string file, McuStore replacements) const;

 private:
  /// The last DC coefficient of each component.
  using Predictors = std::array<int16_t, 3>;

  struct McuEntry {
    // Bit positions in `data_`.
    uint32_t begin = 0;
    uint32_t end = 0;
    Predictors predictors{};
    uint8_t max_code_length = HuffmanDecoder::kLookupBits;  ///< An upper bound.
  };

  explicit BaselineScan(Parameters parameters);

  /// Fills `data_`, and returns the end of each restart interval in it. It is empty for a misplaced marker.
  std::vector<size_t> remove_stuffing(std::string_view data);
  /// `begin` and `end` are byte offsets. Returns false for invalid data.
  bool index_interval(size_t begin, size_t end);

  // Both call `visit(table_index, symbol, value_bits)` for each code of an MCU. `encode_symbols` takes the
  // replaced MCUs in order, and keeps the last one in `mcu`.
  template <class Visit>
  void decode_symbols(int mcu_index, const Visit& visit) const;
  template <class Visit>
  void encode_symbols(int mcu_index, const McuStore& replacements, JpegMcu& mcu, const Visit& visit) const;

  Parameters parameters_;
  std::vector<HuffmanDecoder> decoders_;  ///< For each table.
  std::string data_;                      ///< Without stuffing and markers, and padded with zeros.
  std::vector<McuEntry> index_;
};

}  // namespace detect::io::codec

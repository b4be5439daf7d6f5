// The Huffman codes of a baseline JPEG scan. A symbol's high four bits are a run of zero coefficients, and
// its low four the number of value bits that follow the code.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "core/io/image/jpeg/bit_stream.hpp"

namespace detect::io::codec {

constexpr int kMaxCodeLength = 16;
constexpr int kEndOfBlock = 0x00;
constexpr int kSixteenZeros = 0xF0;

struct HuffmanCode {
  uint8_t symbol = 0;
  uint8_t length = 0;  ///< 0 for no code.
  uint16_t bits = 0;
};

struct HuffmanTable {
  int id = 0;                      ///< As in a DHT segment: 0 to 3, plus 16 for AC coefficients.
  std::vector<HuffmanCode> codes;  ///< By ascending length.

  bool is_ac() const { return id >= 16; }
  /// Sets the `bits` of the codes. Returns false if the lengths or symbols are invalid for 8-bit samples.
  bool assign_codes();
  /// Whether it has a code for each valid symbol, as the standard tables do.
  bool is_complete() const;
  /// Adds the missing `symbols`, and lengthens the longest codes to make room for them. Returns the length
  /// below which all codes are unchanged.
  int add_symbols(std::bitset<256> symbols);
  std::array<HuffmanCode, 256> index_by_symbol() const;
  std::string to_segment() const;
};

class HuffmanDecoder {
 public:
  static constexpr int kLookupBits = 12;

  /// The AC symbols whose codes lie within the lookup bits, up to an end of block.
  struct SymbolRun {
    uint8_t bit_count = 0;          ///< With their value bits.
    uint8_t coefficient_count = 0;  ///< More than a block has, if the first code is too long.
    bool ends_block = false;
  };

  explicit HuffmanDecoder(const HuffmanTable& table);

  /// Consumes a code. The result has no length if the bits are none.
  HuffmanCode read_code(BitReader& reader) const {
    reader.refill();
    HuffmanCode code = short_codes_[reader.peek(kLookupBits)];
    if (code.length == 0) code = find_long_code(reader.peek(kMaxCodeLength));
    reader.skip(code.length);
    return code;
  }
  const SymbolRun& peek_run(const BitReader& reader) const { return runs_[reader.peek(kLookupBits)]; }

 private:
  HuffmanCode find_long_code(uint32_t bits) const;
  SymbolRun compute_run(uint32_t bits) const;

  std::vector<HuffmanCode> short_codes_;  ///< By the lookup bits.
  std::vector<HuffmanCode> long_codes_;
  std::vector<SymbolRun> runs_;  ///< By the lookup bits. Only for AC coefficients.
};

}  // namespace detect::io::codec

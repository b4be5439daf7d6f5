#include "core/io/image/jpeg/huffman.hpp"

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

constexpr uint32_t kCodeSpace = 1U << kMaxCodeLength;

/// The number of 16-bit patterns that start with `code`.
uint32_t count_patterns(const HuffmanCode& code) {
  return kCodeSpace >> code.length;
}

}  // namespace

bool HuffmanTable::assign_codes() {
  uint32_t pattern_count = 0;
  for (HuffmanCode& code : codes) {
    code.bits = pattern_count / count_patterns(code);
    pattern_count += count_patterns(code);
  }
  const auto is_valid = [&](const HuffmanCode& code) {
    const int value_bit_count = code.symbol & 15;
    if (!is_ac()) return code.symbol <= 11;
    return value_bit_count == 0 ? code.symbol == kEndOfBlock || code.symbol == kSixteenZeros
                                : value_bit_count <= 10;
  };
  return pattern_count < kCodeSpace && std::ranges::all_of(codes, is_valid);  // All ones is reserved.
}

bool HuffmanTable::is_complete() const {
  std::bitset<256> symbols;
  for (const HuffmanCode& code : codes) symbols.set(code.symbol);
  return symbols.count() == (is_ac() ? 16 * 10 + 2 : 12);
}

int HuffmanTable::add_symbols(std::bitset<256> symbols) {
  uint32_t pattern_count = 0;
  for (const HuffmanCode& code : codes) {
    symbols.reset(code.symbol);
    pattern_count += count_patterns(code);
  }
  pattern_count += symbols.count();
  int changed_length = kMaxCodeLength + 1;
  for (auto code = codes.rbegin(); pattern_count >= kCodeSpace; ++code) {
    changed_length = code->length;
    while (code->length < kMaxCodeLength && pattern_count >= kCodeSpace) {
      ++code->length;
      pattern_count -= count_patterns(*code);
    }
  }
  for (size_t symbol = 0; symbol < symbols.size(); ++symbol) {
    if (symbols[symbol]) codes.push_back({static_cast<uint8_t>(symbol), kMaxCodeLength});
  }
  assign_codes();
  return changed_length;
}

std::array<HuffmanCode, 256> HuffmanTable::index_by_symbol() const {
  std::array<HuffmanCode, 256> by_symbol{};
  for (const HuffmanCode& code : codes) by_symbol[code.symbol] = code;
  return by_symbol;
}

std::string HuffmanTable::to_segment() const {
  std::string content(1 + kMaxCodeLength, '\0');
  content[0] = static_cast<char>(id);
  for (const HuffmanCode& code : codes) {
    ++content[code.length];
    content += static_cast<char>(code.symbol);
  }
  return "\xFF\xC4" + big_endian_bytes(2 + content.size(), 2) + content;
}

HuffmanDecoder::HuffmanDecoder(const HuffmanTable& table) : short_codes_(1 << kLookupBits) {
  for (const HuffmanCode& code : table.codes) {
    const int free_bit_count = kLookupBits - code.length;
    if (free_bit_count < 0) {
      long_codes_.push_back(code);
    } else {
      std::fill_n(short_codes_.begin() + (code.bits << free_bit_count), 1 << free_bit_count, code);
    }
  }
  for (uint32_t bits = 0; table.is_ac() && bits < short_codes_.size(); ++bits)
    runs_.push_back(compute_run(bits));
}

HuffmanCode HuffmanDecoder::find_long_code(uint32_t bits) const {
  // Canonical codes ascend without gaps.
  const auto found = std::ranges::partition_point(
      long_codes_, [&](const HuffmanCode& code) { return (code.bits + 1U) * count_patterns(code) <= bits; });
  return found == long_codes_.end() ? HuffmanCode() : *found;
}

HuffmanDecoder::SymbolRun HuffmanDecoder::compute_run(uint32_t bits) const {
  constexpr uint8_t kTooMany = 64;
  SymbolRun run;
  while (run.bit_count < kLookupBits && !run.ends_block) {
    const HuffmanCode code = short_codes_[(bits << run.bit_count) % short_codes_.size()];
    if (code.length == 0 || run.bit_count + code.length > kLookupBits) break;
    run.bit_count += code.length + (code.symbol & 15);
    run.ends_block = code.symbol == kEndOfBlock;
    if (!run.ends_block) run.coefficient_count += (code.symbol >> 4) + 1;
  }
  if (run.bit_count == 0) run.coefficient_count = kTooMany;
  return run;
}

}  // namespace detect::io::codec

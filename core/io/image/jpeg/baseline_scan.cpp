#include "core/io/image/jpeg/baseline_scan.hpp"

#include <cstdlib>
#include <ranges>
#include <utility>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

constexpr uint8_t kFirstRestartMarker = 0xD0;
constexpr uint8_t kEndOfImageMarker = 0xD9;

/// The position in a block of each coefficient, in the order of coding.
constexpr std::array<uint8_t, kJpegBlockArea> kZigzag = [] {
  std::array<uint8_t, kJpegBlockArea> positions{};
  size_t count = 0;
  for (int diagonal = 0; count < positions.size(); ++diagonal) {
    for (int i = 0; i <= diagonal; ++i) {
      const int row = diagonal % 2 == 1 ? i : diagonal - i;
      const int column = diagonal - row;
      if (std::max(row, column) < kJpegBlockSize) positions[count++] = row * kJpegBlockSize + column;
    }
  }
  return positions;
}();

/// A negative value is stored in ones' complement.
int to_coefficient(uint32_t value_bits, int bit_count) {
  const auto value = static_cast<int>(value_bits);
  const int negative_mask = (2 * value - (1 << bit_count)) >> 31;  // A branch would be unpredictable.
  return value + (negative_mask & (1 - (1 << bit_count)));
}

/// Passes over the AC coefficients of a block. Returns false for invalid data.
bool skip_ac_coefficients(BitReader& reader, const HuffmanDecoder& decoder, uint8_t& max_code_length) {
  int index = 1;
  while (index < kJpegBlockArea) {
    reader.refill();
    const HuffmanDecoder::SymbolRun& run = decoder.peek_run(reader);
    // A block whose last coefficient is not zero has no end code, so a run may reach into the next block.
    if (index + run.coefficient_count < kJpegBlockArea) [[likely]] {
      reader.skip(run.bit_count);
      if (run.ends_block) return true;
      index += run.coefficient_count;
      continue;
    }
    const HuffmanCode code = decoder.read_code(reader);
    max_code_length = std::max(max_code_length, code.length);
    if (code.symbol == kEndOfBlock) return code.length > 0;
    reader.skip(code.symbol & 15);
    index += (code.symbol >> 4) + 1;
  }
  return index == kJpegBlockArea;
}

}  // namespace

BaselineScan::BaselineScan(Parameters parameters)
    : parameters_(std::move(parameters)), decoders_(parameters_.tables.begin(), parameters_.tables.end()) {}

std::optional<BaselineScan> BaselineScan::parse(Parameters parameters, std::string_view data) {
  if (!std::ranges::all_of(parameters.tables, &HuffmanTable::assign_codes)) return std::nullopt;
  const int interval_count = divide_up(parameters.mcu_count, parameters.restart_interval);
  BaselineScan scan(std::move(parameters));
  const std::vector<size_t> interval_ends = scan.remove_stuffing(data);
  if (std::ssize(interval_ends) != interval_count) return std::nullopt;
  scan.index_.reserve(scan.parameters_.mcu_count);
  for (size_t begin = 0; const size_t end : interval_ends) {
    if (!scan.index_interval(begin, end)) return std::nullopt;
    begin = end;
  }
  return scan;
}

std::vector<size_t> BaselineScan::remove_stuffing(std::string_view data) {
  // Bounds are checked once for each MCU. The padding exceeds the longest: 12 blocks of 64 codes of 27 bits.
  constexpr size_t kPadding = 4096;
  data_.reserve(data.size() + kPadding);
  std::vector<size_t> interval_ends;
  for (size_t offset = 0; (offset = data.find('\xFF')) != std::string_view::npos;) {
    const uint8_t marker = byte_at(data, offset + 1);
    data_ += data.substr(0, marker == 0 ? offset + 1 : offset);
    if (marker != 0 && marker != kFirstRestartMarker + interval_ends.size() % 8) return {};
    if (marker != 0) interval_ends.push_back(data_.size());
    data = slice(data, offset + 2);
  }
  data_ += data;
  interval_ends.push_back(data_.size());
  data_.append(kPadding, '\0');
  return interval_ends;
}

bool BaselineScan::index_interval(size_t begin, size_t end) {
  constexpr int kDcLimit = 1024;  // Differences between such values have a symbol.
  const int count =
      std::min(parameters_.restart_interval, parameters_.mcu_count - static_cast<int>(index_.size()));
  BitReader reader(data_.data(), 8 * begin);
  Predictors predictors{};
  for (int i = 0; i < count; ++i) {
    McuEntry entry = {.begin = static_cast<uint32_t>(reader.get_position()), .predictors = predictors};
    for (const auto& [component, dc_table, ac_table] : parameters_.blocks) {
      const HuffmanCode code = decoders_[dc_table].read_code(reader);
      const int dc = predictors[component] + to_coefficient(reader.read(code.symbol), code.symbol);
      if (code.length == 0 || dc < -kDcLimit || dc >= kDcLimit) return false;
      predictors[component] = static_cast<int16_t>(dc);
      entry.max_code_length = std::max(entry.max_code_length, code.length);
      if (!skip_ac_coefficients(reader, decoders_[ac_table], entry.max_code_length)) return false;
    }
    if (reader.get_position() > 8 * end) return false;
    entry.end = reader.get_position();
    index_.push_back(entry);
  }
  return reader.get_position() + 8 > 8 * end;
}

template <class Visit>
void BaselineScan::decode_symbols(int mcu_index, const Visit& visit) const {
  BitReader reader(data_.data(), index_[mcu_index].begin);
  const auto read_symbol = [&](int table_index) {
    const int symbol = decoders_[table_index].read_code(reader).symbol;
    visit(table_index, symbol, reader.read(symbol & 15));
    return symbol;
  };
  for (const auto& [component, dc_table, ac_table] : parameters_.blocks) {
    read_symbol(dc_table);
    for (int index = 1; index < kJpegBlockArea;) {
      const int symbol = read_symbol(ac_table);
      index += symbol == kEndOfBlock ? kJpegBlockArea : (symbol >> 4) + 1;
    }
  }
}

template <class Visit>
void BaselineScan::encode_symbols(int mcu_index, const McuStore& replacements, JpegMcu& mcu,
                                  const Visit& visit) const {
  const auto write_value = [&](int table_index, int zero_count, int value) {
    const int bit_count = std::bit_width(static_cast<unsigned>(std::abs(value)));
    visit(table_index, zero_count << 4 | bit_count, value < 0 ? value - 1 + (1 << bit_count) : value);
  };
  Predictors predictors = index_[mcu_index].predictors;
  if (mcu_index % parameters_.restart_interval != 0 && replacements.contains(mcu_index - 1)) {
    for (const auto& [coding, block] : std::views::zip(parameters_.blocks, mcu))
      predictors[coding.component] = block[0];
  }
  replacements.get(mcu_index, mcu);
  for (const auto& [coding, block] : std::views::zip(parameters_.blocks, mcu)) {
    write_value(coding.dc_table, 0, block[0] - predictors[coding.component]);
    predictors[coding.component] = block[0];
    // A blurred block has few coefficients, so counting them saves most of the loop.
    int16_t remaining_count = block[0] == 0 ? 0 : -1;
    for (const int16_t value : block) remaining_count += value == 0 ? 0 : 1;
    int index = 1;
    for (; remaining_count > 0; --remaining_count, ++index) {
      int zero_count = 0;
      for (; block[kZigzag[index]] == 0; ++index) ++zero_count;
      for (; zero_count >= 16; zero_count -= 16) visit(coding.ac_table, kSixteenZeros, 0);
      write_value(coding.ac_table, zero_count, block[kZigzag[index]]);
    }
    if (index < kJpegBlockArea) visit(coding.ac_table, kEndOfBlock, 0);
  }
}

void BaselineScan::read_mcu(int mcu_index, JpegMcu& mcu) const {
  std::ranges::fill(mcu, JpegBlock{});
  Predictors predictors = index_[mcu_index].predictors;
  int block_index = -1;
  int index = 0;
  decode_symbols(mcu_index, [&](int table_index, int symbol, uint32_t value_bits) {
    const int value = to_coefficient(value_bits, symbol & 15);
    if (parameters_.tables[table_index].is_ac()) {
      index += (symbol >> 4) + 1;
      mcu[block_index][kZigzag[index]] = static_cast<int16_t>(value);
      return;
    }
    int16_t& predictor = predictors[parameters_.blocks[++block_index].component];
    mcu[block_index][0] = predictor = static_cast<int16_t>(predictor + value);
    index = 0;
  });
}

std::string BaselineScan::write(std::string file, McuStore replacements) const {
  // DC coefficients are coded as differences, so the MCU after a replaced one is encoded again too.
  JpegMcu mcu(parameters_.blocks.size());
  for (const int mcu_index : replacements.list_indices()) {
    if (mcu_index + 1 == parameters_.mcu_count || replacements.contains(mcu_index + 1)) continue;
    read_mcu(mcu_index + 1, mcu);
    replacements.set(mcu_index + 1, mcu);
  }

  // An optimized table has only the symbols that its image uses.
  std::vector<std::bitset<256>> used_symbols(parameters_.tables.size());
  const bool has_all_symbols = std::ranges::all_of(parameters_.tables, &HuffmanTable::is_complete);
  for (const int mcu_index : has_all_symbols ? std::vector<int>() : replacements.list_indices()) {
    encode_symbols(mcu_index, replacements, mcu,
                   [&](int table_index, int symbol, uint32_t) { used_symbols[table_index][symbol] = true; });
  }
  file += parameters_.frame_header;
  int changed_length = kMaxCodeLength + 1;
  std::vector<std::array<HuffmanCode, 256>> codes;
  for (HuffmanTable table : parameters_.tables) {
    changed_length = std::min(changed_length, table.add_symbols(used_symbols[codes.size()]));
    codes.push_back(table.index_by_symbol());
    file += table.to_segment();
  }
  file += parameters_.scan_header;
  file.reserve(file.size() + data_.size() + data_.size() / 8);

  BitWriter writer(std::move(file));
  const auto write_symbol = [&](int table_index, int symbol, uint32_t value_bits) {
    const HuffmanCode code = codes[table_index][symbol];
    writer.write(code.bits << (symbol & 15) | value_bits, code.length + (symbol & 15));
  };

  for (int first = 0; first < parameters_.mcu_count; first += parameters_.restart_interval) {
    if (first > 0) writer.write_marker(kFirstRestartMarker + (first / parameters_.restart_interval - 1) % 8);
    const int end = std::min(first + parameters_.restart_interval, parameters_.mcu_count);
    size_t copy_begin = index_[first].begin;
    for (int mcu_index = first; mcu_index < end; ++mcu_index) {
      const McuEntry& entry = index_[mcu_index];
      const bool is_replaced = replacements.contains(mcu_index);
      if (!is_replaced && entry.max_code_length < changed_length) continue;
      writer.copy(data_.data(), std::exchange(copy_begin, entry.end), entry.begin);
      is_replaced ? encode_symbols(mcu_index, replacements, mcu, write_symbol)
                  : decode_symbols(mcu_index, write_symbol);
    }
    writer.copy(data_.data(), copy_begin, index_[end - 1].end);
  }
  writer.write_marker(kEndOfImageMarker);
  return writer.take_file();
}

}  // namespace detect::io::codec

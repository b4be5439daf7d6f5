// The bits of a JPEG scan, most significant first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace detect::io::codec {

/// Reads data whose stuffed bytes are removed. It checks no bounds, and loads up to 16 bytes ahead.
class BitReader {
 public:
  BitReader(const char* data, size_t bit_position) : data_(data), next_(data + bit_position / 8) {
    refill();
    skip(static_cast<int>(bit_position % 8));
  }

  /// Makes at least 56 bits available.
  void refill() {
    uint64_t word = 0;
    std::memcpy(&word, next_, sizeof(word));
    window_ |= (std::endian::native == std::endian::big ? word : std::byteswap(word)) >> bit_count_;
    next_ += (63 - bit_count_) >> 3;
    bit_count_ |= 56;
  }
  /// `count` is from 0 to 32.
  uint32_t peek(int count) const { return window_ >> 1 >> (63 - count); }
  void skip(int count) {
    window_ <<= count;
    bit_count_ -= count;
  }
  uint32_t read(int count) {
    const uint32_t bits = peek(count);
    skip(count);
    return bits;
  }
  size_t get_position() const { return 8 * (next_ - data_) - bit_count_; }

 private:
  const char* data_;
  const char* next_;
  uint64_t window_ = 0;
  int bit_count_ = 0;
};

/// Appends to a file, and stuffs a zero after each 0xFF.
class BitWriter {
 public:
  explicit BitWriter(std::string file) : file_(std::move(file)) {}

  /// `count` is from 0 to 32, and `bits` has no others.
  void write(uint32_t bits, int count) {
    pending_ = pending_ << count | bits;
    pending_count_ += count;
    if (pending_count_ >= 32) flush_bytes();
  }

  /// Copies the bits from `begin` to `end` of `data`, which is as `BitReader` needs it.
  void copy(const char* data, size_t begin, size_t end) {
    const auto copy_bits = [&](size_t count) {
      write(BitReader(data, begin).read(static_cast<int>(count)), static_cast<int>(count));
      begin += count;
    };
    copy_bits(std::min<size_t>(-pending_count_ & 7, end - begin));
    flush_bytes();
    // The output is at a byte boundary now, so whole bytes are only shifted.
    std::array<char, 4096> buffer;
    while (end - begin >= 8) {
      const size_t byte_count = std::min(buffer.size(), (end - begin) / 8);
      const auto* source = reinterpret_cast<const uint8_t*>(data + begin / 8);
      const auto factor = static_cast<uint16_t>(1 << begin % 8);
      for (size_t i = 0; i < byte_count; ++i)
        buffer[i] = static_cast<char>(static_cast<uint16_t>((source[i] << 8 | source[i + 1]) * factor) >> 8);
      append_stuffed({buffer.data(), byte_count});
      begin += 8 * byte_count;
    }
    copy_bits(end - begin);
  }

  /// Pads the last byte with ones first.
  void write_marker(uint8_t marker) {
    const int padding = -pending_count_ & 7;
    write((1U << padding) - 1, padding);
    flush_bytes();
    file_ += {'\xFF', static_cast<char>(marker)};
  }

  std::string take_file() { return std::move(file_); }

 private:
  void append_stuffed(std::string_view bytes) {
    for (size_t offset = 0; (offset = bytes.find('\xFF')) != std::string_view::npos;) {
      file_.append(bytes.substr(0, offset + 1)).push_back('\0');
      bytes.remove_prefix(offset + 1);
    }
    file_ += bytes;
  }

  void flush_bytes() {
    for (; pending_count_ >= 8; pending_count_ -= 8) {
      const auto byte = static_cast<char>(pending_ >> (pending_count_ - 8));
      file_ += byte;
      if (byte == '\xFF') file_ += '\0';
    }
  }

  std::string file_;
  uint64_t pending_ = 0;
  int pending_count_ = 0;
};

}  // namespace detect::io::codec

// The syntax is that of ITU-T H.265, sections 7.3 and E.2. All that comes before the colours has to be walked
// through.
#include "core/io/image/heif/hevc_colors.hpp"

#include <algorithm>
#include <string>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

/// Bits beyond the end read as zero.
class HevcBits {
 public:
  /// A 3 after two zeros is only there to keep them from looking like a start code.
  explicit HevcBits(std::string_view unit) {
    int zeros = 0;
    for (const char byte : unit) {
      if (zeros < 2 || byte != 3) bytes_ += byte;
      zeros = byte == 0 ? zeros + 1 : 0;
    }
  }

  bool has_ended() const { return position_ > 8 * bytes_.size(); }
  void skip(size_t bits) { position_ += bits; }
  bool flag() { return bits(1) != 0; }

  int bits(int count) {
    int value = 0;
    for (; count > 0; --count, ++position_)
      value = value << 1 | (byte_at(bytes_, position_ / 8) >> (7 - position_ % 8) & 1);
    return value;
  }

  /// An exponential Golomb code, of at most `most`.
  int number(int most) {
    int width = 0;
    while (width < 30 && !flag()) ++width;
    return std::min((1 << width) - 1 + bits(width), most);
  }

  void skip_numbers(int count) {
    for (; count > 0; --count) number(0);
  }

 private:
  std::string bytes_;
  size_t position_ = 0;
};

void skip_profile_and_level(HevcBits& in, int sub_layers) {
  constexpr int profile_bits = 88;
  constexpr int level_bits = 8;
  in.skip(profile_bits + level_bits);
  size_t rest = 0;
  for (int i = 0; i < sub_layers; ++i) {
    if (in.flag()) rest += profile_bits;
    if (in.flag()) rest += level_bits;
  }
  in.skip(rest + (sub_layers > 0 ? 2 * (8 - sub_layers) : 0));
}

void skip_scaling_lists(HevcBits& in) {
  for (int size = 0; size < 4; ++size) {
    for (int matrix = 0; matrix < (size == 3 ? 2 : 6); ++matrix)
      in.skip_numbers(in.flag() ? (size == 0 ? 16 : 64) + (size > 1) : 1);
  }
}

void skip_reference_sets(HevcBits& in, int order_bits) {
  int pictures = 0;  // Of the set before.
  for (int set = 0, sets = in.number(64); set < sets; ++set) {
    if (set > 0 && in.flag()) {  // It is told by how it differs from that.
      in.skip(1);
      in.skip_numbers(1);
      int kept = 0;
      for (int i = 0; i <= pictures; ++i) kept += in.flag() ? 1 : in.bits(1);
      pictures = kept;
      continue;
    }
    pictures = in.number(16);
    pictures += in.number(16);
    for (int i = 0; i < pictures; ++i) {
      in.skip_numbers(1);
      in.skip(1);
    }
  }
  if (in.flag()) in.skip(in.number(32) * (order_bits + 1));  // Long-term pictures.
}

void skip_to_usability(HevcBits& in) {
  in.skip(16 + 4);  // The unit's header, and the number of its video parameter set.
  const int sub_layers = in.bits(3);
  in.skip(1);
  skip_profile_and_level(in, sub_layers);
  in.skip_numbers(1);                 // Its own number.
  if (in.number(3) == 3) in.skip(1);  // The chroma format.
  in.skip_numbers(2);                 // The size,
  if (in.flag()) in.skip_numbers(4);  // its margins,
  in.skip_numbers(2);                 // and the depths.
  const int order_bits = in.number(12) + 4;
  in.skip_numbers(3 * (in.flag() ? sub_layers + 1 : 1));  // Buffers.
  in.skip_numbers(6);                                     // The sizes of blocks.
  const bool scales = in.flag();
  if (scales && in.flag()) skip_scaling_lists(in);
  in.skip(2);
  if (in.flag()) {  // Uncompressed blocks.
    in.skip(8);
    in.skip_numbers(2);
    in.skip(1);
  }
  skip_reference_sets(in, order_bits);
  in.skip(2);
}

std::optional<ColorCodes> color_codes_in(HevcBits in) {
  skip_to_usability(in);
  if (!in.flag()) return std::nullopt;
  if (in.flag() && in.bits(8) == 255) in.skip(32);  // The shape of a pixel.
  if (in.flag()) in.skip(1);                        // Overscan.
  if (!in.flag()) return std::nullopt;
  in.skip(4);  // The video's standard and range.
  if (!in.flag()) return std::nullopt;
  const ColorCodes codes = {in.bits(8), in.bits(8)};
  return in.has_ended() ? std::nullopt : std::optional(codes);
}

}  // namespace

std::optional<ColorCodes> hevc_color_codes(std::string_view configuration) {
  constexpr size_t lists_offset = 23;
  constexpr int sequence_parameters = 33;
  for (std::string_view rest = slice(configuration, lists_offset); !rest.empty();) {
    const int type = byte_at(rest, 0) & 63;
    size_t units = big_endian(rest, 1, 2);
    for (rest = slice(rest, 3); units > 0 && !rest.empty(); --units) {
      const std::string_view unit = slice(rest, 2, big_endian(rest, 0, 2));
      if (type == sequence_parameters) return color_codes_in(HevcBits(unit));
      rest = slice(rest, 2 + unit.size());
    }
  }
  return std::nullopt;
}

}  // namespace detect::io::codec

#include <algorithm>

#include "core/image/bytes.hpp"
#include "core/io/image/stb.hpp"

namespace detect::io::codec {
namespace {

/// Where the packets from `start` on have given `area` pixels, or the input ends.
size_t end_of_runs(InputStream& input, size_t start, size_t area, size_t pixel_bytes) {
  size_t end = start;
  for (size_t pixels = 0; pixels < area && input.holds(end + 1);) {
    const uint8_t packet = byte_at(input.peek(end + 1), end);
    const size_t count = std::min<size_t>((packet & 0x7F) + 1, area - pixels);
    end += 1 + pixel_bytes * (packet & 0x80 ? 1 : count);
    pixels += count;
  }
  return end;
}

}  // namespace

DecodedImage read_tga(InputStream& input, const DecodeOptions& options) {
  constexpr size_t header_size = 18;
  constexpr size_t longest_run = 128;
  const std::string header(input.peek(header_size));
  const Size size =
      checked_size(ImageFormat::tga, little_endian(header, 12, 2), little_endian(header, 14, 2), options);

  const auto bytes_for_bits_at = [&](size_t offset) { return divide_up<size_t>(byte_at(header, offset), 8); };
  const size_t palette = byte_at(header, 1) ? little_endian(header, 5, 2) * bytes_for_bits_at(7) : 0;
  const size_t start = header_size + byte_at(header, 0) + palette;
  const size_t pixel = bytes_for_bits_at(16);
  const size_t area = size.area();
  const bool has_runs = byte_at(header, 2) > 8;
  const size_t shortest = start + (has_runs ? area / longest_run * (1 + pixel) : area * pixel);
  const size_t longest = has_runs ? start + area * (1 + pixel) : shortest;
  check_holds_pixels(ImageFormat::tga, size, input, shortest, options);
  if (!input.holds(start + 1)) fail_too_short(ImageFormat::tga, size);

  reserve_memory(options, size, 4, std::min(longest, input.known_size()) + 4 * area);
  const std::string_view file = input.peek(has_runs ? end_of_runs(input, start, area, pixel) : shortest);
  DecodedImage picture = decode_with_stb(ImageFormat::tga, file, 4 * area, {}, options);
  input.skip(file.size());
  // stb heeds the flag for rows that go upwards, but not the one for rows that go leftwards.
  if (byte_at(header, 17) & 0x10) picture.orientation = 2;
  return picture;
}

}  // namespace detect::io::codec

// Photoshop files, of which stb_image reads the merged picture.
#include "core/image/bytes.hpp"
#include "core/io/image/stb.hpp"
#include "core/io/metadata/photoshop.hpp"

namespace detect::io::codec {
namespace {

/// A channel after the colours is transparency only if the count of layers, which start at `layers`, is
/// negative. Otherwise it is a saved selection or a spot colour, and this gives a copy without those.
std::optional<std::string> without_selections(std::string_view file, size_t layers, Size size) {
  const size_t channels = big_endian(file, 12, 2);
  const size_t length = big_endian(file, layers, 4);
  const bool has_layers = length >= 6 && big_endian(file, layers + 4, 4) >= 2;
  if (channels <= 3 || (has_layers && byte_at(file, layers + 8) >= 0x80)) return std::nullopt;

  const size_t pixels = layers + 4 + length;
  const size_t row_lengths = big_endian(file, pixels, 2) == 1 ? size_t{2} * size.height : 0;  // Of a channel.
  std::string copy(slice(file, 0, pixels + 2 + 3 * row_lengths));
  copy += slice(file, pixels + 2 + channels * row_lengths);
  return copy.replace(12, 2, big_endian_bytes(3, 2));
}

}  // namespace

DecodedImage read_psd(InputStream& input, const DecodeOptions& options) {
  constexpr ImageFormat format = ImageFormat::psd;
  constexpr size_t header_size = 26;
  constexpr uint32_t rgb_mode = 3;
  const std::string header(input.peek(header_size));
  if (header.size() < header_size) fail(ErrorCode::corrupt, "the PSD data ends in its header");
  if (big_endian(header, 4, 2) != 1 || big_endian(header, 22, 2) != 8 ||
      big_endian(header, 24, 2) != rgb_mode) {
    fail(ErrorCode::unsupported, "PSD is supported only as 8-bit RGB; export it as PNG or JPEG");
  }
  const Size size = checked_size(format, big_endian(header, 18, 4), big_endian(header, 14, 4), options);
  // At best, two bytes stand for 128 samples.
  if (!input.holds(3 * size.area() / 64)) fail_too_short(format, size);
  reserve_memory(options, size, 4, 2 * input.known_size() + 4 * size.area());

  const std::string_view file = input.peek_all();
  const size_t after_palette = header_size + 4 + big_endian(file, header_size, 4);
  const std::string_view resources = slice(file, after_palette + 4, big_endian(file, after_palette, 4));
  const auto resource = [&](Resource kind) { return std::string(photoshop_resource(resources, kind)); };
  // The colours lie one after another, so a part of the file is no part of the picture.
  DecodeOptions whole_only = options;
  whole_only.partial = false;
  const std::optional<std::string> plain =
      without_selections(file, after_palette + 4 + resources.size(), size);
  DecodedImage picture = decode_with_stb(format, plain ? std::string_view(*plain) : file, 4 * size.area(),
                                         ColorSpace::from_profile(resource(Resource::profile)), whole_only);
  // Pixels per inch, with 16 fractional bits.
  const std::string density = resource(Resource::resolution);
  picture.metadata = {resource(Resource::exif), resource(Resource::xmp), resource(Resource::iptc),
                      Resolution::from_density(big_endian(density, 0, 4), big_endian(density, 8, 4),
                                               65536 * Resolution::kInch)};
  input.skip(file.size());
  return picture;
}

}  // namespace detect::io::codec

#include <png.h>

#include <bit>
#include <cmath>
#include <format>

#include "core/image/bytes.hpp"
#include "core/io/image/encode.hpp"
#include "core/io/image/reader.hpp"
#include "core/io/metadata/exif.hpp"
#include "core/io/metadata/icc.hpp"
#include "core/io/metadata/photoshop.hpp"

namespace detect::io {
namespace {

using namespace codec;

/// On photographs, higher ones take several times as long to save a few percent.
constexpr int compression_level = 3;

/// PNG has no chunk for IPTC. This is the text that ImageMagick, ExifTool and Exiv2 read.
std::string as_raw_profile(std::string_view name, std::string_view bytes) {
  std::string text = std::format("\n{}\n{:8}", name, bytes.size());
  for (size_t i = 0; i < bytes.size(); ++i) {
    constexpr std::string_view digits = "0123456789abcdef";
    if (i % 36 == 0) text += '\n';
    text += {digits[byte_at(bytes, i) >> 4], digits[byte_at(bytes, i) & 15]};
  }
  return text + '\n';
}

class PngWriter {
 public:
  PngWriter()
      : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_png_error,
                                     [](png_structp, const char*) {})),
        info_(png_create_info_struct(png_)) {}
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;

  template <class Sample>
  std::string write(View<const Sample> image, const Description& description) {
    if (!info_) throw std::bad_alloc();
    std::string file;
    const auto append = [](png_structp png, uint8_t* bytes, size_t count) {
      static_cast<std::string*>(png_get_io_ptr(png))->append(as_text(bytes, count));
    };
    png_set_write_fn(png_, &file, append, [](png_structp) {});
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_benign_errors(png_, 1);  // A profile that libpng finds fault with is left out.
    png_set_option(png_, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
    png_set_compression_level(png_, compression_level);
    png_set_compression_buffer_size(png_, 64 << 10);

    const int type = image.channels == 1   ? PNG_COLOR_TYPE_GRAY
                     : image.channels == 3 ? PNG_COLOR_TYPE_RGB
                                           : PNG_COLOR_TYPE_RGBA;
    png_set_IHDR(png_, info_, image.size.width, image.size.height, 8 * sizeof(Sample), type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    set_color_space(description.space, image.channels == 1);
    if (const std::optional<Resolution>& resolution = description.metadata.resolution) {
      png_set_pHYs(png_, info_, std::lround(resolution->x / Resolution::kInch),
                   std::lround(resolution->y / Resolution::kInch), PNG_RESOLUTION_METER);
    }
    png_write_info(png_, info_);
    write_metadata(description.metadata);

    if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
    for (int y = 0; y < image.size.height; ++y)
      png_write_row(png_, reinterpret_cast<const uint8_t*>(image.row(y)));
    png_write_end(png_, nullptr);
    return file;
  }

 private:
  [[noreturn]] static void throw_png_error(png_structp /*png*/, const char* message) {
    if (lower_case(message).find("memory") != std::string::npos) throw std::bad_alloc();
    fail(ErrorCode::write_failed, "cannot write the picture as PNG: {}", message);
  }

  void set_color_space(const ColorSpace& space, bool is_gray) {
    if (!space.is_from_png_chunks) {
      const std::string profile = profile_for(space, is_gray);
      if (!profile.empty())
        png_set_iCCP(png_, info_, "ICC profile", PNG_COMPRESSION_TYPE_BASE, unsigned_data(profile),
                     profile.size());
      return;
    }
    if (space.transfer == Transfer::srgb) png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
    if (space.transfer == Transfer::gamma) png_set_gAMA(png_, info_, 1 / space.gamma);
    if (space.primaries) {
      const auto& [red, green, blue, white] = *space.primaries;
      png_set_cHRM(png_, info_, white.x, white.y, red.x, red.y, green.x, green.y, blue.x, blue.y);
    }
  }

  void write_metadata(const Metadata& metadata) {
    using namespace std::string_literals;
    if (!metadata.exif.empty()) write_chunk("eXIf", slice(metadata.exif, exif_prefix.size()));
    if (!metadata.xmp.empty()) write_chunk("iTXt", "XML:com.adobe.xmp\0\0\0\0\0"s + metadata.xmp);
    if (!metadata.iptc.empty())
      write_chunk("tEXt", "Raw profile type iptc\0"s +
                              as_raw_profile("iptc", photoshop_resources(Resource::iptc, metadata.iptc)));
  }

  void write_chunk(std::string_view type, std::string_view content) {
    png_write_chunk(png_, unsigned_data(type), unsigned_data(content), content.size());
  }

  png_structp png_;
  png_infop info_;
};

}  // namespace

std::string encode_png(ImageView image, const Description& description) {
  return within_memory([&] { return PngWriter().write(image, description); });
}

std::string encode_png(ImageView16 image, const Description& description) {
  return within_memory([&] { return PngWriter().write(image, description); });
}

}  // namespace detect::io

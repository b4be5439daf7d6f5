#include "core/io/image/pages.hpp"

#include "core/io/image/y4m.hpp"

namespace detect::io::codec {
namespace {

class SinglePage : public Pages {
 public:
  using Read = DecodedImage (*)(InputStream&, const DecodeOptions&);
  SinglePage(InputStream& input, Read reader) : input_(input), read_(reader) {}

  DecodedImage read(size_t /*index*/, const DecodeOptions& options) override {
    return read_(input_, options);
  }

 private:
  InputStream& input_;
  Read read_;
};

DecodedImage read_first_frame(InputStream& input, const DecodeOptions& options) {
  std::optional<DecodedImage> frame = Y4mReader(input, options).next();
  if (!frame) fail(ErrorCode::corrupt, "the Y4M video has no frames");
  return std::move(*frame);
}

bool is_heif(ImageFormat format) {
  return format == ImageFormat::heic || format == ImageFormat::avif;
}

}  // namespace

std::optional<ImageFormat> peek_format(InputStream& input) {
  // No picture is shorter than a PNM's header. Other formats than these two are told by later bytes.
  const std::optional<ImageFormat> format = identify_format(input.peek(8));
  if (format == ImageFormat::pnm || format == ImageFormat::png) return format;
  const std::optional<ImageFormat> sure = identify_format(input.peek(18));
  return sure && !is_heif(*sure) ? sure : identify_format(input.peek(signature_size));
}

ImageFormat required_format(InputStream& input) {
  const std::optional<ImageFormat> format = peek_format(input);
  if (!format) fail(ErrorCode::unsupported, "{}", explain_unsupported(input.peek(signature_size)));
  return *format;
}

std::unique_ptr<Pages> open_pages(ImageFormat format, InputStream& input, const DecodeOptions& options) {
  if (format == ImageFormat::jpeg) return open_jpeg(input);
  if (format == ImageFormat::png) return open_png(input, options);
  if (format == ImageFormat::gif) return open_gif(input, options);
  if (format == ImageFormat::pnm) return std::make_unique<SinglePage>(input, read_pnm);
  if (format == ImageFormat::bmp) return std::make_unique<SinglePage>(input, read_bmp);
  if (format == ImageFormat::tga) return std::make_unique<SinglePage>(input, read_tga);
  if (format == ImageFormat::psd) return std::make_unique<SinglePage>(input, read_psd);
  if (format == ImageFormat::y4m) return std::make_unique<SinglePage>(input, read_first_frame);
#ifdef DETECT_WEBP
  if (format == ImageFormat::webp) return open_webp(input, options);
#endif
#ifdef DETECT_TIFF
  if (format == ImageFormat::tiff) return open_tiff(input, options);
#endif
#ifdef DETECT_HEIF
  if (is_heif(format)) return open_heif(format, input, options);
#endif
#ifdef DETECT_JXL
  if (format == ImageFormat::jxl) return open_jxl(input, options);
#endif
  const std::string library = is_heif(format)              ? "heif"
                              : format == ImageFormat::jxl ? "jxl"
                                                           : lower_case(name_of(format));
  fail(ErrorCode::unsupported,
       "this build cannot read {}; build it with lib{}-dev installed, or convert the file to PNG or JPEG",
       name_of(format), library);
}

DecodedImage read_page(ImageFormat format, Pages& pages, size_t index, const DecodeOptions& options) {
  DecodedImage picture = pages.read(index, options);
  if (!is_heif(format)) turn_upright(picture);
  picture.panorama = Panorama::parse(picture.metadata.xmp);
  picture.wraps = picture.panorama && picture.panorama->is_full_circle();
  if (!options.keep_metadata) picture.metadata = {};
  picture.format = format;
  return picture;
}

}  // namespace detect::io::codec

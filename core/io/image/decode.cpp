#include "core/io/image/decode.hpp"

#include "core/io/image/pages.hpp"

namespace detect::io {

DecodedImage decode_picture(InputStream& input, const DecodeOptions& options) {
  return codec::within_memory([&] {
    input.limit_to(max_picture_bytes);
    const ImageFormat format = codec::required_format(input);
    const std::unique_ptr<codec::Pages> pages = codec::open_pages(format, input, options);
    DecodedImage picture = codec::read_page(format, *pages, 0, options);
    if (pages->contents.count > 1) picture.warnings.emplace_back("only the first page or frame was read");
    return picture;
  });
}

DecodedImage decode_picture(const std::filesystem::path& path, const DecodeOptions& options) {
  InputStream input = InputStream::open(path);
  return decode_picture(input, options);
}

}  // namespace detect::io

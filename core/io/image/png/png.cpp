// A PNG that is not animated.
#include <algorithm>

#include "core/io/image/png/png_file.hpp"

namespace detect::io::codec {
namespace {

class StillPng : public Pages {
 public:
  StillPng(InputStream& input, const DecodeOptions& options) : input_(input), file_(input, options) {
    file_.read_header();
  }
  const PngFile& file() const { return file_; }

  DecodedImage read(size_t /*index*/, const DecodeOptions& options) override {
    const PixelLayout layout = file_.layout();
    // The input's buffer doubles as it fills. On standard input, other files may make up most of the bytes.
    const size_t file_bytes = std::min<size_t>(input_.known_size(), 9 * layout.size.area() + (1 << 20));
    PictureBuilder builder(layout, 2 * file_bytes + file_.scratch(), options);
    builder.put_missing_rows(file_.read_rows([&](int y, const void* row) {
      layout.is_deep ? builder.put_row(y, static_cast<const uint16_t*>(row))
                     : builder.put_row(y, static_cast<const uint8_t*>(row));
    }));
    file_.read_end();

    DecodedImage picture = builder.finish();
    picture.orientation = file_.layout().orientation;
    picture.metadata = std::move(file_.metadata);
    picture.warnings = std::move(file_.warnings);
    return picture;
  }

  size_t unread_length() override { return file_.position(); }

 private:
  InputStream& input_;
  PngFile file_;
};

}  // namespace

std::unique_ptr<Pages> open_png(InputStream& input, const DecodeOptions& options) {
  auto still = std::make_unique<StillPng>(input, options);
  if (still->file().is_animated()) {
    if (auto animation = open_apng(input, still->file(), options)) return animation;
  }
  return still;
}

}  // namespace detect::io::codec

// Animated PNG. libpng checks its chunks but does not know them, so each frame is handed to it as a plain
// PNG.
#include <algorithm>
#include <format>

#include "core/image/bytes.hpp"
#include "core/io/image/canvas.hpp"
#include "core/io/image/png/png_file.hpp"

namespace detect::io::codec {
namespace {

constexpr size_t png_size_offset = 16;
constexpr size_t png_header_size = 33;

/// With no checksum.
std::string plain_chunk(std::string_view type, std::string_view content) {
  return big_endian_bytes(content.size(), 4).append(type).append(content).append(4, '\0');
}

struct ApngFrame {
  Placement placement;
  std::string pixels;  ///< As they are compressed.
  int milliseconds = 0;
};

/// What the chunks of a file say.
struct Animation {
  Size size;
  std::string palette;  ///< The PLTE and tRNS chunks.
  std::vector<ApngFrame> frames;
  AnimationInfo info = {.format = ImageFormat::png};
  size_t promised = 0;  ///< How many frames there should be.

  void add_chunk(std::string_view type, std::string_view content) {
    if (type == "acTL") {
      promised = big_endian(content, 0, 4);
      info.play_count = static_cast<int>(std::min<uint32_t>(big_endian(content, 4, 4), INT32_MAX));
    }
    if ((type == "PLTE" || type == "tRNS") && palette.size() + content.size() < 2048)
      palette += plain_chunk(type, content);
    if (frames.size() > max_pages + 1) return;
    if (type == "fcTL") frames.push_back({placement_of(content), {}, milliseconds_of(content)});
    if (type == "IDAT" && frames.empty()) {
      // A picture for viewers that know no animation. It is not one of the frames, but people see it too.
      frames.push_back({{whole(size), false, Disposal::clear}});
      ++promised;
      info.has_fallback_frame = true;
    }
    if (type == "IDAT") frames.front().pixels += content;
    if (type == "fdAT" && !frames.empty()) frames.back().pixels += slice(content, 4);
  }

  static int milliseconds_of(std::string_view control) {
    const uint32_t in_a_second = big_endian(control, 22, 2);
    return static_cast<int>(1000 * big_endian(control, 20, 2) / (in_a_second == 0 ? 100 : in_a_second));
  }

  Placement placement_of(std::string_view control) const {
    const auto field = [&](size_t offset) {
      return static_cast<int>(std::min(big_endian(control, offset, 4), 1U << 29));
    };
    const Rect place = {field(12), field(16), field(4), field(8)};
    if (place.size().empty() || intersect(place, whole(size)) != place)
      fail(ErrorCode::corrupt, "a PNG frame lies outside its canvas");
    const int disposal = byte_at(control, 24);
    return {place, byte_at(control, 25) == 1,
            disposal == 1   ? Disposal::clear
            : disposal == 2 ? Disposal::restore
                            : Disposal::keep};
  }
};

template <class Sample>
class ApngPages : public Pages {
 public:
  ApngPages(Animation animation, PixelLayout layout, std::string header, const PngFile& survey)
      : animation_(std::move(animation)),
        layout_(std::move(layout)),
        header_(std::move(header)),
        metadata_(survey.metadata),
        warnings_(survey.warnings),
        length_(survey.position()),
        canvas_(layout_.size) {
    contents.count = animation_.frames.size();
    contents.animation = animation_.info;
    contents.pixels = layout_.size.area() * std::ssize(animation_.frames);
    if (contents.count < animation_.promised) {
      contents.loss =
          std::format("the PNG data ends after {} of {} frames", contents.count, animation_.promised);
      warnings_.clear();
    }
  }

  DecodedImage read(size_t index, const DecodeOptions& options) override {
    const ApngFrame frame = std::move(animation_.frames.at(index));
    const Size size = frame.placement.place.size();
    header_.replace(png_size_offset, 8, big_endian_bytes(size.width, 4) + big_endian_bytes(size.height, 4));
    InputStream input =
        InputStream::from_memory(header_ + animation_.palette + plain_chunk("IDAT", frame.pixels));
    PngFile file(input, options);
    file.read_as_frame();
    file.read_header();

    PictureBuilder builder(layout_, canvas_.bytes() + file.scratch() + 3 * length_, options);
    canvas_.begin_frame(frame.placement);
    try {
      file.read_rows([&](int y, const void* row) { canvas_.draw_row(y, static_cast<const Sample*>(row)); });
    } catch (const Error& error) {
      if (error.code() != ErrorCode::corrupt) throw;
      file.warnings = {accept_loss(error.what(), index > 0, options)};
    }
    builder.put_rows(canvas_.view());
    DecodedImage picture = builder.finish();
    picture.metadata = metadata_;
    picture.milliseconds = shown_milliseconds(frame.milliseconds);
    picture.warnings = file.warnings.empty() && index + 1 == contents.count ? warnings_ : file.warnings;
    return picture;
  }

  size_t unread_length() override { return length_; }

 private:
  Animation animation_;
  PixelLayout layout_;
  std::string header_;
  Metadata metadata_;
  std::vector<std::string> warnings_;  ///< About the file as a whole. The last frame gets them.
  size_t length_;
  Canvas<Sample> canvas_;
};

}  // namespace

std::unique_ptr<Pages> open_apng(InputStream& input, const PngFile& still, const DecodeOptions& options) {
  PixelLayout layout = still.layout();
  Animation animation{layout.size};
  PngFile survey(input, options);
  survey.divert_frames([&](auto type, auto content) { animation.add_chunk(type, content); });
  try {
    survey.read_header();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::corrupt) throw;
    return nullptr;  // The damage is in or before the first picture, which is all that there can be.
  }
  survey.read_end();
  if (animation.frames.back().pixels.empty()) animation.frames.pop_back();
  if (animation.frames.empty()) return nullptr;

  layout.channels = 4;
  layout.orientation = survey.layout().orientation;
  const std::string header(input.peek(png_header_size));
  if (layout.is_deep)
    return std::make_unique<ApngPages<uint16_t>>(std::move(animation), layout, header, survey);
  return std::make_unique<ApngPages<uint8_t>>(std::move(animation), layout, header, survey);
}

}  // namespace detect::io::codec

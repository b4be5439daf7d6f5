// WebP, through the demuxer: the plain decoder refuses animations and knows no Exif, and the one for
// animations can neither go on to a cut frame nor keep to a memory budget.
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>

#include "core/image/bytes.hpp"
#include "core/io/image/canvas.hpp"
#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"
#include "core/io/metadata/exif.hpp"

namespace detect::io::codec {
namespace {

/// Returns how many rows `data` gives.
int decode_webp_rows(std::string_view data, View<uint8_t> target) {
  const size_t bytes = target.size.height * target.stride;
  const Owned<WebPIDecoder> decoder(WebPINewRGB(target.channels == 4 ? MODE_RGBA : MODE_RGB, target.data,
                                                bytes, static_cast<int>(target.stride)),
                                    WebPIDelete);
  const VP8StatusCode status =
      decoder ? WebPIUpdate(decoder.get(), unsigned_data(data), data.size()) : VP8_STATUS_OUT_OF_MEMORY;
  if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
  if (status == VP8_STATUS_OK) return target.size.height;
  int rows = 0;
  WebPIDecGetRGB(decoder.get(), &rows, nullptr, nullptr, nullptr);
  return std::min(rows, target.size.height - 1);
}

/// A flat picture can end in many zeros, but then it needs all of them. Those in place of lost data run on
/// unused.
std::string_view without_zero_tail(std::string_view data, View<uint8_t> scratch) {
  const size_t zeros = zeros_at_end(data);
  if (zeros < 64 || decode_webp_rows(data.substr(0, data.size() - zeros / 4), scratch) < scratch.size.height)
    return data;
  return data.substr(0, data.size() - zeros);
}

/// Up to the end of the last chunk that starts before the zeros at the end.
std::string_view without_zero_chunks(std::string_view file) {
  const size_t data_end = file.size() - zeros_at_end(file);
  size_t end = 12;
  while (end < data_end) end += 8 + (size_t{little_endian(file, end + 4, 4)} + 1) / 2 * 2;
  return file.substr(0, end);
}

class WebpPages : public Pages {
 public:
  WebpPages(InputStream& input, const DecodeOptions& options)
      : length_(size_t{8} + little_endian(input.peek(8), 4, 4)) {
    const std::string_view header = input.peek(std::min(length_, signature_size));
    WebPBitstreamFeatures features;
    const VP8StatusCode status = WebPGetFeatures(unsigned_data(header), header.size(), &features);
    if (status == VP8_STATUS_NOT_ENOUGH_DATA) fail(ErrorCode::corrupt, "the WebP data ends in its header");
    if (status != VP8_STATUS_OK) fail(ErrorCode::corrupt, "the WebP header is damaged");
    layout_.size = checked_size(ImageFormat::webp, features.width, features.height, options);
    layout_.channels = features.has_alpha || features.has_animation ? 4 : 3;
    if (features.has_animation) canvas_.emplace(layout_.size);

    const std::string_view file = input.peek(length_);
    // The demuxer gives up the whole file for zeros in place of a chunk, or of a frame's header.
    demux(without_zero_chunks(file));
    if (!demuxer_) demux(file.substr(0, file.size() - zeros_at_end(file)));
    contents.count = demuxer_ ? WebPDemuxGetI(demuxer_.get(), WEBP_FF_FRAME_COUNT) : 0;
    if (contents.count == 0) fail(ErrorCode::corrupt, "{}", damage());
    contents.pixels = layout_.size.area() * static_cast<int64_t>(contents.count);
    if (canvas_ && is_cut_ && frame_at(contents.count - 1).complete)
      contents.loss = "the WebP data ends before its last frame";

    if (canvas_) contents.animation = get_animation_info();
    layout_.space = ColorSpace::from_profile(chunk("ICCP"));
    layout_.orientation = exif_orientation(chunk("EXIF"));
  }

  DecodedImage read(size_t index, const DecodeOptions& options) override {
    const WebPIterator frame = frame_at(index);
    const Rect place{frame.x_offset, frame.y_offset, frame.width, frame.height};
    if (place.size().empty() || (!frame.complete && !options.partial))
      fail(ErrorCode::corrupt, "{}", damage());
    if (intersect(place, whole(layout_.size)) != place)
      fail(ErrorCode::corrupt, "the WebP frame lies outside its canvas");
    if (index == 0) check_frame_fills_canvas(ImageFormat::webp, place.size(), layout_.size);

    // The lossless decoder has a picture of its own beside ours.
    PictureBuilder builder(
        layout_, length_ + (4 + layout_.channels) * place.size().area() + (canvas_ ? canvas_->bytes() : 0),
        options);
    std::vector<std::string>& warnings = builder.picture().warnings;
    Image pixels(place.size(), layout_.channels);
    const int rows = decode_webp_rows(
        without_zero_tail(as_text(frame.fragment.bytes, frame.fragment.size), pixels.view()), pixels.view());
    if (rows < place.height) {
      warnings = {accept_loss(damage(), rows > 0 || index > 0, options)};
    } else if (is_cut_ && !canvas_) {
      warnings = {"the WebP file is cut after its picture"};
    }

    if (canvas_) {
      builder.picture().milliseconds = shown_milliseconds(frame.duration);
      canvas_->begin_frame(
          {place, frame.blend_method == WEBP_MUX_BLEND,
           frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND ? Disposal::clear : Disposal::keep});
      for (int y = 0; y < rows; ++y) canvas_->draw_row(y, pixels.row(y));
      builder.put_rows(canvas_->view());
    } else {
      builder.put_rows(pixels.view().crop({0, 0, place.width, rows}));
      builder.put_missing_rows(rows);
    }
    builder.picture().metadata = {std::string(chunk("EXIF")), std::string(chunk("XMP "))};
    builder.picture().is_lossless = as_text(frame.fragment.bytes, frame.fragment.size).starts_with("VP8L");
    return builder.finish();
  }

  size_t unread_length() override { return length_; }

 private:
  void demux(std::string_view file) {
    is_cut_ = file.size() < length_;
    const WebPData data{unsigned_data(file), file.size()};
    WebPDemuxState state = WEBP_DEMUX_PARSING_HEADER;
    demuxer_.reset(WebPDemuxPartial(&data, &state));
  }

  AnimationInfo get_animation_info() const {
    constexpr int kLosslessFormat = 2;
    const WebPData first_frame = frame_at(0).fragment;
    WebPBitstreamFeatures features{};
    WebPGetFeatures(first_frame.bytes, first_frame.size, &features);
    return {.format = ImageFormat::webp,
            .play_count = static_cast<int>(WebPDemuxGetI(demuxer_.get(), WEBP_FF_LOOP_COUNT)),
            .is_lossless = features.format == kLosslessFormat};
  }

  std::string damage() const {
    return is_cut_ ? "the WebP data ends before the picture does" : "the WebP data is damaged";
  }

  // What the demuxer's iterators point to lasts as long as the input's bytes do.
  WebPIterator frame_at(size_t index) const {
    WebPIterator frame{};
    WebPDemuxGetFrame(demuxer_.get(), static_cast<int>(index + 1), &frame);
    WebPDemuxReleaseIterator(&frame);
    return frame;
  }

  std::string_view chunk(std::string_view name) const {
    WebPChunkIterator found{};
    const Owned<WebPChunkIterator> cleanup(&found, WebPDemuxReleaseChunkIterator);
    WebPDemuxGetChunk(demuxer_.get(), name.data(), 1, &found);
    return as_text(found.chunk.bytes, found.chunk.size);
  }

  size_t length_;
  bool is_cut_ = false;
  PixelLayout layout_;
  Owned<WebPDemuxer> demuxer_{nullptr, WebPDemuxDelete};
  std::optional<Canvas<uint8_t>> canvas_;  ///< Only for an animation.
};

}  // namespace

std::unique_ptr<Pages> open_webp(InputStream& input, const DecodeOptions& options) {
  return std::make_unique<WebpPages>(input, options);
}

}  // namespace detect::io::codec

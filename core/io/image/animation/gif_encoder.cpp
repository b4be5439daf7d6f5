#include <gif_lib.h>

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/owned.hpp"
#include "core/image/bytes.hpp"
#include "core/io/image/animation/animation_encoder.hpp"
#include "core/io/image/animation/palette.hpp"
#include "core/io/metadata/icc.hpp"

namespace detect::io {
namespace {

constexpr int kGifPaletteSize = 256;

/// RGBA in which each pixel is opaque, or all zeros.
Image to_binary_alpha(const Image& image) {
  if (image.size().empty()) return {};
  Image result(image.size(), 4);
  const int channels = image.channels();
  const uint8_t* pixel = image.row(0);
  uint8_t* out = result.row(0);
  for (int64_t i = 0; i < image.size().area(); ++i, pixel += channels, out += 4) {
    const bool is_opaque = channels < 4 || pixel[3] >= 128;
    for (int c = 0; c < 3; ++c) out[c] = is_opaque ? pixel[channels == 1 ? 0 : c] : 0;
    out[3] = is_opaque ? 255 : 0;
  }
  return result;
}

uint32_t load_pixel(const Image& rgba, int x, int y) {
  uint32_t pixel = 0;
  std::memcpy(&pixel, rgba.row(y) + 4 * x, 4);
  return pixel;
}

bool clears_any_pixel(const Image& previous, const Image& current) {
  for (size_t i = 3; i < current.samples().size(); i += 4) {
    if (current.samples()[i] < previous.samples()[i]) return true;
  }
  return false;
}

struct IndexedRegion {
  std::vector<codec::PaletteEntry> palette;
  int transparent_index = NO_TRANSPARENT_COLOR;
  Image indices;
};

/// Pixels that `canvas` already has become transparent. `canvas` is empty if it is clear. Some viewers
/// dispose of a frame to transparency only if it has a transparent index, which `reserves_transparency`
/// ensures.
IndexedRegion index_region(const AnimationFrame& frame, const Image& canvas, const Rect& region,
                           bool reserves_transparency) {
  // The source's colors have priority over those of a blur, but not over a box of a distant color.
  constexpr double kSourceWeight = 1000;
  std::vector<codec::WeightedColor> colors;
  std::unordered_map<uint32_t, int> index_by_pixel;
  std::vector<int> color_indices;
  for (int y = region.y; y < region.bottom(); ++y) {
    for (int x = region.x; x < region.right(); ++x) {
      const uint32_t pixel = load_pixel(frame.color, x, y);
      if (pixel == (canvas.size().empty() ? 0 : load_pixel(canvas, x, y))) {
        color_indices.push_back(-1);
        continue;
      }
      const auto [entry, is_new] = index_by_pixel.try_emplace(pixel, static_cast<int>(colors.size()));
      const uint8_t* rgb = frame.color.row(y) + 4 * x;
      if (is_new) colors.push_back({{rgb[0], rgb[1], rgb[2]}});
      const bool is_source =
          !frame.source_color.size().empty() && pixel == load_pixel(frame.source_color, x, y);
      colors[entry->second].weight += is_source ? kSourceWeight : 1;
      color_indices.push_back(entry->second);
    }
  }
  const bool has_transparency = reserves_transparency || std::ranges::contains(color_indices, -1);
  IndexedRegion result = {
      .palette = codec::select_palette(colors, kGifPaletteSize - (has_transparency ? 1 : 0)),
      .indices = Image(region.size())};
  if (has_transparency) {
    result.transparent_index = static_cast<int>(result.palette.size());
    result.palette.emplace_back();
  }
  std::ranges::transform(color_indices, result.indices.row(0), [&](int index) {
    return static_cast<uint8_t>(index < 0 ? result.transparent_index : colors[index].palette_index);
  });
  return result;
}

/// A frame is written when the next one arrives, since only its disposal can make a pixel transparent again.
class GifEncoder : public AnimationEncoder {
 public:
  GifEncoder(const AnimationInfo& info, Description description)
      : play_count_(info.play_count), description_(std::move(description)) {}

  void add_frame(AnimationFrame frame) override {
    frame.color = to_binary_alpha(frame.color);
    frame.source_color = to_binary_alpha(frame.source_color);
    gif_ ? write_pending_frame(clears_any_pixel(pending_.color, frame.color))
         : write_header(frame.color.size());
    pending_ = std::move(frame);
  }

  std::string finish() override {
    write_pending_frame(false);
    gif_.reset();  // Writes the trailer.
    return std::move(file_);
  }

 private:
  void check_status(int status) const {
    if (status != GIF_OK) fail(ErrorCode::write_failed, "cannot encode GIF: {}", GifErrorString(gif_->Error));
  }

  void write_header(Size size) {
    if (std::max(size.width, size.height) > UINT16_MAX)
      fail(ErrorCode::too_large, "a side of a GIF is at most {} pixels; write PNG", UINT16_MAX);
    const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
      static_cast<std::string*>(gif->UserData)->append(as_text(bytes, count));
      return count;
    };
    gif_.reset(EGifOpen(&file_, append, nullptr));
    if (!gif_) throw std::bad_alloc();
    EGifSetGifVersion(gif_.get(), true);
    check_status(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));
    // The extension counts the repetitions after the first play.
    if (play_count_ != 1)
      write_extension("NETSCAPE2.0",
                      '\1' + little_endian_bytes(std::clamp(play_count_ - 1, 0, UINT16_MAX), 2));
    if (const std::string profile = codec::profile_for(description_.space, false); !profile.empty())
      write_extension("ICCRGBG1012", profile);
  }

  void write_extension(std::string_view application, std::string_view content) {
    const auto write_block = [&](std::string_view block) {
      check_status(EGifPutExtensionBlock(gif_.get(), static_cast<int>(block.size()), unsigned_data(block)));
    };
    check_status(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    write_block(application);
    for (size_t offset = 0; offset < content.size(); offset += UINT8_MAX)
      write_block(content.substr(offset, UINT8_MAX));
    check_status(EGifPutExtensionTrailer(gif_.get()));
  }

  void write_pending_frame(bool clears_canvas) {
    const Rect region =
        clears_canvas ? whole(pending_.color.size()) : find_changed_region(canvas_, pending_.color);
    IndexedRegion indexed = index_region(pending_, canvas_, region, clears_canvas);

    // Delays are in centiseconds, and their rounding errors must not add up. Viewers slow down those below 2.
    elapsed_milliseconds_ += pending_.milliseconds;
    const int64_t delay =
        std::clamp<int64_t>((elapsed_milliseconds_ + 5) / 10 - elapsed_centiseconds_, 2, UINT16_MAX);
    elapsed_centiseconds_ += delay;
    const GraphicsControlBlock control = {.DisposalMode = clears_canvas ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                          .DelayTime = static_cast<int>(delay),
                                          .TransparentColor = indexed.transparent_index};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check_status(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    std::array<GifColorType, kGifPaletteSize> entries{};
    std::ranges::transform(indexed.palette, entries.begin(), [](const codec::PaletteEntry& rgb) {
      return GifColorType{rgb[0], rgb[1], rgb[2]};
    });
    const int bit_count = GifBitSize(static_cast<int>(indexed.palette.size()));
    const ColorMapObject color_map = {1 << bit_count, bit_count, false, entries.data()};
    check_status(
        EGifPutImageDesc(gif_.get(), region.x, region.y, region.width, region.height, false, &color_map));
    for (int y = 0; y < region.height; ++y)
      check_status(EGifPutLine(gif_.get(), indexed.indices.row(y), region.width));
    canvas_ = clears_canvas ? Image() : std::move(pending_.color);
  }

  int play_count_;
  Description description_;
  std::string file_;
  Owned<GifFileType> gif_{nullptr, [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }};
  AnimationFrame pending_;
  Image canvas_;  ///< The frame that a viewer shows before `pending_`. It is empty if that is clear.
  int64_t elapsed_milliseconds_ = 0;
  int64_t elapsed_centiseconds_ = 0;
};

}  // namespace

std::unique_ptr<AnimationEncoder> make_gif_encoder(const AnimationInfo& info, Description description) {
  return std::make_unique<GifEncoder>(info, std::move(description));
}

}  // namespace detect::io

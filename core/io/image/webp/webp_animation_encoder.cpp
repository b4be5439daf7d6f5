// Each frame is encoded as a still image, whose chunks go into an ANMF chunk. `WebPAnimEncoder` would merge
// equal frames, and the records' frame indices would no longer fit the copy.
#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/image/bytes.hpp"
#include "core/io/image/animation/animation_encoder.hpp"

namespace detect::io {
namespace {

class WebpAnimationEncoder : public AnimationEncoder {
 public:
  WebpAnimationEncoder(const AnimationInfo& info, Description description, std::optional<int> quality)
      : play_count_(info.play_count),
        description_(std::move(description)),
        quality_(!quality && info.is_lossless ? 100 : quality) {}

  void add_frame(AnimationFrame frame) override {
    Rect region = find_changed_region(previous_, frame.color);
    // Offsets are stored in units of two pixels.
    region = {region.x & ~1, region.y & ~1, region.width + region.x % 2, region.height + region.y % 2};
    const std::string still =
        encode_webp(frame.color.view().crop(region), std::exchange(description_, {}), quality_);
    previous_ = std::move(frame.color);

    constexpr int kMaxMilliseconds = (1 << 24) - 1;
    constexpr char kNoBlending = 2;
    std::string content;
    for (const int value : {region.x / 2, region.y / 2, region.width - 1, region.height - 1,
                            std::min(frame.milliseconds, kMaxMilliseconds)})
      content += little_endian_bytes(value, 3);
    content += kNoBlending;
    for (std::string_view rest = slice(still, 12); !rest.empty();) {
      const std::string_view chunk = rest.substr(0, 8 + round_up<size_t>(little_endian(rest, 4, 4), 2));
      rest.remove_prefix(chunk.size());
      if (chunk.starts_with("VP8X")) {
        features_ |= byte_at(chunk, 8);
      } else if (chunk.starts_with("ICCP")) {
        profile_ = chunk;
      } else {
        (chunk.starts_with("VP8") || chunk.starts_with("ALPH") ? content : metadata_) += chunk;
      }
    }
    frames_ += riff_chunk("ANMF", content);
    constexpr size_t kMaxFrameBytes = 4'000'000'000;  // RIFF has 32-bit lengths.
    if (frames_.size() > kMaxFrameBytes)
      fail(ErrorCode::too_large, "a WebP file has at most {} bytes; write a video", kMaxFrameBytes);
  }

  std::string finish() override {
    const std::string header = little_endian_bytes(features_, 4) +
                               little_endian_bytes(previous_.width() - 1, 3) +
                               little_endian_bytes(previous_.height() - 1, 3);
    const std::string background_color(4, '\0');
    const std::string parameters =
        background_color + little_endian_bytes(std::min(play_count_, UINT16_MAX), 2);
    return riff_chunk("RIFF", "WEBP" + riff_chunk("VP8X", header) + profile_ +
                                  riff_chunk("ANIM", parameters) + frames_ + metadata_);
  }

 private:
  static constexpr int kAnimationFeature = 2;

  int play_count_;
  Description description_;
  std::optional<int> quality_;
  Image previous_;
  int features_ = kAnimationFeature;
  std::string profile_;
  std::string frames_;
  std::string metadata_;
};

}  // namespace

std::unique_ptr<AnimationEncoder> make_webp_encoder(const AnimationInfo& info, Description description,
                                                    std::optional<int> quality) {
  return std::make_unique<WebpAnimationEncoder>(info, std::move(description), quality);
}

}  // namespace detect::io

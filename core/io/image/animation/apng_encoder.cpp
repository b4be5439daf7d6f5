// libpng writes no APNG, so each frame is encoded as a still image, whose chunks are then rearranged.
#include <algorithm>
#include <utility>

#include "core/base/hash.hpp"
#include "core/image/bytes.hpp"
#include "core/io/image/animation/animation_encoder.hpp"

namespace detect::io {
namespace {

std::string make_png_chunk(std::string_view type, std::string_view content) {
  const std::string body = std::string(type).append(content);
  return big_endian_bytes(content.size(), 4) + body + big_endian_bytes(hash_of(body), 4);
}

class ApngEncoder : public AnimationEncoder {
 public:
  ApngEncoder(const AnimationInfo& info, Description description)
      : info_(info), description_(std::move(description)) {}

  void add_frame(AnimationFrame frame) override {
    const bool is_first = header_.empty();
    const bool is_deep = !frame.deep.size().empty();
    const Rect region = is_deep ? find_changed_region(previous_.deep, frame.deep)
                                : find_changed_region(previous_.color, frame.color);
    const Description description = std::exchange(description_, {});
    const std::string still = is_deep ? encode_png(frame.deep.view().crop(region), description)
                                      : encode_png(frame.color.view().crop(region), description);
    if (!is_first || !info_.has_fallback_frame) {
      append_frame_control(region, frame.milliseconds);
      previous_ = std::move(frame);
    }
    constexpr size_t kSignatureSize = 8;
    constexpr size_t kChunkOverhead = 12;
    if (is_first) header_ = still.substr(0, kSignatureSize);
    for (std::string_view rest = slice(still, kSignatureSize); !rest.empty();) {
      const std::string_view chunk = rest.substr(0, kChunkOverhead + big_endian(rest, 0, 4));
      const std::string_view type = chunk.substr(4, 4);
      rest.remove_prefix(chunk.size());
      if (type == "IDAT") {
        frames_ += is_first ? std::string(chunk)
                            : make_numbered_chunk("fdAT", chunk.substr(8, chunk.size() - kChunkOverhead));
      } else if (is_first && type != "IEND") {
        header_ += chunk;
      }
    }
  }

  std::string finish() override {
    if (frame_count_ > 0) {
      header_ +=
          make_png_chunk("acTL", big_endian_bytes(frame_count_, 4) + big_endian_bytes(info_.play_count, 4));
    }
    return header_ + frames_ + make_png_chunk("IEND", "");
  }

 private:
  std::string make_numbered_chunk(std::string_view type, std::string_view content) {
    return make_png_chunk(type, big_endian_bytes(sequence_number_++, 4).append(content));
  }

  void append_frame_control(const Rect& region, int milliseconds) {
    std::string fields;
    for (const int value : {region.width, region.height, region.x, region.y})
      fields += big_endian_bytes(value, 4);
    // The delay is a fraction of two 16-bit numbers.
    const int unit = milliseconds <= UINT16_MAX ? 1 : 1000;
    fields +=
        big_endian_bytes(std::min(milliseconds / unit, UINT16_MAX), 2) + big_endian_bytes(1000 / unit, 2);
    fields.append(2, '\0');  // APNG_DISPOSE_OP_NONE and APNG_BLEND_OP_SOURCE.
    frames_ += make_numbered_chunk("fcTL", fields);
    ++frame_count_;
  }

  AnimationInfo info_;
  Description description_;
  AnimationFrame previous_;
  std::string header_;
  std::string frames_;
  int frame_count_ = 0;
  int sequence_number_ = 0;
};

}  // namespace

std::unique_ptr<AnimationEncoder> make_apng_encoder(const AnimationInfo& info, Description description) {
  return std::make_unique<ApngEncoder>(info, std::move(description));
}

}  // namespace detect::io

// A frame as a video stores it: planes of luma and chroma. A video that is written from these has the colors
// of its source, since they never pass through RGB.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/image/image.hpp"

namespace detect::io {

struct DecodedImage;

struct Ratio {
  int numerator = 1;
  int denominator = 1;

  double value() const { return 1.0 * numerator / denominator; }
};

struct PlaneLayout {
  int count = 3;    ///< 1 is luma alone.
  int shift_x = 1;  ///< Of a luma position, to that of its chroma.
  int shift_y = 1;
  int depth = 8;

  Size get_plane_size(int plane, Size luma) const {
    return plane == 0 ? luma
                      : Size{divide_up(luma.width, 1 << shift_x), divide_up(luma.height, 1 << shift_y)};
  }
  bool operator==(const PlaneLayout&) const = default;
};

/// What the samples mean. The numbers are the code points of ITU-T H.273.
struct VideoColors {
  static constexpr int kBt709 = 1;
  static constexpr int kUnspecified = 2;
  static constexpr int kPq = 16;
  static constexpr int kHlg = 18;
  /// Where between the luma samples those of the chroma sit, counted as FFmpeg does.
  enum Siting { unspecified, left, center, top_left };

  int primaries = kUnspecified;
  int transfer = kUnspecified;
  int matrix = kUnspecified;
  bool is_full_range = false;
  Siting siting = unspecified;

  bool is_hdr() const { return transfer == kPq || transfer == kHlg; }
  int get_black_level(int plane_index, int depth) const {
    return (plane_index > 0 ? 128 : is_full_range ? 0 : 16) << (depth - 8);
  }
  /// The difference between the nominal maximum and minimum of a plane's samples.
  int get_nominal_range(int plane_index, int depth) const {
    return is_full_range ? (1 << depth) - 1 : (plane_index == 0 ? 219 : 224) << (depth - 8);
  }
};

enum class FieldOrder { progressive, top_first, bottom_first };

/// When a frame is shown.
struct Timing {
  Ratio rate;         ///< The average, in frames per second.
  Ratio time_base;    ///< In seconds.
  int64_t start = 0;  ///< In units of `time_base`, as is `duration`.
  int64_t duration = 1;

  /// For a page, or a frame of an animation.
  static Timing in_milliseconds(int64_t start, int duration) {
    return {{1000, duration}, {1, 1000}, start, duration};
  }
  double seconds() const { return static_cast<double>(start) * time_base.value(); }
};

/// Of an upright frame.
struct FrameGeometry {
  Size size;
  Ratio pixel_aspect;
  Size display_size;
};

/// What is known of a whole video file before its first frame is written.
struct StreamSummary {
  std::optional<FrameGeometry> largest_frame;
  Ratio constant_rate;                     ///< For a format without timestamps.
  std::vector<std::string> extra_content;  ///< The names of what `PassthroughStreams` has, such as "audio".
};

/// What a video file has besides its frames, such as audio.
struct PassthroughStreams;

struct VideoFrame {
  /// With 8 bits, or with more in the lower end of 16.
  using Planes = std::variant<std::vector<Image>, std::vector<Image16>>;

  Planes planes;  ///< Upright. Luma, Cb and Cr.
  PlaneLayout layout;
  VideoColors colors;
  Ratio pixel_aspect;
  Size
      display_size;  ///< The size that boxes are measured in. Unless pixels are square, it is not the luma's.
  FieldOrder field_order = FieldOrder::progressive;
  Timing timing;
  // These two are null unless FFmpeg has read the frame.
  std::shared_ptr<const PassthroughStreams> passthrough;
  std::shared_ptr<const StreamSummary> summary;
  bool wraps = false;  ///< As in `DecodedImage`.

  Size size() const;
  int get_black_level(int plane_index) const;
};

/// The weights of red and blue in the luma of an upright frame of `size`.
std::pair<float, float> get_luma_weights(const VideoColors& colors, Size size);

/// Between a frame's samples and red, green and blue from 0 to 1.
class ColorMatrix {
 public:
  using Triple = std::array<float, 3>;

  ColorMatrix(const VideoColors& colors, int depth, Size size);
  explicit ColorMatrix(const VideoFrame& frame)
      : ColorMatrix(frame.colors, frame.layout.depth, frame.size()) {}
  Triple to_rgb(const Triple& samples) const;
  Triple to_samples(const Triple& rgb) const;

 private:
  float red_weight_;  ///< In the luma, as is the next.
  float blue_weight_;
  Triple black_levels_;
  Triple nominal_ranges_;
};

/// Blends one plane with black by `alpha`, which has the luma's size and depth.
template <class Sample>
void composite_over_black(View<Sample> plane, int plane_index, View<const Sample> alpha,
                          const PlaneLayout& layout, const VideoColors& colors);

/// Fills in `color` and `space` from `video`.
void add_color(DecodedImage& image);

}  // namespace detect::io

// Gaussian pyramids, scaling, convolution and Harris corners. Errors and threads are as in detect.hpp.
#pragma once

#include "detect/detect.hpp"

namespace detect::v1 {

enum class Layout {
  interleaved,  ///< NHWC: a pixel's channels stand together.
  planar,       ///< NCHW: each channel is a plane of its own.
};

/// One borrowed image, or a batch. Each plane or image starts `height` rows after the one before.
template <class Sample>
struct Images {
  Sample* data = nullptr;
  int width = 0;
  int height = 0;
  int channels = 1;
  int count = 1;
  Layout layout = Layout::interleaved;
  std::ptrdiff_t stride = 0;  ///< Samples from one row to the next; 0 if there is no gap between rows.

  operator Images<const Sample>() const { return {data, width, height, channels, count, layout, stride}; }
};

/// What an operator reads outside its input.
struct Border {
  enum Mode {
    replicate,
    constant,
    undefined,  ///< Only the outputs that read nothing outside are valid.
  };
  Mode mode = replicate;
  float value = 0;  ///< For `constant`; a whole number from 0 to 255 if the image has 8 bits.
};

enum class PyramidKind {
  half,  ///< One level per octave.
  orb,   ///< Four levels per octave.
};

struct PyramidOptions {
  PyramidKind kind = PyramidKind::half;
  std::optional<int> levels;  ///< 1 to 128, with the image itself. By default, all that keep 16x16 pixels.
  Border border;
};

struct PyramidLevel {
  int width = 0;
  int height = 0;
  Rect valid;
  std::vector<std::uint8_t> pixels;  ///< With no gap between rows.
};

enum class Interpolation { bilinear, nearest };
enum class Sampling { center, top_left };

struct ResizeOptions {
  Interpolation interpolation = Interpolation::bilinear;
  Sampling sampling = Sampling::center;
  bool align_corners = false;  ///< Only with `top_left`.
  Border border;
};

/// A correlation: an output is the weighted sum, over `divisor`, plus `bias`.
struct Kernel {
  int width = 0;
  int height = 0;
  /// Row by row: one for each tap, or one for each tap and channel, interleaved whatever the image's layout.
  std::vector<float> weights;
  int anchor_x = 0;  ///< The tap that lies on the output pixel.
  int anchor_y = 0;
  float divisor = 1;
  float bias = 0;

  /// From a name such as "sobel-x", or from rows such as "1,2,1;2,4,2;1,2,1". The anchor is in the middle,
  /// and the divisor is the weights' sum unless that is 0. Throws `bad_argument`.
  DETECT_API static Kernel parse(std::string_view text);
};

struct HarrisOptions {
  int gradient_size = 3;  ///< 3, 5 or 7.
  int block_size = 3;     ///< 3, 5 or 7.
  float sensitivity = 0.04F;
  /// A corner's score exceeds this or, if there is none, `quality` times the highest score.
  std::optional<float> threshold;
  float quality = 0.01F;
  double min_distance = 5;
  Border border;
};

struct Corner {
  int x = 0;
  int y = 0;
  float strength = 0;
};

/// The operators on one device. A target has the channels, count and layout of its source, and memory of its
/// own. A `Rect` that comes back is the valid part of each output image.
/// The operators throw `bad_argument` before anything is written, or `device_failed`.
class DETECT_API Operators {
 public:
  /// As `Options::device`, but "auto" stays on the CPU. Throws `bad_argument`, `no_device` or
  /// `device_failed`.
  explicit Operators(std::string_view device = "auto");

  /// Of one gray image. Level 0 is a copy of it.
  std::vector<PyramidLevel> pyramid(Images<const std::uint8_t> gray,
                                    const PyramidOptions& options = {}) const;

  /// Scales to the target's size, with no low-pass filter.
  Rect resize(Images<const std::uint8_t> source, Images<std::uint8_t> target,
              const ResizeOptions& options = {}) const;
  Rect resize(Images<const float> source, Images<float> target, const ResizeOptions& options = {}) const;

  /// These have no border: outside the valid part, `target` keeps what it held. `merge_conv` adds to it.
  Rect conv(Images<const float> source, Images<float> target, const Kernel& kernel) const;
  Rect merge_conv(Images<const float> source, Images<float> target, const Kernel& kernel) const;

  /// The sum of the kernels' results over the bordered source, rounded and saturated.
  Rect filter(Images<const std::uint8_t> source, Images<std::uint8_t> target,
              const std::vector<Kernel>& kernels, Border border = {}) const;

  /// Of one gray image. The scores are those of OpenCV's `cornerHarris`; corners come strongest first.
  Rect harris_scores(Images<const std::uint8_t> gray, Images<float> scores,
                     const HarrisOptions& options = {}) const;
  std::vector<Corner> corners(Images<const std::uint8_t> gray, const HarrisOptions& options = {}) const;

  /// Where it computes, for people.
  std::string device() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace detect::v1

#pragma once

#include <memory>
#include <string>

#include "core/operators/conv.hpp"
#include "core/operators/gaussian_pyramid.hpp"
#include "core/operators/harris.hpp"
#include "core/operators/image_stack.hpp"
#include "core/operators/resize.hpp"

namespace detect::operators {

/// The image operators on one device. Every device gives the same bytes, and any number of threads may call.
/// A `Rect` that comes back is the valid part of the output: all of it, unless the border is `undefined`.
/// Outputs may not overlap inputs. Throws `bad_argument` before anything is written, or `device_failed`.
class Operators {
 public:
  virtual ~Operators() = default;

  /// Of the device, for messages.
  virtual std::string name() const = 0;

  /// `levels` are gray and have the `pyramid_sizes`; the first becomes a copy of `gray`.
  std::vector<Rect> pyramid(ImageView gray, std::span<const View<uint8_t>> levels, PyramidKind kind,
                            Border border = {});

  Rect resize(ImageStack<const uint8_t> source, ImageStack<uint8_t> target,
              const ResizeOptions& options = {});
  Rect resize(ImageStack<const float> source, ImageStack<float> target, const ResizeOptions& options = {});

  /// These have no border: outside the valid part, `target` keeps what it held. `merge_conv` adds to it.
  Rect conv(View<const float> source, View<float> target, const ConvKernel& kernel);
  Rect merge_conv(View<const float> source, View<float> target, const ConvKernel& kernel);

  /// `conv` and then `merge_conv` over the bordered source, rounded and saturated.
  Rect filter(ImageView source, View<uint8_t> target, std::span<const ConvKernel> kernels,
              Border border = {});

  Rect harris_scores(ImageView gray, View<float> scores, const HarrisOptions& options = {});
  /// Strongest first, all within `corners_valid`.
  std::vector<HarrisCorner> corners(ImageView gray, const HarrisOptions& options = {});

 private:
  // What a device does, with arguments that have been checked.
  /// Makes `levels`, the first of them from `gray`.
  virtual void run_pyramid(ImageView gray, std::span<const View<uint8_t>> levels, PyramidKind kind,
                           Border border) = 0;
  virtual void run_resize(ImageStack<const uint8_t> source, ImageStack<uint8_t> target,
                          const ResizeOptions& options) = 0;
  virtual void run_resize(ImageStack<const float> source, ImageStack<float> target,
                          const ResizeOptions& options) = 0;
  virtual void run_conv(View<const float> source, View<float> target, const ConvKernel& kernel,
                        ConvMode mode) = 0;
  virtual void run_filter(ImageView source, View<uint8_t> target, std::span<const ConvKernel> kernels,
                          Border border) = 0;
  virtual void run_harris_scores(ImageView gray, View<float> scores, const HarrisOptions& options) = 0;
  /// In any order.
  virtual std::vector<HarrisCorner> run_harris_maxima(ImageView gray, const HarrisOptions& options) = 0;
};

/// The plain C++ code, which the other devices are held to. It runs on the calling thread.
std::unique_ptr<Operators> make_plain_operators();

}  // namespace detect::operators

// Finds faces and other objects with dense models and with Haar and LBP cascades. It needs C++17.
//
// Errors: a failure throws `detect::Error`, or `std::bad_alloc` or `std::system_error` if memory or threads
// run out. The object stays usable. Nothing is printed.
// Threads: any number may use one object at once. Objects are handles: a copy is cheap and shares all state,
// and one that was moved from may only be assigned to or destroyed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#define DETECT_API __attribute__((visibility("default")))

namespace detect::v1 {

enum class ErrorCode {
  bad_argument,
  bad_cascade,  ///< It is missing, unreadable or invalid.
  no_device,    ///< The device that was named is not there.
  device_failed,
  bad_region,  ///< `Options::region` lies outside this image.
  too_large,
  too_many_candidates,
};

/// `what()` gives the cause, for people; its wording may change.
class DETECT_API Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  ErrorCode code() const noexcept { return code_; }

 private:
  ErrorCode code_;
};

struct Size {
  int width = 0;
  int height = 0;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// The order of a pixel's bytes. Alpha is ignored.
enum class PixelFormat { gray, rgb, bgr, rgba, bgra };

/// An 8-bit image, top row first. It is only read, and only during the call.
struct Pixels {
  const std::uint8_t* data = nullptr;
  int width = 0;
  int height = 0;
  std::ptrdiff_t stride = 0;  ///< Bytes from one row to the next; 0 if there is no gap between rows.
  PixelFormat format = PixelFormat::gray;
};

/// A model: a Haar or LBP cascade in OpenCV's new or old XML, or a dense model. The three loaders throw
/// `bad_cascade`.
class DETECT_API Cascade {
 public:
  /// One that is built in, such as "face_cnn", "eye" or "haarcascade_profileface". That name is its label,
  /// but "face_cnn" and "face_wild" have "face".
  static Cascade bundled(std::string_view name);
  /// The file may be gzipped. A cascade's label is its name, less directory and extension. A dense model's
  /// boxes have the names of their classes.
  static Cascade from_file(const std::string& path);
  static Cascade from_xml(std::string_view xml, std::string label);

  const std::string& label() const;
  /// The smallest box that a cascade can find. It is empty for a dense model, which has no window.
  Size window() const;

 private:
  friend class Detector;
  struct State;
  explicit Cascade(std::shared_ptr<const State> state);
  std::shared_ptr<const State> state_;
};

using Model = Cascade;

enum class Pyramid {
  gaussian,  ///< Holds up on large, noisy photos.
  linear,    ///< Gives exactly the boxes of OpenCV 4's `detectMultiScale`.
  none,      ///< Scales the cascade instead of the image, as OpenCV 2 and 3 did. Only for Haar cascades.
};

/// Each is the program's flag of the same name, with the same default. An empty `scale_factor`,
/// `min_neighbors` or `min_score` selects the model's default, which is 1.1, 3 or 0 without a verifier.
struct Options {
  std::string device = "auto";  ///< Or "gpu", "opencl", "opencl:N", "cpu" or "reference".
  int threads = 0;              ///< 0 for all usable cores.

  Pyramid pyramid = Pyramid::gaussian;
  std::optional<double> scale_factor;
  std::optional<int> min_neighbors;  ///< 0 gives the raw candidates.
  Size min_size;
  Size max_size;               ///< Zero for no limit.
  std::optional<Rect> region;  ///< `--roi`.
  bool equalize = false;
  int max_candidates = 10'000'000;

  bool mirror = false;
  std::vector<double> angles;  ///< Degrees counter-clockwise, besides 0.
  bool thorough = false;
  std::optional<Cascade> inside;  ///< Search only within what this finds, and report both.
  bool largest = false;
  std::optional<double> min_score;
  bool landmarks = false;  ///< Fills `Box::landmarks`. Some model must have keypoints.
};

struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  std::string label;
  int neighbors = 0;
  double score = 0;              ///< From 0 to 1; it is no probability.
  std::optional<double> angle;   ///< Where several angles were searched.
  std::optional<int> parent;     ///< With `Options::inside`, the index of the enclosing box.
  std::vector<Point> landmarks;  ///< With `Options::landmarks`, to a tenth of a pixel.
};

/// Cascades and options, set up on a device. Making one can take seconds on a GPU, so keep it.
class DETECT_API Detector {
 public:
  /// Throws `bad_argument`, `no_device` or `device_failed`.
  explicit Detector(const Cascade& cascade, const Options& options = {});
  explicit Detector(const std::vector<Cascade>& cascades, const Options& options = {});

  /// By falling score, and the same on every device.
  /// Throws `bad_argument`, `bad_region`, `too_large`, `too_many_candidates` or `device_failed`.
  std::vector<Box> find(const Pixels& pixels) const;

  /// Memory for gray pixels without gaps between rows, which a GPU reads faster than ordinary memory. Its
  /// content is undefined. With "auto", ask for each frame: it is ordinary until the detector is on the GPU.
  std::shared_ptr<std::uint8_t[]> allocate(std::size_t bytes) const;

  /// Where it computes now, for people. With "auto" that may change.
  std::string device() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace detect::v1

// Programs write `detect::Detector`. The library itself has private types of some of these names.
#ifndef DETECT_BUILDING_LIBRARY
namespace detect {
using namespace v1;
}
#endif

#include "core/train/dataset/vec.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <limits>
#include <span>
#include <utility>

#include "core/base/error.hpp"
#include "core/image/bytes.hpp"
#include "core/train/dataset/window_geometry.hpp"

namespace detect::train {
namespace {

/// The count and the area as 32-bit integers, and two 16-bit zeros.
constexpr size_t kVecHeaderBytes = 12;

/// Guesses the window size for an error message: the width that minimizes the vertical gradient.
std::string guess_window_size(const PatchSet& examples) {
  const size_t area = examples.patch_bytes();
  const auto pixels = std::span(examples.pixels).first(std::min<size_t>(examples.size(), 100) * area);
  std::pair<int64_t, size_t> best = {std::numeric_limits<int64_t>::max(), area};
  for (size_t width = kMinWindowSize; width * kMinWindowSize <= area; ++width) {
    if (area % width != 0) continue;
    int64_t difference = 0;
    for (size_t i = 0; i < pixels.size(); ++i)
      difference += std::abs(pixels[i] - pixels[(i + width) % pixels.size()]);
    best = std::min(best, {difference, width});
  }
  return std::format("{}x{}", best.second, area / best.second);
}

}  // namespace

PatchSet parse_vec(std::string_view bytes, Size window) {
  const uint32_t area = little_endian(bytes, 4, 4);
  check_argument(
      bytes.size() >= kVecHeaderBytes && area != 0 && area <= 1 << 24,
      "this is not a .vec file; make it again with opencv_createsamples, or pass the images themselves");
  check_argument(area <= kMaxWindowArea,
                 "its examples have {} pixels each, and the limit is {}; make it again with a smaller -w and "
                 "-h, or pass the images themselves",
                 area, kMaxWindowArea);

  // The stored count is often too high, so the file size decides. A sample is a zero byte and 16-bit pixels.
  const size_t stride = 1 + 2 * size_t{area};
  PatchSet examples{{static_cast<int>(area), 1}};
  for (size_t start = kVecHeaderBytes; start + stride <= bytes.size(); start += stride) {
    for (size_t offset = start + 1; offset < start + stride; offset += 2) {
      if (bytes[offset + 1] != 0) {
        fail(ErrorCode::bad_argument,
             "example {} has a gray value above 255, so the file is damaged; make it again",
             (start - kVecHeaderBytes) / stride + 1);
      }
      examples.pixels.push_back(bytes[offset]);
    }
  }
  check_argument(!examples.pixels.empty(), "it holds no examples; make it again");
  if (window.area() != area) {
    fail(ErrorCode::bad_argument,
         "its examples have {} pixels each, {}; give the -w and -h that it was made with, which look like "
         "--window {}",
         area,
         window.empty() ? "and the file does not store their width"
                        : std::format("not the {} of {}x{}", window.area(), window.width, window.height),
         guess_window_size(examples));
  }
  examples.window = window;
  return examples;
}

}  // namespace detect::train

#pragma once

#include <algorithm>
#include <vector>

#include "core/image/image.hpp"

namespace detect::train {

/// Gray patches of the window's size, stored contiguously.
struct PatchSet {
  Size window;
  std::vector<uint8_t> pixels;

  size_t patch_bytes() const { return window.area(); }
  size_t size() const { return pixels.size() / patch_bytes(); }
  ImageView operator[](size_t index) const { return {&pixels[index * patch_bytes()], window, window.width}; }

  /// Appends a patch. The view is valid until the next call.
  View<uint8_t> add() {
    pixels.resize(pixels.size() + patch_bytes());
    return {&pixels[pixels.size() - patch_bytes()], window, window.width};
  }
  void add(ImageView patch) {
    for (int y = 0; y < window.height; ++y)
      pixels.insert(pixels.end(), patch.row(y), patch.row(y) + window.width);
  }
  void append(const PatchSet& other) {
    pixels.insert(pixels.end(), other.pixels.begin(), other.pixels.end());
  }
  void truncate(size_t count) { pixels.resize(std::min(count, size()) * patch_bytes()); }

  bool operator==(const PatchSet&) const = default;
};

}  // namespace detect::train

// ICC profiles that cannot simply be carried over. Little CMS is loaded when the first of those is met.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/io/metadata/color_space.hpp"

namespace detect::io::codec {

/// A profile that gives gray or RGB pixels the look of `space`. It is empty where none is needed, as for
/// sRGB.
std::string profile_for(const ColorSpace& space, bool is_gray);

/// Printing inks to sRGB.
class InkConverter {
 public:
  explicit InkConverter(const std::string& cmyk_profile);
  /// False if the profile is of no use.
  explicit operator bool() const { return transform_ != nullptr; }

  /// No ink is 0.
  void convert(const uint16_t* cmyk, uint16_t* rgb, int width) const;

 private:
  std::shared_ptr<void> transform_;
};

}  // namespace detect::io::codec

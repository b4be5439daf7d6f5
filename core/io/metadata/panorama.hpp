// The projection of a panorama, as the GPano namespace of XMP states it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace detect::io {

class Panorama {
 public:
  /// Nothing unless `xmp` states an equirectangular or cylindrical projection.
  static std::optional<Panorama> parse(std::string_view xmp);

  /// Whether the image spans 360 degrees, so that its left and right edges meet.
  bool is_full_circle() const;
  /// A packet with only what a viewer needs to project the image.
  std::string to_xmp() const;

 private:
  std::string projection_type_;
  std::map<std::string_view, int> dimensions_;  ///< By property name.
};

}  // namespace detect::io

#include "core/io/metadata/metadata.hpp"

#include "core/io/metadata/exif.hpp"
#include "core/io/metadata/iptc.hpp"
#include "core/io/metadata/xmp.hpp"

namespace detect::io {

std::optional<Resolution> Resolution::from_density(double x_density, double y_density, double unit_length) {
  const Resolution resolution = {x_density * kInch / unit_length, y_density * kInch / unit_length};
  const auto is_valid = [](double value) { return value >= 0.5 && value <= 65535; };
  return is_valid(resolution.x) && is_valid(resolution.y) ? std::optional(resolution) : std::nullopt;
}

Metadata cleaned_metadata(const Metadata& source, const CopyChanges& changes) {
  std::optional<Resolution> resolution =
      source.resolution ? source.resolution : codec::find_exif_resolution(source.exif);
  if (resolution && changes.swaps_axes) std::swap(resolution->x, resolution->y);
  return {codec::cleaned_exif(source.exif, changes), codec::cleaned_xmp(source.xmp, changes),
          codec::cleaned_iptc(source.iptc, changes), resolution};
}

}  // namespace detect::io

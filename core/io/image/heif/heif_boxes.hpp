// What we need to know of a HEIC or AVIF file, and libheif 1.15 does not tell.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/geometry.hpp"
#include "core/io/image/boxes.hpp"

namespace detect::io::codec {

/// The properties of `item`, in order.
std::vector<MediaBox> heif_properties(std::string_view file, uint32_t item);

/// A copy of the file in which `items` lack some properties; nothing if they have none of those.
std::optional<std::string> heif_without_properties(std::string_view file, const std::set<uint32_t>& items,
                                                   bool (*is_unwanted)(const MediaBox&));

/// The item that holds the transparency of a picture, if it has one.
std::optional<uint32_t> heif_alpha_item(std::string_view file, uint32_t item);

/// Before any crop or turn. Empty if the file does not say.
Size heif_stored_size(std::string_view file, uint32_t item);

/// The `hvcC` box of a HEVC picture, or of its first tile.
std::string_view heif_hevc_configuration(std::string_view file, uint32_t item);

/// The items that belong to another: tiles, gain maps, thumbnails, other views and other versions.
std::set<uint32_t> heif_parts(std::string_view file);

/// Whether zeros stand in place of the end of a coded picture, which the HEVC decoder takes without
/// complaint.
bool heif_ends_in_zeros(std::string_view file);

/// The HDR photos of iOS 18 have a tone-mapped item, and their gain map and Exif describe both it and the
/// picture. libheif before 1.18 refuses that. For such a file, this is a copy in which nothing describes that
/// item.
std::optional<std::string> heif_without_tone_maps(std::string_view file);

}  // namespace detect::io::codec

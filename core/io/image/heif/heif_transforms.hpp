// The crop, rotation and mirroring of a HEIC or AVIF picture. libheif applies them to the colours before it
// adds alpha, which then lies wrongly unless its item repeats them. Version 1.15 mirrors no more than 8 bits.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/io/image/decode.hpp"

namespace detect::io::codec {

/// The Exif orientation that equals the rotations and mirrorings  of an item.
int heif_orientation(std::string_view file, uint32_t item);

/// A copy of the file in which these pictures and their alpha have no transforms; nothing if they have none
/// as it is. libheif's own option for that does not reach the alpha.
std::optional<std::string> heif_without_transforms(std::string_view file, std::span<const uint32_t> items);

/// Applies the transforms of `item` to all channels. Throws `corrupt` if a crop leaves nothing.
void apply_heif_transforms(DecodedImage& picture, std::string_view file, uint32_t item);

}  // namespace detect::io::codec

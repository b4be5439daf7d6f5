// Exif, through libexif. A block that is read may lack its prefix; one that is made has it.
#pragma once

#include <string>
#include <string_view>

#include "core/io/metadata/metadata.hpp"
#include "core/io/metadata/tiff_structure.hpp"

namespace detect::io::codec {

constexpr std::string_view exif_prefix("Exif\0\0", 6);

/// 1 if the block has none.
int exif_orientation(std::string_view exif);

/// Cameras that are set to Adobe RGB say so only here, and embed no profile.
bool exif_says_adobe_rgb(std::string_view exif);

std::optional<Resolution> find_exif_resolution(std::string_view exif);
/// `exif`, which may be empty, with this resolution.
std::string set_exif_resolution(std::string_view exif, const Resolution& resolution);

/// The tags of a TIFF page as an Exif block.
std::string exif_of_page(TiffStructure& file, const TiffDirectory& page);

/// As `cleaned_metadata` describes it.
std::string cleaned_exif(std::string_view exif, const CopyChanges& changes);

}  // namespace detect::io::codec

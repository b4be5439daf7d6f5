#pragma once

#include <string>
#include <string_view>

#include "core/io/metadata/metadata.hpp"

namespace detect::io::codec {

/// What a JPEG segment with XMP starts with.
constexpr std::string_view xmp_prefix("http://ns.adobe.com/xap/1.0/\0", 29);

/// As `cleaned_metadata` describes it. A packet that is not XML is left out.
std::string cleaned_xmp(std::string_view packet, const CopyChanges& changes);

}  // namespace detect::io::codec

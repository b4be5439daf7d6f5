// Photoshop's list of resources, in which PSD, JPEG and other files keep IPTC beside thumbnails and settings.
#pragma once

#include <string>
#include <string_view>

namespace detect::io::codec {

enum class Resource { resolution = 1005, iptc = 1028, profile = 1039, exif = 1058, xmp = 1060 };

/// What a JPEG segment with resources starts with.
constexpr std::string_view photoshop_prefix("Photoshop 3.0\0", 14);

/// Empty if the list has none.
std::string_view photoshop_resource(std::string_view resources, Resource wanted);

/// A list with nothing but this.
std::string photoshop_resources(Resource kind, std::string_view content);

}  // namespace detect::io::codec

#pragma once

#include <string>
#include <string_view>

#include "core/io/metadata/metadata.hpp"

namespace detect::io::codec {

/// As `cleaned_metadata` describes it.
std::string cleaned_iptc(std::string_view data_sets, const CopyChanges& changes);

}  // namespace detect::io::codec

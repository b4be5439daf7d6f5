#pragma once

#include <span>
#include <vector>

#include "core/postprocess/grouping/link.hpp"

namespace detect::postprocess {

/// Reorders `boxes` into ranges that no link leaves, by cutting along empty columns and rows. In a photo,
/// most hold a single object.
std::vector<std::span<IndexedBox>> partition_boxes(std::span<IndexedBox> boxes);

}  // namespace detect::postprocess

#pragma once

#include <string>
#include <string_view>

namespace detect::app {

/// The files of app/review/page as one HTML file, around the JSON of its `job`.
std::string build_review_page(std::string_view job);

/// Whether `build_review_page` made this, in any release.
bool is_review_page(std::string_view text);

/// Any bytes, as they can stand in the path of a URL.
std::string percent_encode(std::string_view bytes);

}  // namespace detect::app

#pragma once

#include <algorithm>
#include <format>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "core/io/annotations/label_text.hpp"

namespace detect::io {

/// A label file in XML. Failures are `bad_argument`, with the file and the line.
class XmlDocument {
 public:
  /// Both arguments must outlive the document.
  XmlDocument(std::string_view bytes, const std::string& file) : bytes_(bytes), file_(file) {
    const pugi::xml_parse_result parsed = document_.load_buffer(bytes.data(), bytes.size());
    if (!parsed) {
      reject_at(parsed.offset,
                std::format("{}; correct the XML, or save it again", lower_case(parsed.description())));
    }
  }

  pugi::xml_node get_root() const { return document_.document_element(); }

  template <class... Arguments>
  [[noreturn]] void reject(pugi::xml_node node, std::format_string<Arguments...> format,
                           Arguments&&... arguments) const {
    reject_at(node.offset_debug(), std::format(format, std::forward<Arguments>(arguments)...));
  }

 private:
  [[noreturn]] void reject_at(ptrdiff_t offset, const std::string& cause) const {
    // The offset refers to UTF-8, so it gives no line in a UTF-16 file.
    const bool is_wide = bytes_.contains('\0');
    const auto line = 1 + std::ranges::count(bytes_.substr(0, std::max<ptrdiff_t>(0, offset)), '\n');
    fail(ErrorCode::bad_argument, "{}{}: {}", file_, is_wide ? "" : std::format(", line {}", line), cause);
  }

  std::string_view bytes_;
  const std::string& file_;
  pugi::xml_document document_;
};

/// The trimmed text of an element, which a comment may split into several nodes.
inline std::string get_element_text(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node child : element.children()) text += child.value();
  return std::string(trimmed(text));
}

}  // namespace detect::io

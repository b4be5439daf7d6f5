#include "app/review/page_text.hpp"

#include <format>
#include <locale>
#include <vector>

#include "core/base/embedded.hpp"
#include "core/base/text.hpp"

namespace detect::app {

std::span<const EmbeddedFile> review_files();

namespace {

std::string build_style_sheet() {
  std::string rules;
  for (const auto& [name, content] : review_files()) {
    if (name.ends_with(".css")) rules += content;
  }
  return rules;
}

/// A browser loads no module from a disk, so each gets a URL that holds its text.
std::string build_import_map() {
  std::vector<std::string> modules;
  for (const auto& [name, content] : review_files()) {
    if (name.ends_with(".js"))
      modules.push_back(std::format("\"{}\":\"data:text/javascript,{}\"", name, percent_encode(content)));
  }
  return std::format("{{\"imports\":{{{}}}}}", joined(modules, ",\n"));
}

/// The same JSON, with nothing in it that could end a script element.
std::string escape_tags(std::string_view json) {
  std::string safe;
  for (const char character : json) character == '<' ? safe += "\\u003c" : safe += character;
  return safe;
}

}  // namespace

std::string build_review_page(std::string_view job) {
  std::string page(embedded_content(review_files(), "index.html"));
  const auto fill = [&](std::string_view placeholder, std::string_view content) {
    page.replace(page.find(placeholder), placeholder.size(), content);
  };
  fill("{{style}}", build_style_sheet());
  fill("{{modules}}", build_import_map());
  fill("{{job}}", escape_tags(job));  // Last, since a file's name may look like a placeholder.
  return page;
}

bool is_review_page(std::string_view text) {
  return text.find(R"(<meta name="generator" content="detect --review">)") != std::string_view::npos;
}

std::string percent_encode(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  constexpr std::string_view kUnescapedSymbols = "-./_";
  std::string text;
  for (const char character : bytes) {
    const auto byte = static_cast<unsigned char>(character);
    if (std::isalnum(character, std::locale::classic()) ||
        kUnescapedSymbols.find(character) != std::string_view::npos) {
      text += character;
    } else {
      text += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    }
  }
  return text;
}

}  // namespace detect::app

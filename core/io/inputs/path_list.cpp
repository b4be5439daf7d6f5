#include "core/io/inputs/path_list.hpp"

#include <unistd.h>

#include <climits>
#include <iterator>
#include <sstream>

#include "core/base/error.hpp"
#include "core/io/inputs/utf16.hpp"

namespace detect::io {
namespace {

/// False at the end of the list.
bool read_entry(std::istream& list, bool null_ends, std::string& entry) {
  entry.clear();
  for (char letter = 0; list.get(letter);) {
    if (null_ends ? letter == '\0' : letter == '\n' || letter == '\r') return true;
    if (letter == '\0')
      fail(ErrorCode::bad_argument,
           "it holds NUL bytes; add -0 if they separate the paths, or save it as UTF-8");
    if (entry.size() == PATH_MAX) {
      fail(ErrorCode::bad_argument, "an entry is longer than any path; {} one path on each line",
           null_ends ? "drop -0 if it has" : "it must have");
    }
    entry += letter;
  }
  return !entry.empty();
}

/// Blanks around a line, and the quotes of "Copy as path" or of a CSV column, are seldom part of a name.
std::string path_in_line(std::string line) {
  const auto exists = [](const std::string& path) { return access(path.c_str(), F_OK) == 0; };
  const size_t start = line.find_first_not_of(" \t");
  const size_t end = line.find_last_not_of(" \t") + 1;
  const bool is_quoted = end > 1 && start < end - 1 && line[start] == line[end - 1] &&
                         (line[start] == '"' || line[start] == '\'');
  if ((end == line.size() && !is_quoted) || exists(line)) return line;
  line.resize(end);
  if (!is_quoted || exists(line)) return line;

  std::string path = line.substr(start + 1, end - start - 2);
  // Each way of quoting has its own spelling of the quote itself.
  const std::string_view escaped = line[start] == '"' ? R"("")" : R"('\'')";
  for (size_t at = 0; (at = path.find(escaped, at)) != std::string::npos; ++at)
    path.erase(at + 1, escaped.size() - 1);
  return path;
}

}  // namespace

void read_path_list(std::istream& list, bool null_ends,
                    const std::function<bool(const std::string&)>& visit) {
  std::istringstream converted;
  const bool is_utf16 = !null_ends && (list.peek() == 0xFF || list.peek() == 0xFE);
  if (is_utf16) converted.str(from_utf16({std::istreambuf_iterator<char>(list), {}}));

  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  for (std::string entry; read_entry(is_utf16 ? converted : list, null_ends, entry);) {
    if (!null_ends) {
      if (entry.starts_with(kByteOrderMark)) entry.erase(0, kByteOrderMark.size());
      entry = path_in_line(std::move(entry));
    }
    if (!entry.empty() && !visit(entry)) return;
  }
}

}  // namespace detect::io

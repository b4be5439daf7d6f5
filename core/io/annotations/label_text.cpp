#include "core/io/annotations/label_text.hpp"

#include <fcntl.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/io/inputs/utf16.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

}  // namespace

LabelText::LabelText(const std::string& path) : path_(path) {
  // The program that writes to a named pipe may start after us. This waits for it.
  std::error_code ignored;
  const bool is_pipe = path != "-" && std::filesystem::is_fifo(path, ignored);
  const Descriptor pipe(is_pipe ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : -1);
  try {
    input_ = path == "-" ? InputStream::standard_input() : InputStream::open(path);
    check_argument(!input_->holds(kMaxLabelFileBytes + 1),
                   "it is past the limit of {} GiB for a label file; split it", kMaxLabelFileBytes >> 30);
    bytes_ = input_->peek_all();
    if (bytes_.starts_with("\xFF\xFE") || bytes_.starts_with("\xFE\xFF")) {
      converted_ = from_utf16(std::string(bytes_));
      bytes_ = converted_;
    }
  } catch (const Error& error) {
    fail(ErrorCode::bad_argument, "{}: cannot read it: {}", path, error.what());
  }
}

std::string_view LabelText::text() const {
  check_argument(
      bytes_.find('\0') == std::string::npos,
      "{}: this is no text in UTF-8; save it as that if it is UTF-16, and unpack it if it is an archive",
      path_);
  return bytes_.substr(bytes_.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

bool LabelText::is_blank() const {
  return !bytes_.contains('\0') && trimmed(text()).empty();
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::vector<std::string_view> words_of(std::string_view line) {
  std::vector<std::string_view> words;
  while (!(line = trimmed(line)).empty()) {
    words.push_back(line.substr(0, line.find_first_of(kBlanks)));
    line.remove_prefix(words.back().size());
  }
  return words;
}

std::optional<double> parse_coordinate(std::string_view word) {
  const std::optional<double> number = parse_number<double>(trimmed(word));
  return number && std::abs(*number) <= kMaxCoordinate ? number : std::nullopt;
}

void for_each_line(std::string_view text, const std::string& file,
                   const std::function<void(std::string_view line, size_t number)>& visit) {
  for (size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
    try {
      if (!trimmed(line).empty()) visit(trimmed(line), number);
    } catch (const Error& error) {
      fail(ErrorCode::bad_argument, "{}, line {}: {}", file, number, error.what());
    }
  }
}

std::filesystem::path portable_path(std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  return path;
}

std::string url_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        text.size() >= 3 && text[0] == '%' &&
        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3 && byte != 0;
    decoded += is_escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

}  // namespace detect::io

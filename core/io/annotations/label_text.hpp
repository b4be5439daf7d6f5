// The text of a label file, and its lines and words. Failures are `bad_argument`.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/io/files/input_stream.hpp"

namespace detect::io {

constexpr size_t kMaxLabelFileBytes = size_t{2} << 30;

class LabelText {
 public:
  /// Reads a file or a pipe whole; "-" is standard input. UTF-16 with a byte-order mark becomes UTF-8.
  explicit LabelText(const std::string& path);
  LabelText(const LabelText&) = delete;
  LabelText& operator=(const LabelText&) = delete;

  std::string_view bytes() const { return bytes_; }
  /// Less any byte-order mark. Throws for files that have zeros in them.
  std::string_view text() const;
  /// Whether it has only white space, after any byte-order mark.
  bool is_blank() const;

 private:
  std::string path_;
  std::optional<InputStream> input_;
  std::string converted_;
  std::string_view bytes_;
};

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> words_of(std::string_view line);

/// A number that could be a coordinate.
std::optional<double> parse_coordinate(std::string_view word);

/// Visits the lines that are not blank, trimmed, with their number. An `Error` of `visit` gets the place.
void for_each_line(std::string_view text, const std::string& file,
                   const std::function<void(std::string_view line, size_t number)>& visit);

/// A path as another system may have written it, with our slashes.
std::filesystem::path portable_path(std::string_view written);

/// With a space for each %20, and so on.
std::string url_decoded(std::string_view text);

}  // namespace detect::io

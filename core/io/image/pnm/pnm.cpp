// The Netpbm formats: PBM, PGM and PPM as text (P1 to P3) or binary (P4 to P6), and PAM (P7).
#include <algorithm>
#include <format>
#include <vector>

#include "core/image/bytes.hpp"
#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"

namespace detect::io::codec {
namespace {

constexpr int end_of_data = -1;
constexpr int64_t largest_number = 999'999'999'999;

bool is_space(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

bool is_digit(int c) {
  return c >= '0' && c <= '9';
}

/// Words and numbers, with white space and comments between them.
class Tokens {
 public:
  explicit Tokens(InputStream& input) : input_(input) {}

  int next() {
    const std::string_view byte = input_.peek(1);
    return byte.empty() ? end_of_data : byte_at(byte, 0);
  }

  void skip_line() {
    for (int c = next(); c != end_of_data && c != '\n' && c != '\r'; c = next()) input_.skip(1);
  }

  /// Nothing if something else comes first. Long numbers saturate.
  std::optional<int64_t> number(size_t max_digits = std::string::npos) {
    skip_gap();
    if (!is_digit(next())) return std::nullopt;
    int64_t value = 0;
    for (; max_digits > 0 && is_digit(next()); --max_digits) {
      value = std::min(value * 10 + next() - '0', largest_number);
      input_.skip(1);
    }
    return value;
  }

  std::string word() {
    skip_gap();
    std::string text;
    for (; text.size() < 32 && next() != end_of_data && !is_space(next()); input_.skip(1)) {
      text += static_cast<char>(next());
    }
    return text;
  }

 private:
  void skip_gap() {
    for (int c = next(); is_space(c) || c == '#'; c = next()) {
      if (c == '#') skip_line();
      input_.skip(1);
    }
  }

  InputStream& input_;
};

class PnmReader {
 public:
  PnmReader(InputStream& input, const DecodeOptions& options)
      : input_(input), tokens_(input), options_(options) {}

  DecodedImage read() {
    read_header();
    const size_t samples = size_t{1} * size_.width * channels_;
    const size_t row_bytes = kind_ == 4 ? divide_up<size_t>(samples, 8) : samples * (is_wide() ? 2 : 1);
    check_holds_pixels(ImageFormat::pnm, size_, input_, (is_text() ? samples : row_bytes) * size_.height,
                       options_);
    // Full 16-bit samples keep their high byte, as they do in PNG and in OpenCV.
    PictureBuilder builder(
        {.size = size_, .channels = channels_, .is_deep = is_wide(), .rounds_to_8_bits = maximum_ != 65535},
        3 * samples + row_bytes, options_);
    std::vector<std::string>& warnings = builder.picture().warnings;

    make_levels();
    std::vector<uint16_t> row(samples);
    for (int y = 0; y < size_.height; ++y) {
      if (is_text() ? put_text_row(builder, y, row) : put_binary_row(builder, y, row, row_bytes)) continue;
      const bool has_ended = !is_text() || tokens_.next() == end_of_data;
      warnings.push_back(accept_loss(
          std::format("the PNM data {} at row {} of {}", has_ended ? "ends" : "is damaged", y, size_.height),
          y > 0, options_));
      builder.put_missing_rows(y);
      break;
    }
    if (exceeded_)
      warnings.push_back(std::format("the PNM file has samples above its maximum of {}", maximum_));
    return builder.finish();
  }

 private:
  bool is_text() const { return kind_ <= 3; }
  bool is_bitmap() const { return kind_ == 1 || kind_ == 4; }
  bool is_wide() const { return maximum_ > 255; }

  [[noreturn]] void fail_in_header() {
    fail(ErrorCode::corrupt, "{}",
         tokens_.next() == end_of_data ? "the PNM data ends in its header" : "the PNM header is damaged");
  }

  int64_t header_number() {
    const std::optional<int64_t> value = tokens_.number();
    if (!value || tokens_.next() == end_of_data) fail_in_header();
    return *value;
  }

  void read_header() {
    kind_ = byte_at(input_.peek(2), 1) - '0';
    input_.skip(2);
    if (kind_ == 7) {
      read_pam_fields();
    } else {
      const int64_t width = header_number();
      size_ = checked_size(ImageFormat::pnm, width, header_number(), options_);
      maximum_ = is_bitmap() ? 1 : header_number();
      channels_ = kind_ % 3 == 0 ? 3 : 1;
    }
    if (maximum_ < 1 || maximum_ > 65535) {
      fail(ErrorCode::corrupt, "the PNM header gives a maximum of {}, which is not from 1 to 65535",
           maximum_);
    }
    if (tokens_.next() == '#') tokens_.skip_line();
    if (!is_space(tokens_.next())) fail_in_header();
    input_.skip(is_crlf_before_pixels() ? 2 : 1);
  }

  /// One byte ends the header, but programs on Windows write two. Only the length tells that from a dark
  /// pixel.
  bool is_crlf_before_pixels() {
    if (is_text() || input_.peek(2) != "\r\n") return false;
    const size_t row_bytes =
        kind_ == 4 ? divide_up(size_.width, 8) : size_.width * channels_ * (is_wide() ? 2 : 1);
    return input_.holds(2 + row_bytes * size_.height);
  }

  void read_pam_fields() {
    int64_t width = 0;
    int64_t height = 0;
    int64_t depth = 0;
    std::string type;
    for (std::string key = tokens_.word(); key != "ENDHDR"; key = tokens_.word()) {
      if (key == "WIDTH") {
        width = header_number();
      } else if (key == "HEIGHT") {
        height = header_number();
      } else if (key == "DEPTH") {
        depth = header_number();
      } else if (key == "MAXVAL") {
        maximum_ = header_number();
      } else if (key == "TUPLTYPE") {
        type = tokens_.word();
        tokens_.skip_line();
      } else {
        fail_in_header();
      }
    }
    size_ = checked_size(ImageFormat::pnm, width, height, options_);
    if (depth == 0) fail_in_header();
    if (depth > 4 || type.starts_with("CMYK")) {
      fail(ErrorCode::unsupported,
           "PAM is supported only as gray or RGB, with or without alpha; convert it to PNG");
    }
    channels_ = static_cast<int>(depth);
  }

  void make_levels() {
    levels_.resize(maximum_ + 1);
    for (int64_t value = 0; value <= maximum_; ++value) {
      levels_[value] = is_wide() ? (value * 65535 + maximum_ / 2) / maximum_
                                 : (value * 255 + maximum_ / 2) / maximum_ * 257;
    }
    if (is_bitmap()) std::swap(levels_[0], levels_[1]);  // A set bit is ink.
  }

  uint16_t level(int64_t value) {
    if (value <= maximum_) return levels_[value];
    exceeded_ = true;
    return levels_.back();
  }

  /// Returns false if the row is not there, as does the next.
  bool put_text_row(PictureBuilder& builder, int y, std::span<uint16_t> row) {
    for (uint16_t& sample : row) {
      // The digits of a bitmap need no space between them.
      const std::optional<int64_t> value = is_bitmap() ? tokens_.number(1) : tokens_.number();
      if (!value) return false;
      sample = level(*value);
    }
    builder.put_row(y, row.data());
    return true;
  }

  bool put_binary_row(PictureBuilder& builder, int y, std::span<uint16_t> row, size_t row_bytes) {
    const std::string_view bytes = input_.peek(row_bytes);
    if (bytes.size() < row_bytes) return false;
    const uint8_t* in = unsigned_data(bytes);
    if (is_bitmap()) {
      for (size_t i = 0; i < row.size(); ++i) row[i] = level(in[i / 8] >> (7 - i % 8) & 1);
    } else if (is_wide()) {
      for (size_t i = 0; i < row.size(); ++i) row[i] = level(in[2 * i] << 8 | in[2 * i + 1]);
    } else if (maximum_ != 255) {
      for (size_t i = 0; i < row.size(); ++i) row[i] = level(in[i]);
    }
    maximum_ == 255 ? builder.put_row(y, in) : builder.put_row(y, row.data());
    input_.skip(row_bytes);
    return true;
  }

  InputStream& input_;
  Tokens tokens_;
  const DecodeOptions& options_;
  int kind_ = 0;  ///< The digit after the P.
  Size size_;
  int channels_ = 1;
  int64_t maximum_ = 0;
  std::vector<uint16_t> levels_;  ///< The 16-bit value of each sample value.
  bool exceeded_ = false;
};

}  // namespace

DecodedImage read_pnm(InputStream& input, const DecodeOptions& options) {
  return PnmReader(input, options).read();
}

}  // namespace detect::io::codec

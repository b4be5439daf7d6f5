#include "core/operators/conv_kernel.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <span>

#include "core/base/error.hpp"

namespace detect::operators {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kNamedKernels = {{
    {"box", "1,1,1; 1,1,1; 1,1,1"},
    {"gaussian", "1,2,1; 2,4,2; 1,2,1"},
    {"sharpen", "0,-1,0; -1,5,-1; 0,-1,0"},
    {"sobel-x", "-1,0,1; -2,0,2; -1,0,1"},
    {"sobel-y", "-1,-2,-1; 0,0,0; 1,2,1"},
    {"laplacian", "0,1,0; 1,-4,1; 0,1,0"},
}};

/// The pieces between separators, less the blanks around each.
std::vector<std::string_view> pieces_of(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start <= text.size();) {
    std::string_view piece = text.substr(start, text.find(separator, start) - start);
    start += piece.size() + 1;
    piece.remove_prefix(std::min(piece.find_first_not_of(" \t\n"), piece.size()));
    pieces.push_back(piece.substr(0, piece.find_last_not_of(" \t\n") + 1));
  }
  return pieces;
}

/// How many decimals it takes to spell a weight.
int decimals_of(float weight) {
  std::array<char, 64> digits{};
  char* const end = std::to_chars(digits.begin(), digits.end(), weight, std::chars_format::fixed).ptr;
  return std::max(0, static_cast<int>(end - std::find(digits.begin(), end, '.')) - 1);
}

/// Whether the sum is 0 but for rounding: that of floats, or that of a person who typed 0.1667 for a sixth.
bool cancel_out(std::span<const float> weights, double sum) {
  double magnitude = 0;
  int decimals = 0;
  int fractions = 0;
  for (const float weight : weights) {
    magnitude += std::abs(weight);
    decimals = std::max(decimals, decimals_of(weight));
    fractions += weight != std::trunc(weight);
  }
  // Weights of one or two digits are often meant exactly, so a sum that is a good part of them stands.
  const double typed_rounding = std::min(fractions * 0.5 * std::pow(10, -decimals), 0.05 * magnitude);
  return std::abs(sum) < typed_rounding || std::abs(sum) <= 1e-7 * magnitude;
}

using Cells = std::vector<std::vector<std::string>>;

/// Each row's numbers, where only blanks part them. A comma within one is then its decimal sign.
Cells spaced_cells(std::span<const std::string_view> rows) {
  Cells cells;
  for (const std::string_view row : rows) {
    std::istringstream words{std::string(row)};
    cells.emplace_back();
    for (std::string word; words >> word;) {
      if (word.ends_with(',') && !words.eof()) word.pop_back();
      std::ranges::replace(word, ',', '.');
      if (!word.empty()) cells.back().push_back(word);
    }
  }
  return cells;
}

/// Nothing unless they are all numbers, in rows of one length.
std::optional<ConvKernel> kernel_of(const Cells& cells) {
  std::vector<float> weights;
  for (const auto& row : cells) {
    if (row.empty() || row.size() != cells[0].size()) return std::nullopt;
    for (const std::string& cell : row) {
      const std::optional<float> weight = parse_number<float>(cell);
      if (!weight || !std::isfinite(*weight)) return std::nullopt;
      weights.push_back(*weight);
    }
  }
  return ConvKernel::centered({static_cast<int>(cells[0].size()), static_cast<int>(cells.size())},
                              std::move(weights));
}

}  // namespace

ConvKernel ConvKernel::centered(Size size, std::vector<float> weights) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  const float divisor = cancel_out(weights, sum) ? 1 : static_cast<float>(sum);
  return {size, std::move(weights), size.width / 2, size.height / 2, divisor};
}

ConvKernel ConvKernel::parse(std::string_view text) {
  for (const auto& [name, rows] : kNamedKernels) {
    if (name == lower_case(text)) return parse(rows);
  }
  const std::vector<std::string_view> rows = pieces_of(text, ';');
  Cells cells;
  for (const std::string_view row : rows) {
    const std::vector<std::string_view> pieces = pieces_of(row, ',');
    cells.emplace_back(pieces.begin(), pieces.end());
  }
  std::optional<ConvKernel> by_commas = kernel_of(cells);
  std::optional<ConvKernel> by_blanks = kernel_of(spaced_cells(rows));
  if (by_blanks && by_blanks->size.width > 1) {
    if (!by_commas || by_commas->size == by_blanks->size) return std::move(*by_blanks);
    // '0,25, 0,5, 0,25' shows what is meant, but the one such comma of '1,2, 1' may be a slip.
    check_argument(by_commas->size.width - by_blanks->size.width >= 2,
                   "in kernel '{}', a comma with no blank after it may be a decimal sign; write 0.5 for 0,5, "
                   "and part all weights alike",
                   text);
    return std::move(*by_blanks);
  }
  if (by_commas) return std::move(*by_commas);
  check_argument(!std::ranges::any_of(cells, [&](const auto& row) { return row.size() != cells[0].size(); }),
                 "the rows of kernel '{}' differ in length; give each {} weights", text, cells[0].size());
  fail(ErrorCode::bad_argument,
       "'{}' is no kernel; give rows of numbers such as '1,2,1;2,4,2;1,2,1', or box, gaussian, sharpen, "
       "sobel-x, sobel-y or laplacian",
       text);
}

void ConvKernel::validate(int channels) const {
  if (size.empty() || (per_channel() && std::ssize(weights) != size.area() * channels)) {
    fail(ErrorCode::bad_argument,
         "a {}x{} kernel cannot have {} weights; give one for each tap, or one for each tap and channel",
         size.width, size.height, weights.size());
  }
  if (anchor_x < 0 || anchor_y < 0 || anchor_x >= size.width || anchor_y >= size.height) {
    fail(ErrorCode::bad_argument, "the anchor {},{} lies outside the {}x{} kernel; it goes from 0,0 to {},{}",
         anchor_x, anchor_y, size.width, size.height, size.width - 1, size.height - 1);
  }
  // Devices divide by way of the reciprocal, and may take subnormal numbers for 0.
  if (!std::isnormal(divisor) || !std::isnormal(1 / divisor))
    fail(ErrorCode::bad_argument, "cannot divide by {:g}; choose another divisor", divisor);
  const auto finite = [](float number) { return std::isfinite(number); };
  if (!finite(bias) || !std::ranges::all_of(weights, finite))
    fail(ErrorCode::bad_argument, "a kernel's weights and bias must be finite numbers");
}

}  // namespace detect::operators

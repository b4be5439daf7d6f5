#include "core/io/records/json_items.hpp"

#include <algorithm>
#include <format>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

using nlohmann::json;

/// Hands the parser its bytes, and lets us see how far it has come.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** place;

  reference operator*() const { return **place; }
  Cursor& operator++() {
    ++*place;
    return *this;
  }
  bool operator==(const Cursor& other) const { return *place == *other.place; }
};

/// What follows nlohmann's "[json.exception.kind.id] " and its place, which counts from the start of an item.
std::string cause_of(const json::exception& error) {
  const std::string_view text = error.what();
  const size_t place_end = text.find(": ");
  return excerpt(text.substr(place_end != std::string::npos ? place_end + 2 : text.find("] ") + 2), 200);
}

/// The bracket that closes an array of numbers or of such arrays, from just after its opening one. Null if it
/// holds anything else.
const char* end_of_numbers(const char* at, const char* end) {
  for (int depth = 1; at != end && depth <= 2; ++at) {
    // No byte of a number comes after the exponent's.
    if (*at == '"' || static_cast<unsigned char>(*at) > 'e') break;
    if (*at == '[') ++depth;
    if (*at == ']' && --depth == 0) return at;
  }
  return nullptr;
}

/// Builds one item at a time from the parser's events.
class ItemReader {
 public:
  ItemReader(std::string_view text, const JsonLayout& layout,
             const std::function<void(const JsonItem&)>& visit)
      : at_(text.data()), end_(at_ + text.size()), counted_(at_), layout_(layout), visit_(visit) {}

  void read() {
    const auto is_blank = [](char letter) { return std::string_view(" \t\r\n").find(letter) < 4; };
    while ((at_ = std::find_if_not(at_, end_, is_blank)) != end_)
      json::sax_parse(Cursor{&at_}, Cursor{&end_}, this, json::input_format_t::json, false);
  }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(int64_t value) { return add(value); }
  bool number_unsigned(uint64_t value) { return add(value); }
  bool number_float(double value, const std::string&) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(json::binary_t&) { return false; }
  bool start_object(size_t) { return open(json::object()); }
  bool start_array(size_t) {
    const bool is_bulk = open_.size() == 3 && open_[1].holds_items && open_[2].key == layout_.bulk;
    const char* const last = is_bulk ? end_of_numbers(at_, end_) : nullptr;
    if (!last) return open(json::array());
    // The parser goes on at the closing bracket.
    return open(std::string(std::exchange(at_, last) - 1, last + 1));
  }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& key) {
    const auto [place, is_new] = open_.back().value.get_ref<json::object_t&>().try_emplace(key);
    if (!is_new) {
      reject(line(),
             "\"{}\" is there twice in one pair of braces, so one would be lost; join the two, or give each "
             "box braces of its own",
             excerpt(key));
    }
    open_.back().key = place->first;
    open_.back().member = &place->second;
    return true;
  }
  bool parse_error(size_t, const std::string&, const json::exception& error) {
    // Python writes these where pandas has no value.
    if (const std::string_view rest(at_ - 1, end_); rest.starts_with("NaN") || rest.starts_with("Infinity"))
      reject(line(), "NaN and Infinity are not JSON; write null for a value that is missing");
    reject(line(), "{}", cause_of(error) + "; it must be JSON, in UTF-8");
  }

 private:
  struct Open {
    json value;
    bool holds_items = false;
    size_t line = 0;  ///< Only of an item.
    // The member that is being read.
    std::string_view key;
    json* member = nullptr;
  };

  bool is_at_item() const { return open_.empty() || open_.back().holds_items; }

  bool open(json value) {
    if (open_.size() == kMaxJsonDepth)
      reject(line(), "brackets are nested more than {} deep, as in no label file", kMaxJsonDepth);
    const bool is_list = open_.size() == 1 && std::ranges::count(layout_.lists, open_[0].key) > 0;
    const bool holds_items = value.is_array() && (open_.empty() || is_list);
    open_.push_back({std::move(value), holds_items, is_at_item() ? line() : 0});
    return true;
  }

  bool close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    if (closed.holds_items && open_.empty()) return true;
    if (!is_at_item()) return add(std::move(closed.value));
    hand_over(closed.value, closed.line);
    return true;
  }

  bool add(json value) {
    if (is_at_item()) {
      hand_over(value, line());
    } else if (Open& parent = open_.back(); parent.value.is_array()) {
      parent.value.push_back(std::move(value));
    } else {
      *parent.member = std::move(value);
    }
    return true;
  }

  void hand_over(const json& value, size_t start) {
    if (!value.is_object()) reject(start, "an object in braces must stand here, not {}", shown(value));
    try {
      visit_({value, open_.empty() ? std::string_view() : open_[0].key, start});
    } catch (const Error& error) {
      reject(start, "{}", error.what());
    }
  }

  /// That of the last byte that was read.
  size_t line() {
    const char* const last = std::max(counted_ + 1, at_) - 1;
    line_ += std::count(counted_, last, '\n');
    counted_ = last;
    return line_;
  }

  template <class... Arguments>
  [[noreturn]] static void reject(size_t line, std::format_string<Arguments...> format,
                                  Arguments&&... arguments) {
    const std::string cause = std::format(format, std::forward<Arguments>(arguments)...);
    fail(ErrorCode::bad_argument, "line {}: {}", line, cause);
  }

  const char* at_;
  const char* end_;
  const char* counted_;
  size_t line_ = 1;
  const JsonLayout& layout_;
  const std::function<void(const JsonItem&)>& visit_;
  std::vector<Open> open_;
};

}  // namespace

void read_json_items(std::string_view text, const JsonLayout& layout,
                     const std::function<void(const JsonItem&)>& visit) {
  ItemReader(text, layout, visit).read();
}

}  // namespace detect::io

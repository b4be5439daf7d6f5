#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

#include "core/base/error.hpp"

namespace detect::cascade {

/// An element of an OpenCV storage file. Missing or malformed content throws `bad_cascade` with its location.
class Element {
 public:
  /// `source` is the text that was parsed, for line numbers; it is empty where the parser converted it.
  Element(pugi::xml_node node, std::string_view source) : node_(node), source_(source) {}

  bool has(const char* name) const { return !node_.child(name).empty(); }
  Element operator[](const char* name) const;
  /// The items of a list, which must not be empty.
  std::vector<Element> read_items() const;

  /// The text in lower case, without spaces and quotes.
  std::string read_keyword() const;
  /// The numbers in the text. Each is finite as a float.
  std::vector<double> read_numbers() const;
  std::vector<double> read_numbers(size_t count) const;
  float read_real() const { return static_cast<float>(read_numbers(1)[0]); }
  int read_integer(const char* name, int low, int high) const {
    return check_integer(read_numbers(1)[0], name, low, high);
  }

  /// Checks that `number` is an integer from `low` to `high`. `name` is for the error message.
  int64_t check_integer(double number, const char* name, int64_t low, int64_t high) const;

  template <class... Arguments>
  [[noreturn]] void reject(std::format_string<Arguments...> format, Arguments&&... arguments) const {
    fail(ErrorCode::bad_cascade, "{}: {}", get_location(),
         std::format(format, std::forward<Arguments>(arguments)...));
  }

 private:
  std::string get_location() const;
  std::string read_text() const;

  pugi::xml_node node_;
  std::string_view source_;
};

/// An OpenCV storage file in XML.
class StorageDocument {
 public:
  /// `xml` outlives the document. Throws `bad_cascade`.
  explicit StorageDocument(std::string_view xml);

  /// The first child of <opencv_storage>.
  Element root() const;

 private:
  pugi::xml_document document_;
  std::string_view source_;
};

}  // namespace detect::cascade

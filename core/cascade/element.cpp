#include "core/cascade/element.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>

#include "core/cascade/parse.hpp"

namespace detect::cascade {
namespace {

bool is_space(char c) {
  return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/// The line on which `offset` lies, from 1.
size_t get_line_number(std::string_view source, size_t offset) {
  return 1 + std::ranges::count(source.substr(0, offset), '\n');
}

struct NestingCheck : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    return depth() < kMaxCascadeNesting || node.type() != pugi::node_element;
  }
};

}  // namespace

StorageDocument::StorageDocument(std::string_view xml) {
  const pugi::xml_parse_result result =
      document_.load_buffer(xml.data(), xml.size(), pugi::parse_minimal | pugi::parse_cdata);
  if (result.encoding == pugi::encoding_utf8) source_ = xml;
  if (!result) {
    const std::string location = source_.empty()
                                     ? std::format("character {}", result.offset)
                                     : std::format("line {}", get_line_number(source_, result.offset));
    fail(ErrorCode::bad_cascade, "{}: the XML is truncated or corrupt ({}); download the file again",
         location, result.description());
  }
  if (NestingCheck check; !document_.traverse(check))
    fail(ErrorCode::bad_cascade, "its elements are nested deeper than the limit of {}", kMaxCascadeNesting);
}

Element StorageDocument::root() const {
  const auto is_element = [](pugi::xml_node node) { return node.type() == pugi::node_element; };
  return {document_.child("opencv_storage").find_child(is_element), source_};
}

Element Element::operator[](const char* name) const {
  const pugi::xml_node child = node_.child(name);
  if (!child) reject("<{}> is missing", name);
  return {child, source_};
}

std::vector<Element> Element::read_items() const {
  std::vector<Element> items;
  for (const pugi::xml_node item : node_.children("_")) items.emplace_back(item, source_);
  if (items.empty()) reject("the list is empty");
  return items;
}

// A comment splits the text in two nodes.
std::string Element::read_text() const {
  std::string text;
  for (const pugi::xml_node part : node_.children()) text.append(part.value()).push_back(' ');
  return text;
}

std::string Element::read_keyword() const {
  std::string word = lower_case(read_text());
  std::erase_if(word, [](char c) { return is_space(c) || c == '"'; });
  return word;
}

std::vector<double> Element::read_numbers() const {
  const std::string content = read_text();
  const char* const end = content.data() + content.size();
  std::vector<double> numbers;
  numbers.reserve(5);
  for (const char* start = content.data(); (start = std::find_if_not(start, end, is_space)) != end;) {
    const char* stop = std::find_if(start, end, is_space);
    const std::string_view word(start, stop);
    const auto number = parse_number<double>(word.substr(*start == '+'));
    if (!number || !(std::abs(*number) <= std::numeric_limits<float>::max())) {
      reject("'{}' is not a finite number such as -1.5e-02", word.substr(0, 40));
    }
    numbers.push_back(*number);
    start = stop;
  }
  return numbers;
}

std::vector<double> Element::read_numbers(size_t count) const {
  std::vector<double> values = read_numbers();
  if (values.size() != count)
    reject("expected {}{}, found {}", count, count == 1 ? " number" : " numbers", values.size());
  return values;
}

int64_t Element::check_integer(double number, const char* name, int64_t low, int64_t high) const {
  if (number != std::floor(number) || number < static_cast<double>(low) ||
      number > static_cast<double>(high)) {
    reject("{} is {:g}, but must be an integer from {} to {}", name, number, low, high);
  }
  return static_cast<int64_t>(number);
}

// Such as "line 52, stages[0]/weakClassifiers[2]/leafValues".
std::string Element::get_location() const {
  std::string path;
  for (pugi::xml_node node = node_; node.parent().parent().parent(); node = node.parent()) {
    int index = 0;
    for (pugi::xml_node sibling = node; (sibling = sibling.previous_sibling("_"));) ++index;
    path.insert(0, node.name() == std::string_view("_") ? std::format("[{}]", index)
                                                        : std::format("/{}", node.name()));
  }
  path = path.empty() ? std::format("<{}>", node_.name()) : path.substr(path[0] == '/');
  return source_.empty() ? path
                         : std::format("line {}, {}", get_line_number(source_, node_.offset_debug()), path);
}

}  // namespace detect::cascade

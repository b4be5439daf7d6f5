#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

/// The path may hold spaces, so the numbers are taken from the end.
LabelledImage image_of_line(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  size_t count_at = words.size();
  while (count_at > 1 && parse_coordinate(words[count_at - 1])) --count_at;
  check_argument(count_at != words.size(),
                 "'{}' is no line of an info.dat: a path, the number of boxes, and x y width height for "
                 "each, with spaces between. A CSV file needs a header row, such as "
                 "filename,width,height,class,xmin,ymin,xmax,ymax",
                 excerpt(line));
  const size_t numbers = words.size() - count_at - 1;
  check_argument(parse_coordinate(words[count_at]) == numbers / 4.0 && numbers % 4 == 0,
                 "the number of boxes is {}, and {} numbers follow; give x y width height for each box",
                 words[count_at], numbers);

  std::string_view path = trimmed(line.substr(0, words[count_at].data() - line.data()));
  if (path.size() > 2 && path.starts_with('"') && path.ends_with('"')) path = path.substr(1, path.size() - 2);
  LabelledImage image{.file = std::string(path), .format = LabelFormat::info_dat};
  const auto number = [&](size_t i) { return parse_coordinate(words[i]).value_or(0); };
  for (size_t i = count_at + 1; i < words.size(); i += 4) {
    image.boxes.push_back({{number(i), number(i + 1), number(i + 2), number(i + 3)}});
    image.boxes.back().details.label = kNamelessClass;
  }
  return image;
}

}  // namespace

std::vector<LabelledImage> parse_info_dat(std::string_view text, const std::string& file) {
  std::vector<LabelledImage> images;
  for_each_line(text, file, [&](std::string_view line, size_t number) {
    const bool is_comment =
        line.starts_with('#') && (line.starts_with("# ") || !parse_coordinate(words_of(line).back()));
    if (is_comment) return;
    images.push_back(image_of_line(line));
    images.back().origin = file + ", line " + std::to_string(number);
  });
  return images;
}

}  // namespace detect::io

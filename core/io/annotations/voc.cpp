#include <algorithm>
#include <cmath>
#include <format>

#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/annotations/xml_document.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

class VocReader {
 public:
  VocReader(std::string_view bytes, const std::string& file) : document_(bytes, file), file_(file) {}

  std::optional<LabelledImage> read() {
    const pugi::xml_node root = document_.get_root();
    if (lower_case(root.name()) != "annotation") return std::nullopt;
    if (const pugi::xml_node second = root.next_sibling(root.name()))
      document_.reject(second, "a second <annotation> follows the first; give each image a file of its own");

    // `path` is mostly another computer's, but may be all that says in which folder the image is.
    const std::string name = get_element_text(only(root, "filename"));
    const std::string path = get_element_text(only(root, "path"));
    const bool path_agrees = name.empty() || trimmed(portable_path(path).filename().native()) ==
                                                 trimmed(portable_path(name).filename().native());
    const pugi::xml_node size = only(root, "size");
    LabelledImage image{.file = path_agrees ? path : name,
                        .format = LabelFormat::voc,
                        .size = {side(size, "width"), side(size, "height")},
                        .origin = file_,
                        .is_from_detect = has_own_layout(root)};
    if (get_element_text(root.child("owner").child("name")) == "Label Studio")
      image.label_orientation = LabelOrientation::upright;
    // Some converters gather them in <objects>.
    for (const pugi::xml_node parent : {root, only(root, "objects")}) {
      for (const pugi::xml_node child : parent.children()) {
        if (lower_case(child.name()) == "object") image.boxes.push_back(box_of(child));
        if (lower_case(child.name()) == "bndbox") document_.reject(child, "put this <bndbox> in an <object>");
      }
    }
    return image;
  }

 private:
  LabelledBox box_of(pugi::xml_node object) const {
    if (const pugi::xml_node inner = only(object, "object"))
      document_.reject(inner, "this <object> lies within another; close that one first");
    const std::string difficult = lower_case(get_element_text(only(object, "difficult")));
    LabelledBox box{bounds_of_tilted(bounds_in(object), rotation_of(object)),
                    difficult == "1" || difficult == "true"};
    box.details.label = get_element_text(only(object, "name"));
    box.nameless = box.details.label.empty();
    if (box.nameless) box.details.label = kNamelessClass;
    return box;
  }

  BoxF bounds_in(pugi::xml_node object) const {
    std::vector<double> points;
    if (const pugi::xml_node box = only(object, "bndbox")) {
      for (const char* edge : {"xmin", "ymin", "xmax", "ymax"}) points.push_back(number(box, edge));
      return {points[0], points[1], points[2] - points[0], points[3] - points[1]};
    }
    // Roboflow's is <x1>, <y1> and so on.
    const pugi::xml_node polygon = only(object, "polygon");
    for (const pugi::xml_node child : polygon.children()) {
      if (const std::optional<double> value = parse_coordinate(get_element_text(child)))
        points.push_back(*value);
    }
    if (points.size() < 6)
      document_.reject(object, "this <object> has no <bndbox>; give it one, or delete it");
    return bounds_around(points);
  }

  static double rotation_of(pugi::xml_node object) {
    for (const pugi::xml_node attribute : object.child("attributes").children()) {
      if (get_element_text(attribute.child("name")) == "rotation")
        return parse_coordinate(get_element_text(attribute.child("value"))).value_or(0);
    }
    return 0;
  }

  /// labelImg writes 0 where it could not tell, and other tools "Unspecified".
  int side(pugi::xml_node size, std::string_view name) const {
    return static_cast<int>(std::lround(parse_coordinate(get_element_text(only(size, name))).value_or(0)));
  }

  double number(pugi::xml_node parent, std::string_view name) const {
    const pugi::xml_node node = only(parent, name);
    if (!node) document_.reject(parent, "<{}> needs a <{}>", parent.name(), name);
    const std::optional<double> value = parse_coordinate(get_element_text(node));
    if (!value)
      document_.reject(node, "<{}> must be a number, not '{}'", name, excerpt(get_element_text(node)));
    return *value;
  }

  /// The child of this name in any letter case, if there is one. A second would be lost.
  pugi::xml_node only(pugi::xml_node parent, std::string_view name) const {
    pugi::xml_node found;
    for (const pugi::xml_node child : parent.children()) {
      if (lower_case(child.name()) != name) continue;
      if (found && (name == "bndbox" || get_element_text(found) != get_element_text(child)))
        document_.reject(child, "<{}> is there twice in one <{}>; keep one in each", name, parent.name());
      found = child;
    }
    return found;
  }

  /// Other tools write a <source>, or no <path>.
  static bool has_own_layout(pugi::xml_node root) {
    pugi::xml_node child = root.first_child();
    for (const std::string_view name : {"folder", "filename", "path", "size", "segmented"}) {
      if (child.name() != name) return false;
      child = child.next_sibling();
    }
    return !root.child("source");
  }

  XmlDocument document_;
  const std::string& file_;
};

}  // namespace

std::optional<LabelledImage> parse_voc(std::string_view bytes, const std::string& file) {
  return VocReader(bytes, file).read();
}

}  // namespace detect::io

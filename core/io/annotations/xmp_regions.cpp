// XMP sidecars with the Metadata Working Group's regions. An area is a center and a size, as fractions of
// the stored image, before its Exif orientation is applied.
#include <cmath>
#include <sstream>

#include "core/io/annotations/label_orientation.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/annotations/write.hpp"
#include "core/io/annotations/xml_document.hpp"
#include "core/io/records/json_members.hpp"
#include "core/model/catalog.hpp"

namespace detect::io {
namespace {

template <class Node>
std::string_view get_local_name(const Node& node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

/// RDF allows the fields of a structure in its element, or in a nested rdf:Description.
pugi::xml_node get_field_parent(pugi::xml_node structure) {
  const pugi::xml_node nested = structure.find_child(
      [](pugi::xml_node child) { return std::string_view(child.name()) == "rdf:Description"; });
  return nested ? nested : structure;
}

class XmpRegionReader {
 public:
  XmpRegionReader(std::string_view bytes, const std::string& file)
      : document_(bytes, file), image_{.format = LabelFormat::xmp, .origin = file} {}

  std::optional<LabelledImage> read() && {
    bool has_list = false, has_foreign_regions = false;
    document_.get_root().find_node([&](pugi::xml_node node) {
      const std::string_view name = get_local_name(node);
      if (name == "RegionList") read_list(node);
      has_list |= name == "RegionList";
      has_foreign_regions |= name == "RegionInfo" || name == "ImageRegion";
      return false;
    });
    if (!has_list && !has_foreign_regions) return std::nullopt;
    if (!has_list) {
      image_.error = std::format(
          "{} has only Microsoft's or IPTC's regions, which are not read; save them as "
          "mwg-rs:Regions",
          image_.origin);
    }
    return std::move(image_);
  }

 private:
  void read_list(pugi::xml_node list) {
    const pugi::xml_node dimensions = find_element(list.parent(), "AppliedToDimensions");
    image_.size = {static_cast<int>(std::lround(find_number(dimensions, "w").value_or(0))),
                   static_cast<int>(std::lround(find_number(dimensions, "h").value_or(0)))};
    for (const pugi::xml_node container : list.children()) {
      for (const pugi::xml_node region : container.children()) read_region(region);
    }
  }

  void read_region(pugi::xml_node region) {
    const std::string type = lower_case(find_text(region, "Type").value_or(""));
    if (type == "focus") return;  // A camera's autofocus area is no object.
    LabelledBox box{read_area(region)};
    // With a type, the name is a person's or a pet's.
    box.details.label = type.empty() ? find_text(region, "Name").value_or("") : type;
    box.nameless = box.details.label.empty();
    if (box.nameless) box.details.label = kNamelessClass;
    image_.boxes.push_back(std::move(box));
  }

  BoxF read_area(pugi::xml_node region) const {
    const pugi::xml_node area = find_element(region, "Area");
    if (!area) document_.reject(region, "this region has no mwg-rs:Area; give it one, or delete it");
    const bool is_in_pixels = lower_case(find_text(area, "unit").value_or("")) == "pixel";
    if (is_in_pixels && image_.size.empty())
      document_.reject(area, "an area in pixels needs mwg-rs:AppliedToDimensions");
    const auto get_fraction = [&](std::string_view name, int length) {
      std::optional<double> value = find_number(area, name);
      if (!value && (name == "w" || name == "h")) value = find_number(area, "d");  // A circle's diameter.
      if (!value) document_.reject(area, "this area has no stArea:{}; add it, or delete the region", name);
      const double fraction = is_in_pixels ? *value / length : *value;
      if (fraction > 2)
        document_.reject(area, "stArea:{} is {:g}; expected a fraction of the image's size", name, fraction);
      return fraction;
    };
    const double width = get_fraction("w", image_.size.width);
    const double height = get_fraction("h", image_.size.height);
    return {get_fraction("x", image_.size.width) - width / 2,
            get_fraction("y", image_.size.height) - height / 2, width, height};
  }

  pugi::xml_node find_element(pugi::xml_node structure, std::string_view name) const {
    pugi::xml_node found;
    for (const pugi::xml_node child : get_field_parent(structure).children()) {
      if (get_local_name(child) != name) continue;
      if (found) document_.reject(child, "<{}> is there twice; keep one", child.name());
      found = child;
    }
    return found;
  }

  /// A simple field is an attribute or an element.
  std::optional<std::string> find_text(pugi::xml_node structure, std::string_view name) const {
    for (const pugi::xml_attribute attribute : get_field_parent(structure).attributes()) {
      if (get_local_name(attribute) == name) return std::string(trimmed(attribute.value()));
    }
    const pugi::xml_node element = find_element(structure, name);
    return element ? std::optional(get_element_text(element)) : std::nullopt;
  }

  std::optional<double> find_number(pugi::xml_node structure, std::string_view name) const {
    const std::optional<std::string> text = find_text(structure, name);
    if (!text) return std::nullopt;
    const std::optional<double> number = parse_coordinate(*text);
    if (!number) document_.reject(structure, "{} must be a number, not '{}'", name, excerpt(*text));
    return number;
  }

  XmlDocument document_;
  LabelledImage image_;
};

/// OpenCV's cascades label their boxes with the name that selected them, such as `face_lbp`.
bool is_face_label(const std::string& label) {
  const model::BundledModel* bundled = model::find_bundled(label);
  return bundled && (bundled->name.starts_with("face") || bundled->name.starts_with("profile"));
}

void add_xmp_region(pugi::xml_node list, const postprocess::Detection& detection, const Record& record) {
  // Orientations 6 and 8 are each other's inverse, and every other is its own.
  const int inverse = record.orientation == 6 ? 8 : record.orientation == 8 ? 6 : record.orientation;
  const BoxF box = upright(to_box(detection.box), record.size, inverse);
  const Size size = to_oriented_size(record.size, record.orientation);

  pugi::xml_node region = list.append_child("rdf:li").append_child("rdf:Description");
  // A photo manager would take the name of a face for a person's.
  const bool is_face = is_face_label(detection.label);
  region.append_attribute(is_face ? "mwg-rs:Type" : "mwg-rs:Name") =
      is_face ? "Face" : plain_text(detection.label).c_str();
  pugi::xml_node area = region.append_child("mwg-rs:Area");
  const auto add_fraction = [&](const char* name, double fraction) {
    area.append_attribute(name) = std::format("{:.{}f}", fraction, get_decimal_count(size)).c_str();
  };
  add_fraction("stArea:x", (box.x + box.width / 2) / size.width);
  add_fraction("stArea:y", (box.y + box.height / 2) / size.height);
  add_fraction("stArea:w", box.width / size.width);
  add_fraction("stArea:h", box.height / size.height);
  area.append_attribute("stArea:unit") = "normalized";
}

}  // namespace

std::optional<LabelledImage> parse_xmp_regions(std::string_view bytes, const std::string& file) {
  return XmpRegionReader(bytes, file).read();
}

std::string format_xmp_regions(const Record& record) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("x:xmpmeta");
  root.append_attribute("xmlns:x") = "adobe:ns:meta/";
  pugi::xml_node rdf = root.append_child("rdf:RDF");
  rdf.append_attribute("xmlns:rdf") = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
  pugi::xml_node description = rdf.append_child("rdf:Description");
  description.append_attribute("rdf:about") = "";
  description.append_attribute("xmlns:mwg-rs") = "http://www.metadataworkinggroup.com/schemas/regions/";
  description.append_attribute("xmlns:stArea") = "http://ns.adobe.com/xmp/sType/Area#";
  description.append_attribute("xmlns:stDim") = "http://ns.adobe.com/xap/1.0/sType/Dimensions#";
  if (record.orientation != 1) {
    description.append_attribute("xmlns:tiff") = "http://ns.adobe.com/tiff/1.0/";
    description.append_attribute("tiff:Orientation") = record.orientation;
  }

  pugi::xml_node regions = description.append_child("mwg-rs:Regions");
  regions.append_attribute("rdf:parseType") = "Resource";
  const Size stored_size = to_oriented_size(record.size, record.orientation);
  pugi::xml_node dimensions = regions.append_child("mwg-rs:AppliedToDimensions");
  dimensions.append_attribute("stDim:w") = stored_size.width;
  dimensions.append_attribute("stDim:h") = stored_size.height;
  dimensions.append_attribute("stDim:unit") = "pixel";
  const pugi::xml_node list = regions.append_child("mwg-rs:RegionList").append_child("rdf:Bag");
  for (const postprocess::Detection& detection : record.boxes) add_xmp_region(list, detection, record);

  std::ostringstream text;
  document.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
  return std::format(
      "<?xpacket begin=\"\uFEFF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n{}<?xpacket end=\"w\"?>\n", text.view());
}

}  // namespace detect::io

#include "core/io/metadata/xmp.hpp"

#include <algorithm>
#include <locale>
#include <map>
#include <pugixml.hpp>
#include <span>
#include <sstream>
#include <vector>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

/// The properties whose namespace starts with `space`, and whose name starts with one of the words in
/// `names`. With no words, it is all of them.
struct Properties {
  std::string_view space;
  std::string_view names;
};

constexpr Properties xmp_syntax[] = {{"http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
                                     {"http://www.w3.org/XML/1998/namespace"},
                                     {"adobe:ns:meta/"}};

/// Embedded pictures, pointers to those that follow the main one, and facts about the source's own pixels.
constexpr Properties xmp_never_kept[] = {
    {"http://ns.adobe.com/xap/1.0/", "Thumbnails PageInfo"},
    {"http://ns.adobe.com/xap/1.0/g/img/"},
    {"http://ns.adobe.com/xmp/note/"},
    {"http://ns.adobe.com/hdr-gain-map/"},
    {"http://ns.apple.com/HDRGainMap/"},
    {"http://ns.google.com/photos/1.0/image/"},
    {"http://ns.google.com/photos/1.0/depthmap/"},
    {"http://ns.google.com/photos/1.0/container/"},
    {"http://ns.google.com/photos/1.0/camera/"},
    {"http://ns.google.com/photos/dd/"},
    {"http://ns.adobe.com/tiff/1.0/", "Orientation ImageWidth ImageLength"},
    {"http://ns.adobe.com/exif/1.0/", "PixelXDimension PixelYDimension MakerNote"},
};

constexpr Properties xmp_places_in_picture[] = {
    {"http://www.metadataworkinggroup.com/schemas/regions/", "Area AppliedToDimensions"},
    {"http://ns.microsoft.com/photo/1.2/t/Region#", "Rectangle"},
    {"http://iptc.org/std/Iptc4xmpExt/", "RegionBoundary"},
    {"http://ns.adobe.com/exif/1.0/", "SubjectArea SubjectLocation"},
    {"http://ns.google.com/photos/1.0/panorama/"},
};

/// Who made the picture, when, with what, and who may use it. Programs invent new fields for people and
/// places all the time, so there can be no list of those.
constexpr Properties xmp_impersonal[] = {
    {"http://purl.org/dc/elements/1.1/", "creator rights publisher date format language"},
    {"http://ns.adobe.com/xap/1.0/", "CreateDate ModifyDate MetadataDate CreatorTool Rating"},
    {"http://ns.adobe.com/xap/1.0/rights/"},
    {"http://creativecommons.org/ns#"},
    {"http://ns.adobe.com/photoshop/1.0/", "AuthorsPosition Credit Source DateCreated"},
    {"http://ns.adobe.com/tiff/1.0/",
     "Make Model Software Artist Copyright DateTime XResolution YResolution ResolutionUnit"},
    {"http://ns.adobe.com/exif/1.0/",
     "DateTime Exposure FNumber ISO Focal Aperture MaxAperture Shutter Metering WhiteBalance Lens"},
    {"http://cipa.jp/exif/1.0/", "Lens PhotographicSensitivity"},
    {"http://iptc.org/std/Iptc4xmpExt/", "DigitalSourceType"},
    {"http://ns.google.com/photos/1.0/panorama/", "ProjectionType UsePanoramaViewer CroppedArea FullPano"},
};

bool is_listed(std::span<const Properties> list, std::string_view space, std::string_view name) {
  return std::ranges::any_of(list, [&](const Properties& properties) {
    if (!space.starts_with(properties.space)) return false;
    for (std::string_view words = properties.names; !words.empty();) {
      const std::string_view word = words.substr(0, words.find(' '));
      if (name.starts_with(word)) return true;
      words = slice(words, word.size() + 1);
    }
    return properties.names.empty();
  });
}

/// Whether `text` has a file in Base64 or hexadecimal: one that starts as a picture does, or any long one.
bool holds_encoded_data(std::string_view text) {
  for (const std::string_view start : {"/9j/", "iVBORw0KGg", "R0lGOD", "data:image/"}) {
    if (text.find(start) != std::string_view::npos) return true;
  }
  constexpr int longest_word = 256;
  int run = 0;
  char previous = 0;
  for (const char c : text) {
    const bool is_digit = std::isalnum(c, std::locale::classic()) || c == '+' || c == '/';
    const bool is_indent = previous == '\n' && (c == ' ' || c == '\t');
    if (c == '\n' || c == '\r' || is_indent) {
      previous = '\n';
      continue;
    }
    previous = c;
    run = is_digit ? run + 1 : 0;
    if (run > longest_word) return true;
  }
  return false;
}

class XmpCleaner {
 public:
  explicit XmpCleaner(const CopyChanges& changes) : changes_(changes) {}

  /// Returns whether `element` is to stay.
  bool clean(pugi::xml_node element, int depth) {
    constexpr int max_depth = 32;
    const std::vector<std::string> declared = declare_namespaces(element);
    const bool stays = depth < max_depth && is_kept(element.name());
    if (stays) clean_content(element, depth);
    for (const std::string& prefix : declared) namespaces_[prefix].pop_back();
    return stays;
  }

 private:
  static bool is_declaration(std::string_view name) { return name == "xmlns" || name.starts_with("xmlns:"); }

  std::vector<std::string> declare_namespaces(pugi::xml_node element) {
    std::vector<std::string> prefixes;
    for (const pugi::xml_attribute attribute : element.attributes()) {
      if (!is_declaration(attribute.name())) continue;
      prefixes.emplace_back(slice(attribute.name(), 6));
      namespaces_[prefixes.back()].emplace_back(attribute.value());
    }
    return prefixes;
  }

  bool is_kept(std::string_view qualified) {
    const size_t colon = qualified.find(':');
    const std::string_view name = qualified.substr(colon + 1);
    const auto& spaces =
        namespaces_[std::string(colon == std::string_view::npos ? "" : qualified.substr(0, colon))];
    if (spaces.empty()) return false;
    const std::string& space = spaces.back();
    if (is_listed(xmp_syntax, space, name)) return true;
    if (is_listed(xmp_never_kept, space, name)) return false;
    if (changes_.moves_pixels && is_listed(xmp_places_in_picture, space, name)) return false;
    return !changes_.hides_people || is_listed(xmp_impersonal, space, name);
  }

  /// It copies what stays, since pugixml takes time for each attribute before the one that it removes.
  void clean_content(pugi::xml_node element, int depth) {
    std::vector<std::pair<std::string, std::string>> attributes;
    for (const pugi::xml_attribute attribute : element.attributes()) {
      const std::string_view name = attribute.name();
      if (holds_encoded_data(attribute.value()) || !(is_declaration(name) || is_kept(name))) continue;
      // This one can be the name of the source.
      attributes.emplace_back(name,
                              changes_.hides_people && name.ends_with(":about") ? "" : attribute.value());
    }
    element.remove_attributes();
    for (const auto& [name, value] : attributes) element.append_attribute(name.c_str()) = value.c_str();

    for (pugi::xml_node child = element.first_child(); child;) {
      const pugi::xml_node next = child.next_sibling();
      const bool stays =
          child.type() == pugi::node_element ? clean(child, depth + 1) : !holds_encoded_data(child.value());
      if (!stays) element.remove_child(child);
      child = next;
    }
  }

  CopyChanges changes_;
  /// For each prefix, what it has been declared as, from the outermost element inwards.
  std::map<std::string, std::vector<std::string>> namespaces_ = {
      {"xml", {"http://www.w3.org/XML/1998/namespace"}}};
};

std::string printed(pugi::xml_node node) {
  std::ostringstream text;
  node.print(text, "", pugi::format_raw, pugi::encoding_utf8);
  return text.str();
}

/// Removes the largest properties, such as an editing history, until `excess` bytes are saved.
void shorten(pugi::xml_node root, size_t excess) {
  const pugi::xml_node rdf = std::string_view(root.name()).ends_with("RDF") ? root : root.first_child();
  std::multimap<size_t, pugi::xml_node, std::greater<>> by_size;
  for (const pugi::xml_node description : rdf) {
    for (const pugi::xml_node property : description) by_size.emplace(printed(property).size(), property);
  }
  for (const auto& [size, property] : by_size) {
    property.parent().remove_child(property);
    if (size >= excess) return;
    excess -= size;
  }
}

}  // namespace

std::string cleaned_xmp(std::string_view packet, const CopyChanges& changes) {
  if (packet.starts_with(xmp_prefix)) packet.remove_prefix(xmp_prefix.size());
  pugi::xml_document document;
  if (packet.size() > max_metadata_bytes || !document.load_buffer(packet.data(), packet.size())) return {};
  const pugi::xml_node root = document.document_element();
  if (!XmpCleaner(changes).clean(root, 0)) return {};

  const auto wrapped = [&] {
    return "<?xpacket begin=\"\xEF\xBB\xBF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>" + printed(root) +
           "<?xpacket end=\"w\"?>";
  };
  if (const size_t size = wrapped().size(); size > max_copied_metadata_bytes)
    shorten(root, size - max_copied_metadata_bytes);
  const std::string result = wrapped();
  return result.size() <= max_copied_metadata_bytes ? result : "";
}

}  // namespace detect::io::codec

#include "core/io/metadata/panorama.hpp"

#include <format>

#include <pugixml.hpp>

#include "core/base/text.hpp"
#include "core/io/metadata/metadata.hpp"

namespace detect::io {
namespace {

constexpr std::string_view kPanoramaNamespace = "http://ns.google.com/photos/1.0/panorama/";
constexpr std::string_view kFullWidth = "FullPanoWidthPixels";
constexpr std::string_view kCroppedWidth = "CroppedAreaImageWidthPixels";

/// A property is an attribute or an element, with any prefix. The result is empty if it is missing.
std::string get_panorama_property(const pugi::xml_document& document, std::string_view name) {
  const std::string query = std::format("//*[local-name()='{0}'] | //@*[local-name()='{0}']", name);
  const pugi::xpath_node property = document.select_node(query.c_str());
  return property.attribute() ? property.attribute().value() : property.node().child_value();
}

}  // namespace

std::optional<Panorama> Panorama::parse(std::string_view xmp) {
  if (xmp.size() > max_metadata_bytes || !xmp.contains(kPanoramaNamespace)) return std::nullopt;
  // A JPEG segment's prefix may precede the packet. Of malformed XML, the nodes before the error are kept.
  xmp.remove_prefix(std::min(xmp.find('<'), xmp.size()));
  pugi::xml_document document;
  document.load_buffer(xmp.data(), xmp.size(), pugi::parse_default | pugi::parse_trim_pcdata);

  Panorama panorama;
  panorama.projection_type_ = lower_case(get_panorama_property(document, "ProjectionType"));
  if (panorama.projection_type_ != "equirectangular" && panorama.projection_type_ != "cylindrical")
    return std::nullopt;
  for (const std::string_view name : std::initializer_list<std::string_view>{
           kFullWidth, kCroppedWidth, "FullPanoHeightPixels", "CroppedAreaImageHeightPixels",
           "CroppedAreaLeftPixels", "CroppedAreaTopPixels"}) {
    if (const auto value = parse_number<int>(get_panorama_property(document, name)))
      panorama.dimensions_[name] = *value;
  }
  return panorama;
}

bool Panorama::is_full_circle() const {
  if (!dimensions_.contains(kFullWidth) || !dimensions_.contains(kCroppedWidth)) return true;
  constexpr double kMinFraction = 0.995;  // Stitchers round the two widths separately.
  return dimensions_.at(kCroppedWidth) >= kMinFraction * dimensions_.at(kFullWidth);
}

std::string Panorama::to_xmp() const {
  std::string attributes;
  for (const auto& [name, value] : dimensions_) attributes += std::format(R"( GPano:{}="{}")", name, value);
  return std::format(
      R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
      R"(<rdf:Description rdf:about="" xmlns:GPano="{}" GPano:ProjectionType="{}")"
      R"( GPano:UsePanoramaViewer="True"{}/></rdf:RDF></x:xmpmeta>)",
      kPanoramaNamespace, projection_type_, attributes);
}

}  // namespace detect::io

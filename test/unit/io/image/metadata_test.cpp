// What a copy may repeat of XMP and IPTC. Exif, and the way through whole files, are tested with the program.
#include "core/io/metadata/metadata.hpp"

#include "core/io/image/png/png_text.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;
using namespace std::string_literals;

namespace {

/// The prefixes are not the usual ones: only the namespaces count.
std::string xmp_copy(const std::string& attributes, const std::string& elements,
                     const io::CopyChanges& changes) {
  const std::string packet =
      "<m:xmpmeta xmlns:m='adobe:ns:meta/'><r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
      "<r:Description xmlns:d='http://purl.org/dc/elements/1.1/' xmlns:e='http://ns.adobe.com/exif/1.0/' "
      "xmlns:t='http://ns.adobe.com/tiff/1.0/' xmlns:a='http://ns.adobe.com/xap/1.0/' "
      "xmlns:new='http://example.org/' "
      "xmlns:w='http://www.metadataworkinggroup.com/schemas/regions/' " +
      attributes + "><d:creator>Author</d:creator>" + elements + "</r:Description></r:RDF></m:xmpmeta>";
  std::string copy = io::cleaned_metadata({.xmp = packet}, changes).xmp;
  CHECK_THAT(copy, ContainsSubstring("<d:creator>Author</d:creator>"));
  return copy;
}

bool keeps_secret(const std::string& attributes, const std::string& elements,
                  const io::CopyChanges& changes = {}) {
  return xmp_copy(attributes, elements, changes).find("secret") != std::string::npos;
}

}  // namespace

TEST_CASE("XMP loses its pictures and its turn, wherever they stand", "[codec]") {
  CHECK(keeps_secret("new:Note='secret'", ""));
  CHECK_FALSE(keeps_secret("t:Orientation='secret'", "<!-- secret -->"));
  CHECK_FALSE(keeps_secret("", "<a:Thumbnails><r:Alt><r:li>secret</r:li></r:Alt></a:Thumbnails>"));
  CHECK_FALSE(keeps_secret("new:Preview='/9j/secret'", ""));
  std::string lines;
  for (int i = 0; i < 9; ++i) lines += std::string(64, 'A') + "&#xA;  ";
  CHECK_FALSE(keeps_secret("", "<new:Data>secret" + lines + "</new:Data>"));
  CHECK(io::cleaned_metadata({.xmp = "<cut"}, {}).xmp.empty());
}

TEST_CASE("where people are hidden, XMP keeps only what is known to be impersonal", "[codec]") {
  const std::string region = "<w:Regions><w:Name>secret</w:Name><w:Area>place</w:Area></w:Regions>";
  for (const std::string& element :
       {region, "<d:subject>secret</d:subject>"s, "<d:description>secret</d:description>"s,
        "<new:Person>secret</new:Person>"s, "<e:GPSLatitude>secret</e:GPSLatitude>"s}) {
    CAPTURE(element);
    CHECK(keeps_secret("", element));
    CHECK_FALSE(keeps_secret("", element, {.hides_people = true}));
  }
  CHECK_FALSE(keeps_secret("e:GPSLatitude='secret' r:about='secret'", "", {.hides_people = true}));
  CHECK_THAT(xmp_copy("", region, {}), ContainsSubstring("place"));
  CHECK_THAT(xmp_copy("", region, {.moves_pixels = true}),
             ContainsSubstring("secret") && !ContainsSubstring("place"));
}

TEST_CASE("XMP that is too long or too deep loses only that part", "[codec]") {
  std::string history = "<new:History>";
  std::string nest;
  for (int i = 0; i < 20'000; ++i) {
    history += "a secret ";
    nest += "<new:In>";
  }
  nest += "secret";
  for (int i = 0; i < 20'000; ++i) nest += "</new:In>";
  CHECK_FALSE(keeps_secret("", history + "</new:History>"));
  CHECK_FALSE(keeps_secret("", nest));
}

TEST_CASE("IPTC loses its preview, and where people are hidden, its places and captions", "[codec]") {
  const auto data_set = [](int number, const std::string& value) {
    return text_of({0x1C, 2, number, 0, static_cast<int>(value.size())}) + value;
  };
  const std::string author = data_set(80, "Author");
  const std::string personal = data_set(90, "City") + data_set(120, "Caption") + data_set(25, "Keyword");
  const std::string long_preview = text_of({0x1C, 2, 202, 0x80, 2, 0, 3}) + "abc";
  const io::Metadata source = {.iptc =
                                   data_set(202, "preview") + long_preview + author + personal + "\x1C\x02"};
  CHECK(io::cleaned_metadata(source, {}).iptc == author + personal);
  CHECK(io::cleaned_metadata(source, {.hides_people = true}).iptc == author);
}

TEST_CASE("a PNG's text is inflated only up to a total", "[codec]") {
  // The keyword, the method, and "abcd" as zlib packs it.
  const std::string chunk =
      "XML:com.adobe.xmp" + text_of({0, 0, 120, 156, 75, 76, 74, 78, 1, 0, 3, 216, 1, 139});
  io::Metadata metadata;
  size_t allowance = 6;
  io::codec::read_png_text("zTXt", chunk, metadata, allowance);
  CHECK(metadata.xmp == "abcd");
  io::codec::read_png_text("zTXt", chunk, metadata, allowance);
  CHECK(metadata.xmp.empty());
  CHECK(allowance == 0);
}

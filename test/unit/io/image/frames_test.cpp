// Pages, frames, and files that follow each other on a pipe.
#include <format>

#include "core/image/bytes.hpp"
#include "core/io/image/heif/heif_boxes.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;
using namespace std::string_literals;

namespace {

/// Each has the face, and then its negative.
std::vector<std::string> two_frame_fixtures() {
  return {
      "animated.gif",  "animated.png",
#ifdef DETECT_WEBP
      "animated.webp",
#endif
#ifdef DETECT_HEIF
      "pages.heic",
#endif
#ifdef DETECT_JXL
      "animated.jxl",
#endif
  };
}

Lines piped_outcomes(const std::string& bytes) {
  return outcomes(bytes, {}, true);
}

/// A black and white GIF whose frames have one pixel each.
std::string dot_gif(int side, int frames) {
  std::string file =
      "GIF89a" + text_of({side & 255, side >> 8, side & 255, side >> 8, 0x80, 0, 0, 0, 0, 0, 255, 255, 255});
  for (int i = 0; i < frames; ++i) file += "," + text_of({0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0});
  return file + ";";
}

/// A JPEG with the list that says that one more follows as a part of it.
std::string with_attachment_of(size_t length, const std::string& jpeg) {
  const std::string list = "MPF\0MM\0*\0\0\0\x08\0\x01\xB0\x02\0\x07\0\0\0\x20\0\0\0\x1A\0\0\0\0"s +
                           std::string(20, '\0') + big_endian_bytes(length, 4) + std::string(8, '\0');
  return "\xFF\xD8\xFF\xE2" + big_endian_bytes(list.size() + 2, 2) + list + jpeg.substr(2);
}

std::string iso_box(std::string_view type, const std::string& content) {
  return big_endian_bytes(content.size() + 8, 4).append(type).append(content);
}

}  // namespace

TEST_CASE("every frame is read, skipped or counted alike", "[codec]") {
  const Image face = decode(fixture("face.ppm")).gray;
  Image negative = Image::copy_of(face.view());
  for (uint8_t& value : negative.bytes()) value = 255 - value;

  for (const std::string& name : two_frame_fixtures()) {
    CAPTURE(name);
    int reservations = 0;
    const io::DecodeOptions options = {.reserve = [&](size_t) { ++reservations; }};
    const auto source = io::open_frames(io::InputStream::from_memory(fixture(name)), options);
    CHECK(mean_difference(source->next().value().gray, face) < 6);
    CHECK(source->is_numbered());
    const Image second = source->next().value().gray;
    CHECK(mean_difference(second, negative) < 6);
    CHECK_FALSE(source->next());
    CHECK(reservations == 2);

    const auto skipping = io::open_frames(io::InputStream::from_memory(fixture(name)), options);
    CHECK(skipping->skip());
    CHECK(skipping->is_numbered());
    CHECK(skipping->next().value().gray == second);
    CHECK_FALSE(skipping->skip());
    CHECK(reservations == 3);
  }
}

TEST_CASE("wherever an animation is cut, the loss of a frame is told", "[codec]") {
  for (const std::string& name : two_frame_fixtures()) {
    const std::string file = fixture(name);
    if (name.ends_with(".heic")) continue;
    for (size_t length = file.size() * 2 / 3; length < file.size() - 20; length += 41) {
      CAPTURE(name, length);
      const Lines lines = outcomes(file.substr(0, length));
      REQUIRE(lines.size() == 2);
      REQUIRE(lines[0] == "45x38");
      REQUIRE_THAT(lines[1], ContainsSubstring("corrupt: "));
      REQUIRE_THAT(outcomes(file.substr(0, length), {.partial = true}).back(),
                   ContainsSubstring("45x38 warning: "));
    }
  }
  const std::string png = fixture("animated.png");
  CHECK(outcomes(png.substr(0, png.rfind("fcTL") - 4)) ==
        Lines{"45x38", "corrupt: the PNG data ends after 1 of 2 frames"});
}

TEST_CASE("too many frames or pixels are refused before any is decoded", "[codec]") {
  const io::DecodeOptions options = {.max_pixels = 10'000,
                                     .reserve = [](size_t) { FAIL("a frame was begun"); }};
  CHECK(outcomes(dot_gif(1, 10'001), options) ==
        Lines{"too_large: the file has more than the limit of 10000 pages or frames; split it, or convert it "
              "to a video"});
  CHECK(outcomes(dot_gif(100, 41), options) ==
        Lines{"too_large: the file's 41 pages or frames have 410000 pixels together, more than 40 times the "
              "limit of 10000; raise --max-pixels to read it"});
  CHECK(outcomes(dot_gif(100, 40), {.max_pixels = 10'000}).size() == 40);
  CHECK(decode(dot_gif(1, 10'001)).gray.size() == Size{1, 1});
}

TEST_CASE("files that follow each other on a pipe are frames", "[codec]") {
  std::vector<std::string> names = {"face.jpg", "progressive.jpg", "exif6.png",   "face.ppm",
                                    "face.bmp", "runs.bmp",        "palette.gif", "face.tga"};
#ifdef DETECT_WEBP
  names.emplace_back("face.webp");
#endif
#ifdef DETECT_TIFF
  names.emplace_back("face.tif");
#endif
#ifdef DETECT_HEIF
  names.emplace_back("face.avif");
#endif
#ifdef DETECT_JXL
  names.insert(names.end(), {"face.jxl", "exif6.jxl"});
#endif
  for (const std::string& name : names) {
    CAPTURE(name);
    const std::string file = fixture(name);
    CHECK(piped_outcomes(std::format("{}{}{}", file, file, file)) == Lines(3, "45x38"));
    CHECK(piped_outcomes(file + "\n") == Lines{"45x38"});
    CHECK(piped_outcomes(file + "a trailer, \xFF\xD8\xFF by chance") == Lines{"45x38"});
    const bool can_be_joined = name.ends_with(".ppm") || name.ends_with(".jpg") || name.ends_with(".png");
    CHECK(outcomes(std::format("{}{}{}", file, file, file)).size() == (can_be_joined ? 3 : 1));
  }
  CHECK(piped_outcomes(fixture("animated.gif") + "P2 1 1 9 9\n\n" + fixture("face.jpg")) ==
        Lines{"45x38", "45x38", "1x1", "45x38"});
}

TEST_CASE("on a pipe, neither other data nor a bad file hides the pictures after it", "[codec]") {
  const std::string jpeg = fixture("face.jpg");
  const std::string png = fixture("exif6.png");
  CHECK(piped_outcomes(jpeg + "\r\n--frame\r\nContent-Type: image/jpeg\r\n\r\n" + jpeg) == Lines(2, "45x38"));
  CHECK(piped_outcomes(jpeg.substr(0, jpeg.size() - 300) + jpeg) ==
        Lines{"corrupt: the JPEG data is damaged at row 16 of 38", "45x38"});
  CHECK(piped_outcomes(jpeg.substr(0, jpeg.size() - 2) + jpeg).size() == 2);
  CHECK(piped_outcomes(png.substr(0, png.size() - 12) + png) ==
        Lines{"45x38 warning: the PNG end chunk is missing", "45x38"});
  const Lines lines = piped_outcomes(png + png.substr(0, 999) + png);
  REQUIRE(lines.size() == 3);
  CHECK_THAT(lines[1], ContainsSubstring("corrupt: "));
  CHECK(lines[2] == "45x38");
}

TEST_CASE("a gain map or a further view is no frame", "[codec]") {
  const std::string jpeg = fixture("face.jpg");
  const std::string part = fixture("progressive.jpg");
  const std::string file = with_attachment_of(part.size(), jpeg);
  CHECK(piped_outcomes(file + part) == Lines{"45x38"});
  CHECK(piped_outcomes(file + part + file + part).size() == 2);
  // An editor has dropped the part, and left the list.
  CHECK(piped_outcomes(file + jpeg + jpeg).size() == 3);
}

TEST_CASE("in a named file, what a camera appends is no frame, and another photo is", "[codec]") {
  const std::string jpeg = fixture("face.jpg");
  const std::string photo = fixture("exif6.jpg");
  const std::string part = fixture("progressive.jpg");
  const std::string listing = with_attachment_of(part.size(), jpeg);
  CHECK(outcomes(listing + part) == Lines{"45x38"});
  CHECK(outcomes(listing + part + photo + jpeg) == Lines(3, "45x38"));
  CHECK(outcomes(photo + photo) == Lines(2, "45x38"));
  CHECK(outcomes(jpeg + "a video" + jpeg) == Lines{"45x38"});

  const std::string xmp =
      "http://ns.adobe.com/xap/1.0/\0"s + std::format("<a Item:Length=\"{}\"/>", part.size());
  CHECK(outcomes("\xFF\xD8\xFF\xE1" + big_endian_bytes(xmp.size() + 2, 2) + xmp + jpeg.substr(2) + part) ==
        Lines{"45x38"});
  const std::string preview = patched(jpeg, jpeg.find("\xFF\xC0") + 5, {0, 19, 0, 22});
  CHECK(outcomes(photo + "\0\0"s + preview) == Lines{"45x38"});
  const Lines unclear = outcomes(photo + jpeg);
  REQUIRE(unclear.size() == 1);
  CHECK_THAT(unclear[0], ContainsSubstring("45x38 warning: another picture follows"));
}

TEST_CASE("an animation that stops between two frames says so", "[codec]") {
  const std::string gif = fixture("animated.gif");
  const std::string warned = "45x38 warning: the GIF end marker is missing, so later frames may be lost";
  CHECK(outcomes(gif.substr(0, gif.rfind("!\xF9\x04"))) == Lines{warned});
  CHECK(outcomes(gif.substr(0, gif.size() - 1)) == Lines{"45x38", warned});
#ifdef DETECT_WEBP
  const std::string webp = fixture("animated.webp");
  for (size_t kept = webp.rfind("ANMF"); kept < webp.rfind("ANMF") + 48; ++kept) {
    CAPTURE(kept);
    const std::string zeroed = webp.substr(0, kept) + std::string(webp.size() - kept, '\0');
    const Lines lines = outcomes(zeroed);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0] == "45x38");
    CHECK_THAT(lines[1], ContainsSubstring("corrupt: "));
    CHECK_THAT(outcomes(zeroed, {.partial = true})[0], ContainsSubstring("45x38"));
  }
#endif
}

TEST_CASE("on a live pipe, only the first picture waits, and only for the start of the second", "[codec]") {
  std::vector<std::string> names = {"face.jpg", "progressive.jpg", "exif6.png", "face.ppm", "face.bmp"};
#ifdef DETECT_WEBP
  names.emplace_back("face.webp");
#endif
#ifdef DETECT_TIFF
  names.emplace_back("face.tif");
#endif
  for (const std::string& name : names) {
    const std::string file = fixture(name);
    Pipe pipe;
    pipe.send(file + file.substr(0, 18));
    const auto source = io::open_frames(std::move(*pipe.input), {});
    const Image first = source->next().value().gray;
    CHECK(source->is_numbered());
    pipe.send(file.substr(18));
    CHECK(source->next().value().gray == first);
    pipe.send(file);
    CHECK(source->skip());
    pipe.writer = Descriptor();
    CHECK_FALSE(source->next());
  }
}

TEST_CASE("what describes the tone map of an iOS 18 photo is pointed at the picture alone", "[codec]") {
  const std::string full(4, '\0');
  const auto reference = [](const char* type, const Bytes& numbers) {
    std::string content;
    for (const int number : numbers) content += big_endian_bytes(number, 2);
    return iso_box(type, content);
  };
  const std::string items = iso_box("iinf", full + "\0\1"s + iso_box("infe", "\2\0\0\0\0\3\0\0tmap"s));
  const std::string derived = reference("dimg", {3, 2, 1, 2});
  const std::string before =
      full + items +
      iso_box("iref", full + reference("auxl", {2, 2, 1, 3}) + derived + reference("cdsc", {4, 2, 3, 1}) +
                          reference("cdsc", {5, 1, 3}));
  const std::string after =
      full + items +
      iso_box("iref", full + reference("auxl", {2, 1, 1}) + derived + reference("cdsc", {4, 1, 1}));
  const std::string data = iso_box("mdat", "pixels");
  CHECK(io::codec::heif_without_tone_maps(iso_box("meta", before) + data) ==
        iso_box("free", before) + data + iso_box("meta", after));
  CHECK(io::codec::heif_parts(iso_box("meta", before)) == std::set<uint32_t>{1, 2, 4, 5});
  CHECK_FALSE(io::codec::heif_without_tone_maps(fixture("exif6.heic")));
}

#include "core/image/format.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <initializer_list>

#include "core/base/text.hpp"
#include "core/image/bytes.hpp"

namespace detect::inline image {
namespace {

using namespace std::string_view_literals;

enum class Kind { picture, raw, document, video, archive };

/// A format that we can name but not read.
struct Foreign {
  std::string_view signature;
  size_t offset;
  std::string_view name;
  Kind kind;
};

constexpr Foreign foreign_formats[] = {
    {"jP  \r\n\x87\n", 4, "JPEG 2000", Kind::picture},
    {"\xFF\x4F\xFF\x51", 0, "JPEG 2000", Kind::picture},
    {"II\xBC\x01", 0, "JPEG XR", Kind::picture},
    {"v/1\x01", 0, "OpenEXR", Kind::picture},
    {"#?RADIANCE", 0, "Radiance HDR", Kind::picture},
    {"#?RGBE", 0, "Radiance HDR", Kind::picture},
    {"PF\n", 0, "PFM", Kind::picture},
    {"Pf\n", 0, "PFM", Kind::picture},
    {"qoif", 0, "QOI", Kind::picture},
    {"DDS ", 0, "DDS", Kind::picture},
    {"gimp xcf", 0, "GIMP's XCF", Kind::picture},
    {"DICM", 128, "DICOM", Kind::picture},
    {"SIMPLE  =", 0, "FITS", Kind::picture},
    {"\x59\xA6\x6A\x95", 0, "Sun raster", Kind::picture},
    {"\x0A\x05\x01", 0, "PCX", Kind::picture},
    {"CR\x02\0"sv, 8, "Canon CR2", Kind::raw},
    {"ftypcrx ", 4, "Canon CR3", Kind::raw},
    {"HEAPCCDR", 6, "Canon CRW", Kind::raw},
    {"FUJIFILMCCD-RAW", 0, "Fujifilm RAF", Kind::raw},
    {"IIRO", 0, "Olympus ORF", Kind::raw},
    {"IIRS", 0, "Olympus ORF", Kind::raw},
    {"MMOR", 0, "Olympus ORF", Kind::raw},
    {"IIU\0"sv, 0, "Panasonic RW2", Kind::raw},
    {"FOVb", 0, "Sigma X3F", Kind::raw},
    {"%PDF-", 0, "PDF", Kind::document},
    {"%!PS", 0, "PostScript", Kind::document},
    {"ftypqt  ", 4, "QuickTime", Kind::video},
    {"ftyp", 4, "MP4", Kind::video},
    {"moov", 4, "QuickTime", Kind::video},
    {"mdat", 4, "QuickTime", Kind::video},
    {"\0\0\0\x08wide"sv, 0, "QuickTime", Kind::video},
    {"\x1A\x45\xDF\xA3", 0, "Matroska or WebM", Kind::video},
    {"AVI LIST", 8, "AVI", Kind::video},
    {"FLV\x01", 0, "Flash", Kind::video},
    {"OggS", 0, "Ogg", Kind::video},
    {"DKIF", 0, "IVF", Kind::video},
    {"\x30\x26\xB2\x75", 0, "Windows Media", Kind::video},
    {"\0\0\x01\xBA"sv, 0, "MPEG", Kind::video},
    {"\0\0\x01\xB3"sv, 0, "MPEG", Kind::video},
    {"\0\0\0\x01\x67"sv, 0, "H.264", Kind::video},
    {"\0\0\0\x01\x40"sv, 0, "H.265", Kind::video},
    {"\x06\x0E\x2B\x34", 0, "MXF", Kind::video},
    {"\x1F\x07\0"sv, 0, "DV", Kind::video},
    {"nut/multimedia", 0, "NUT", Kind::video},
    {"\0\0\x01\0"sv, 0, "Windows icon", Kind::picture},
    {"PK\x03\x04", 0, "ZIP", Kind::archive},
    {"\x1F\x8B", 0, "gzip", Kind::archive},
    {"ustar", 257, "tar", Kind::archive},
};

template <class T>
bool is_one_of(T value, std::initializer_list<T> choices) {
  return std::ranges::find(choices, value) != choices.end();
}

/// Packets of 188 bytes that start with 'G'; camcorders put 4 bytes before each.
bool is_transport_stream(std::string_view bytes) {
  const auto has_packets = [&](size_t first, size_t step) {
    return byte_at(bytes, first) == 'G' && byte_at(bytes, first + step) == 'G' &&
           byte_at(bytes, first + 2 * step) == 'G';
  };
  return has_packets(0, 188) || has_packets(4, 192);
}

std::optional<Foreign> identify_foreign(std::string_view bytes) {
  for (const Foreign& format : foreign_formats) {
    if (slice(bytes, format.offset).starts_with(format.signature)) return format;
  }
  if (is_transport_stream(bytes)) return Foreign{"", 0, "MPEG-TS", Kind::video};
  return std::nullopt;
}

/// HEIC and AVIF share their container with MP4; the brands in its first box tell them apart.
std::optional<ImageFormat> identify_brands(std::string_view bytes) {
  const std::string_view box = bytes.substr(0, big_endian(bytes, 0, 4));
  std::optional<ImageFormat> format;
  for (size_t offset = 8; offset < box.size(); offset += 4) {
    const std::string_view brand = box.substr(offset, 4);
    if (is_one_of(brand, {"avif"sv, "avis"sv})) return ImageFormat::avif;
    if (is_one_of(brand, {"heic"sv, "heix"sv, "heim"sv, "heis"sv, "mif1"sv})) format = ImageFormat::heic;
  }
  return format;
}

/// TGA has no signature, so the whole header has to make sense.
bool is_tga(std::string_view bytes) {
  if (bytes.size() < 18 || little_endian(bytes, 12, 2) == 0 || little_endian(bytes, 14, 2) == 0) return false;
  if (byte_at(bytes, 17) >= 0x40) return false;
  const int type = byte_at(bytes, 2);
  const int depth = byte_at(bytes, 16);
  if (byte_at(bytes, 1) == 1) {
    return is_one_of(type, {1, 9}) && is_one_of<int>(byte_at(bytes, 7), {15, 16, 24, 32}) &&
           is_one_of(depth, {8, 16});
  }
  return byte_at(bytes, 1) == 0 && is_one_of(type, {2, 3, 10, 11}) && is_one_of(depth, {8, 15, 16, 24, 32});
}

bool is_pnm(std::string_view bytes) {
  return bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7' &&
         is_one_of(bytes[2], {' ', '\t', '\r', '\n', '#'});
}

/// Text can start with "BM" too, but has no zeros where the size of the header stands.
bool is_bmp(std::string_view bytes) {
  return bytes.starts_with("BM") && little_endian(bytes, 14, 4) < 256;
}

bool is_tiff(std::string_view bytes) {
  return is_one_of(bytes.substr(0, 4), {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) &&
         slice(bytes, 8, 4) != "CR\x02\0"sv;
}

std::string explain(const Foreign& format) {
  switch (format.kind) {
    case Kind::picture:
      return std::format("{} is not supported; convert it to PNG or JPEG", format.name);
    case Kind::raw:
      return std::format("camera RAW ({}) is not supported; export it as JPEG or TIFF", format.name);
    case Kind::document:
      return std::format("{} is not supported; render its pages as PNG or JPEG", format.name);
    case Kind::video:
      return std::format("this is a video ({}), and a picture is needed here", format.name);
    case Kind::archive:
      break;
  }
  return std::format("this is a {} archive; unpack it first", format.name);
}

}  // namespace

std::string_view name_of(ImageFormat format) {
  constexpr std::array names = {"JPEG", "PNG",  "PNM",  "BMP",     "GIF", "TGA",   "WebP",
                                "TIFF", "HEIC", "AVIF", "JPEG XL", "Y4M", "video", "PSD"};
  static_assert(names.size() == static_cast<size_t>(ImageFormat::psd) + 1);
  return names.at(static_cast<size_t>(format));
}

std::optional<ImageFormat> identify_format(std::string_view first_bytes) {
  const std::string_view bytes = first_bytes;
  if (bytes.starts_with("\xFF\xD8")) return ImageFormat::jpeg;
  if (bytes.starts_with("\x89PNG")) return ImageFormat::png;
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return ImageFormat::gif;
  if (bytes.starts_with("RIFF") && slice(bytes, 8, 4) == "WEBP") return ImageFormat::webp;
  if (bytes.starts_with("\xFF\x0A") || slice(bytes, 4, 8) == "JXL \r\n\x87\n") return ImageFormat::jxl;
  if (bytes.starts_with("YUV4MPEG2")) return ImageFormat::y4m;
  if (bytes.starts_with("8BPS")) return ImageFormat::psd;
  if (is_pnm(bytes)) return ImageFormat::pnm;
  if (is_bmp(bytes)) return ImageFormat::bmp;
  if (is_tiff(bytes)) return ImageFormat::tiff;
  if (slice(bytes, 4, 4) == "ftyp") return identify_brands(bytes);
  if (is_tga(bytes)) return ImageFormat::tga;
  return std::nullopt;
}

std::string explain_unsupported(std::string_view first_bytes) {
  if (first_bytes.empty()) return "the file is empty; copy or download it again";
  if (const auto foreign = identify_foreign(first_bytes)) return explain(*foreign);

  const std::string text = lower_case(first_bytes);
  const auto mentions = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  if (mentions("<!doctype html") || mentions("<html")) {
    return "this is a web page (HTML), not an image; download the image itself";
  }
  if (mentions("<svg") || mentions("<!doctype svg")) return "SVG is not supported; render it as PNG";
  if (mentions("<opencv_storage"))
    return "this is an OpenCV XML file, not an image; give a cascade with --cascade";
  if (mentions("#extm3u") || mentions("ffconcat") || mentions("<mpd"))
    return "this is a playlist, and the files that it names are not opened; name the videos themselves";
  if (mentions("git-lfs")) return "this is a Git LFS pointer, not an image; run: git lfs pull";
  return "this is not an image in a known format; use JPEG, PNG, WebP, HEIC, AVIF, JPEG XL, TIFF, GIF, "
         "BMP, TGA or PNM";
}

bool looks_like_image(std::string_view first_bytes) {
  if (identify_format(first_bytes)) return true;
  const auto foreign = identify_foreign(first_bytes);
  return foreign && (foreign->kind == Kind::picture || foreign->kind == Kind::raw);
}

bool looks_like_video(std::string_view first_bytes) {
  const auto foreign = identify_foreign(first_bytes);
  return foreign && foreign->kind == Kind::video;
}

bool holds_picture(std::string_view bytes) {
  return bytes.find("\xFF\xD8\xFF") != std::string_view::npos ||
         bytes.find("\x89PNG") != std::string_view::npos;
}

bool has_image_extension(const std::filesystem::path& path) {
  return is_one_of<std::string_view>(
      lower_case(path.extension().native()),
      {".jpg", ".jpeg", ".jpe",  ".jfif", ".mpo", ".png",  ".apng", ".pbm", ".pgm",
       ".ppm", ".pnm",  ".pam",  ".bmp",  ".dib", ".gif",  ".tga",  ".psd", ".webp",
       ".tif", ".tiff", ".heic", ".heif", ".hif", ".avif", ".jxl",  ".y4m"});
}

}  // namespace detect::inline image

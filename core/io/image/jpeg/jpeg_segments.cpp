#include "core/io/image/jpeg/jpeg_segments.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <vector>

#include "core/image/bytes.hpp"
#include "core/io/image/reader.hpp"
#include "core/io/metadata/exif.hpp"
#include "core/io/metadata/photoshop.hpp"
#include "core/io/metadata/xmp.hpp"

namespace detect::io::codec {
namespace {

std::vector<std::string_view> segments_with(const jpeg_decompress_struct& jpeg, int number,
                                            std::string_view prefix) {
  std::vector<std::string_view> segments;
  for (auto* marker = jpeg.marker_list; marker; marker = marker->next) {
    const std::string_view segment = as_text(marker->data, marker->data_length);
    if (marker->marker == JPEG_APP0 + number && segment.starts_with(prefix)) segments.push_back(segment);
  }
  return segments;
}

std::string_view first_segment(const jpeg_decompress_struct& jpeg, int number, std::string_view prefix) {
  const std::vector<std::string_view> segments = segments_with(jpeg, number, prefix);
  return segments.empty() ? std::string_view() : segments.front();
}

std::vector<size_t> mpf_lengths(const jpeg_decompress_struct& jpeg) {
  constexpr std::string_view prefix("MPF\0", 4);
  constexpr int entries_tag = 0xB002;
  constexpr size_t entry_size = 16;
  InputStream segment =
      InputStream::from_memory(std::string(slice(first_segment(jpeg, 2, prefix), prefix.size())));
  TiffStructure index(segment);
  const std::optional<TiffDirectory> directory = index.directory(index.first_directory());
  const std::string entries = directory ? index.value(*directory, entries_tag) : "";
  std::vector<size_t> lengths;
  for (size_t at = entry_size; at < entries.size(); at += entry_size)
    lengths.push_back(index.number_at(entries, at + 4, 4));
  return lengths;
}

std::optional<Resolution> find_jfif_resolution(const jpeg_decompress_struct& jpeg) {
  if (jpeg.density_unit != 1 && jpeg.density_unit != 2) return std::nullopt;
  return Resolution::from_density(jpeg.X_density, jpeg.Y_density,
                                  jpeg.density_unit == 1 ? Resolution::kInch : 0.01);
}

/// The packet may be a piece of a longer one, and so is not read as XML.
void add_xmp_lengths(std::string_view packet, std::vector<size_t>& lengths) {
  constexpr std::string_view name = "Item:Length";
  for (size_t at = packet.find(name); at != std::string_view::npos; at = packet.find(name, at + 1)) {
    std::string_view value = slice(packet, at + name.size());
    value = slice(value, value.find_first_not_of("=>\"'"));
    size_t length = 0;
    std::from_chars(value.data(), value.data() + value.size(), length);
    if (length > 0 && lengths.size() < 64 && std::ranges::count(lengths, length) == 0)
      lengths.push_back(length);
  }
}

}  // namespace

void save_segments(jpeg_decompress_struct& jpeg, const DecodeOptions& options) {
  jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xFFFF);
  jpeg_save_markers(&jpeg, JPEG_APP0 + 2, 0xFFFF);
  if (options.keep_metadata) jpeg_save_markers(&jpeg, JPEG_APP0 + 13, 0xFFFF);
}

std::string_view jpeg_exif(const jpeg_decompress_struct& jpeg) {
  return first_segment(jpeg, 1, "Exif");
}

Metadata jpeg_metadata(const jpeg_decompress_struct& jpeg) {
  std::string resources;
  for (const std::string_view part : segments_with(jpeg, 13, photoshop_prefix))
    resources += part.substr(photoshop_prefix.size());
  return {std::string(jpeg_exif(jpeg)),
          std::string(slice(first_segment(jpeg, 1, xmp_prefix), xmp_prefix.size())),
          std::string(photoshop_resource(resources, Resource::iptc)), find_jfif_resolution(jpeg)};
}

ColorSpace jpeg_color_space(jpeg_decompress_struct& jpeg, const DecodeOptions& options) {
  JOCTET* profile = nullptr;
  unsigned size = 0;
  if (jpeg_read_icc_profile(&jpeg, &profile, &size)) {
    const Owned<void> cleanup(profile, std::free);
    return ColorSpace::from_profile(as_text(profile, size));
  }
  if (!options.keep_color || !exif_says_adobe_rgb(jpeg_exif(jpeg))) return {};
  return {.primaries = adobe_primaries, .transfer = Transfer::gamma, .gamma = 563.0 / 256};
}

Attachments jpeg_attachments(const jpeg_decompress_struct& jpeg) {
  Attachments attachments{mpf_lengths(jpeg)};
  for (const std::string_view packet : segments_with(jpeg, 1, "http://ns.adobe.com/x"))
    add_xmp_lengths(packet, attachments.lengths);
  if (!attachments.lengths.empty() || !jpeg_exif(jpeg).empty())
    attachments.photo = {static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height)};
  return attachments;
}

}  // namespace detect::io::codec

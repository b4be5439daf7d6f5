#include "core/io/metadata/exif.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/owned.hpp"
#include "core/image/bytes.hpp"
#include "core/image/format.hpp"

namespace detect::io::codec {
namespace {

/// Real texts and tables are far shorter.
constexpr size_t max_exif_value = 8 << 10;

// Values of ResolutionUnit.
constexpr int kExifInch = 2;
constexpr int kExifCentimeter = 3;

std::string to_exif_bytes(uint64_t number, size_t width, ExifByteOrder order) {
  return order == EXIF_BYTE_ORDER_INTEL ? little_endian_bytes(number, width)
                                        : big_endian_bytes(number, width);
}

Owned<ExifData> new_exif() {
  Owned<ExifData> data(exif_data_new(), exif_data_unref);
  if (!data) throw std::bad_alloc();
  exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
  return data;
}

/// Tags that libexif does not know are left out.
Owned<ExifData> load_exif(std::string_view exif) {
  std::string block(exif.starts_with(exif_prefix) ? "" : exif_prefix);
  block += exif.substr(0, 0xFFFF);  // libexif looks no further than a JPEG segment reaches.
  Owned<ExifData> data = new_exif();
  exif_data_load_data(data.get(), unsigned_data(block), block.size());
  return data;
}

std::string save_exif(ExifData& data) {
  if (std::ranges::all_of(data.ifd, [](const ExifContent* content) { return content->count == 0; }))
    return {};
  unsigned char* bytes = nullptr;
  unsigned size = 0;
  exif_data_save_data(&data, &bytes, &size);
  const Owned<void> cleanup(bytes, std::free);
  return std::string(as_text(bytes, bytes ? size : 0));
}

void add_entry(ExifContent* content, int tag, int format, std::string_view value) {
  const size_t unit = exif_format_get_size(static_cast<ExifFormat>(format));
  if (unit == 0 || value.size() < unit) return;
  const Owned<ExifEntry> entry(exif_entry_new(), exif_entry_unref);
  if (entry) entry->data = static_cast<unsigned char*>(std::malloc(value.size()));
  if (!entry || !entry->data) throw std::bad_alloc();
  entry->tag = static_cast<ExifTag>(tag);
  entry->format = static_cast<ExifFormat>(format);
  entry->components = value.size() / unit;
  entry->size = value.copy(reinterpret_cast<char*>(entry->data), value.size());
  exif_content_add_entry(content, entry.get());
}

bool is_among(int tag, std::initializer_list<int> tags) {
  return std::ranges::find(tags, tag) != tags.end();
}

bool is_pointer(int tag) {
  return is_among(
      tag, {EXIF_TAG_EXIF_IFD_POINTER, EXIF_TAG_GPS_INFO_IFD_POINTER, EXIF_TAG_INTEROPERABILITY_IFD_POINTER,
            EXIF_TAG_JPEG_INTERCHANGE_FORMAT, EXIF_TAG_JPEG_INTERCHANGE_FORMAT_LENGTH});
}

bool is_kept_tag(ExifIfd directory, int tag, const CopyChanges& changes) {
  if (directory == EXIF_IFD_GPS) return !changes.hides_people;
  if (directory == EXIF_IFD_INTEROPERABILITY)
    return is_among(tag, {EXIF_TAG_INTEROPERABILITY_INDEX, EXIF_TAG_INTEROPERABILITY_VERSION});
  if (is_among(tag, {EXIF_TAG_IMAGE_DESCRIPTION, EXIF_TAG_DOCUMENT_NAME, EXIF_TAG_USER_COMMENT,
                     EXIF_TAG_XP_TITLE, EXIF_TAG_XP_COMMENT, EXIF_TAG_XP_KEYWORDS, EXIF_TAG_XP_SUBJECT,
                     EXIF_TAG_IMAGE_UNIQUE_ID, EXIF_TAG_RELATED_SOUND_FILE})) {
    return !changes.hides_people;
  }
  // Phones put the face that they focused on here.
  if (is_among(tag, {EXIF_TAG_SUBJECT_AREA, EXIF_TAG_SUBJECT_LOCATION}))
    return !changes.hides_people && !changes.moves_pixels;
  // A maker's note holds previews, faces and places, in a form that only the maker knows.
  if (directory == EXIF_IFD_EXIF) return tag != EXIF_TAG_MAKER_NOTE;
  // The others of the first directory say how the source stores its pixels, or hold other blocks.
  return is_among(tag, {EXIF_TAG_MAKE, EXIF_TAG_MODEL, EXIF_TAG_SOFTWARE, EXIF_TAG_DATE_TIME, EXIF_TAG_ARTIST,
                        EXIF_TAG_XP_AUTHOR, EXIF_TAG_COPYRIGHT, EXIF_TAG_X_RESOLUTION, EXIF_TAG_Y_RESOLUTION,
                        EXIF_TAG_RESOLUTION_UNIT, EXIF_TAG_YCBCR_POSITIONING, EXIF_TAG_ORIENTATION});
}

}  // namespace

int exif_orientation(std::string_view exif) {
  if (exif.empty()) return 1;
  const Owned<ExifData> data = load_exif(exif);
  // Only the first directory counts: the second describes the thumbnail.
  const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (!entry || !entry->data) return 1;
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  uint32_t value = 1;
  if (entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) value = exif_get_short(entry->data, order);
  if (entry->format == EXIF_FORMAT_LONG && entry->size >= 4) value = exif_get_long(entry->data, order);
  return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
}

bool exif_says_adobe_rgb(std::string_view exif) {
  if (exif.empty()) return false;
  const Owned<ExifData> data = load_exif(exif);
  const ExifEntry* entry =
      exif_content_get_entry(data->ifd[EXIF_IFD_INTEROPERABILITY], EXIF_TAG_INTEROPERABILITY_INDEX);
  return entry && entry->data && as_text(entry->data, entry->size).starts_with("R03");
}

std::optional<Resolution> find_exif_resolution(std::string_view exif) {
  if (exif.empty()) return std::nullopt;
  const Owned<ExifData> data = load_exif(exif);
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  const auto find_value = [&](ExifTag tag, ExifFormat format) -> const unsigned char* {
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], tag);
    return entry && entry->format == format && entry->size >= exif_format_get_size(format) ? entry->data
                                                                                           : nullptr;
  };
  const auto get_density = [&](ExifTag tag) {
    const ExifRational density =
        exif_get_rational(find_value(tag, EXIF_FORMAT_RATIONAL), order);  // 0/0 for null.
    return density.denominator == 0 ? 0 : 1.0 * density.numerator / density.denominator;
  };
  const unsigned char* unit_value = find_value(EXIF_TAG_RESOLUTION_UNIT, EXIF_FORMAT_SHORT);
  const int unit = unit_value ? exif_get_short(unit_value, order) : kExifInch;
  if (unit != kExifInch && unit != kExifCentimeter) return std::nullopt;
  return Resolution::from_density(get_density(EXIF_TAG_X_RESOLUTION), get_density(EXIF_TAG_Y_RESOLUTION),
                                  unit == kExifInch ? Resolution::kInch : 0.01);
}

std::string set_exif_resolution(std::string_view exif, const Resolution& resolution) {
  const Owned<ExifData> data = exif.empty() ? new_exif() : load_exif(exif);
  ExifContent* content = data->ifd[EXIF_IFD_0];
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  const auto set_value = [&](ExifTag tag, ExifFormat format, const std::string& value) {
    exif_content_remove_entry(content, exif_content_get_entry(content, tag));
    add_entry(content, tag, format, value);
  };
  const auto to_rational = [&](double density) {
    constexpr int kDenominator = 10;  // PNG's pixels per meter are off by up to 0.013 per inch.
    return to_exif_bytes(std::lround(density * kDenominator), 4, order) +
           to_exif_bytes(kDenominator, 4, order);
  };
  set_value(EXIF_TAG_X_RESOLUTION, EXIF_FORMAT_RATIONAL, to_rational(resolution.x));
  set_value(EXIF_TAG_Y_RESOLUTION, EXIF_FORMAT_RATIONAL, to_rational(resolution.y));
  set_value(EXIF_TAG_RESOLUTION_UNIT, EXIF_FORMAT_SHORT, to_exif_bytes(kExifInch, 2, order));
  return save_exif(*data);
}

std::string exif_of_page(TiffStructure& file, const TiffDirectory& page) {
  const Owned<ExifData> data = new_exif();
  exif_data_set_byte_order(data.get(),
                           file.is_little_endian() ? EXIF_BYTE_ORDER_INTEL : EXIF_BYTE_ORDER_MOTOROLA);
  const auto add_all = [&](ExifIfd into, const std::optional<TiffDirectory>& directory) {
    if (!directory) return;
    for (const TiffEntry& entry : directory->entries) {
      if (entry.size <= max_exif_value && !is_pointer(entry.tag) && entry.type <= EXIF_FORMAT_DOUBLE &&
          is_kept_tag(into, entry.tag, {}))
        add_entry(data->ifd[into], entry.tag, entry.type, file.value(entry));
    }
  };
  add_all(EXIF_IFD_0, page);
  add_all(EXIF_IFD_EXIF, file.directory(file.number(page, EXIF_TAG_EXIF_IFD_POINTER)));
  add_all(EXIF_IFD_GPS, file.directory(file.number(page, EXIF_TAG_GPS_INFO_IFD_POINTER)));
  return save_exif(*data);
}

std::string cleaned_exif(std::string_view exif, const CopyChanges& changes) {
  if (exif.empty()) return {};
  const Owned<ExifData> source = load_exif(exif);
  const ExifByteOrder order = exif_data_get_byte_order(source.get());
  const Owned<ExifData> copy = new_exif();
  exif_data_set_byte_order(copy.get(), order);

  // The thumbnail and its directory stay behind.
  for (const ExifIfd directory : {EXIF_IFD_0, EXIF_IFD_EXIF, EXIF_IFD_GPS, EXIF_IFD_INTEROPERABILITY}) {
    const auto add_number = [&](int tag, ExifFormat format, int number) {
      add_entry(copy->ifd[directory], tag, format,
                to_exif_bytes(number, exif_format_get_size(format), order));
    };
    for (const ExifEntry* entry : std::span(source->ifd[directory]->entries, source->ifd[directory]->count)) {
      const std::string_view value = as_text(entry->data, entry->data ? entry->size : 0);
      if (!is_kept_tag(directory, entry->tag, changes) || value.size() > max_exif_value ||
          holds_picture(value))
        continue;
      if (entry->tag == EXIF_TAG_ORIENTATION) {
        add_number(entry->tag, EXIF_FORMAT_SHORT, 1);
      } else if (entry->tag == EXIF_TAG_PIXEL_X_DIMENSION) {
        add_number(entry->tag, EXIF_FORMAT_LONG, changes.size.width);
      } else if (entry->tag == EXIF_TAG_PIXEL_Y_DIMENSION) {
        add_number(entry->tag, EXIF_FORMAT_LONG, changes.size.height);
      } else if (changes.swaps_axes && is_among(entry->tag, {EXIF_TAG_X_RESOLUTION, EXIF_TAG_Y_RESOLUTION})) {
        const bool is_x = entry->tag == EXIF_TAG_X_RESOLUTION;
        add_entry(copy->ifd[directory], is_x ? EXIF_TAG_Y_RESOLUTION : EXIF_TAG_X_RESOLUTION, entry->format,
                  value);
      } else {
        add_entry(copy->ifd[directory], entry->tag, entry->format, value);
      }
    }
  }
  const std::string block = save_exif(*copy);
  return block.size() <= max_copied_metadata_bytes ? block : "";
}

}  // namespace detect::io::codec

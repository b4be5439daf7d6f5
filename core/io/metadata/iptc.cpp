// IPTC's Information Interchange Model: data sets, each with a marker, a record, a number and a length.
#include "core/io/metadata/iptc.hpp"

#include <algorithm>
#include <array>

#include "core/image/bytes.hpp"
#include "core/image/format.hpp"

namespace detect::io::codec {
namespace {

constexpr int envelope_record = 1;
constexpr int application_record = 2;
constexpr int first_preview_number = 200;

bool is_kept_data_set(int record, int number, const CopyChanges& changes) {
  if (record == envelope_record)
    return !changes.hides_people || number == 0 || number == 90;  // Version and charset.
  // Later records hold the picture itself. Number 125 is the caption as a bitmap.
  if (record != application_record || number == 125) return false;
  if (number >= first_preview_number && number <= first_preview_number + 2) return false;
  // The version, dates and times, the program, the author and their title, credit, source and copyright.
  constexpr std::array impersonal = {0, 55, 60, 62, 63, 65, 70, 80, 85, 110, 115, 116};
  return !changes.hides_people || std::ranges::find(impersonal, number) != impersonal.end();
}

}  // namespace

std::string cleaned_iptc(std::string_view data_sets, const CopyChanges& changes) {
  constexpr size_t header_size = 5;
  std::string kept;
  while (data_sets.starts_with('\x1C')) {
    // Only a picture or a sound needs the long form, in which this is the length of the length.
    const size_t length = big_endian(data_sets, 3, 2);
    const bool is_long = length >= 0x8000;
    const size_t width = is_long ? length - 0x8000 : 0;
    if (width > 4) break;
    const size_t size = header_size + width + (is_long ? big_endian(data_sets, header_size, width) : length);
    if (size > data_sets.size()) break;
    const std::string_view data_set = data_sets.substr(0, size);
    if (!is_long && is_kept_data_set(byte_at(data_set, 1), byte_at(data_set, 2), changes) &&
        !holds_picture(data_set) && kept.size() + size <= max_copied_metadata_bytes) {
      kept += data_set;
    }
    data_sets.remove_prefix(size);
  }
  return kept;
}

}  // namespace detect::io::codec

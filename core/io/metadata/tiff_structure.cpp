#include "core/io/metadata/tiff_structure.hpp"

#include <algorithm>
#include <array>

#include "core/image/bytes.hpp"
#include "core/io/metadata/metadata.hpp"

namespace detect::io::codec {
namespace {

/// As in libtiff.
constexpr size_t max_entries = 4096;
/// Numbers saturate here, far beyond any file, so that sums and products of them do not overflow.
constexpr size_t largest_tiff_number = size_t{1} << 56;

size_t size_of_type(int type) {
  constexpr std::array<size_t, 19> sizes = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};
  return type < std::ssize(sizes) ? sizes[type] : 0;
}

}  // namespace

const TiffEntry* TiffDirectory::find(int tag) const {
  const auto entry = std::ranges::find(entries, tag, &TiffEntry::tag);
  return entry == entries.end() ? nullptr : &*entry;
}

TiffStructure::TiffStructure(InputStream& input) : input_(input) {
  const std::string header = bytes_at(0, 16);
  is_little_endian_ = header.starts_with("II");
  if (number_at(header, 2, 2) == 43) offset_width_ = 8;
  first_directory_ = number_at(header, offset_width_, offset_width_);
}

std::string TiffStructure::header_for(size_t directory) {
  std::string offset = big_endian_bytes(directory, offset_width_);
  if (is_little_endian_) std::ranges::reverse(offset);
  return bytes_at(0, offset_width_) + offset;
}

std::optional<TiffDirectory> TiffStructure::directory(size_t offset) {
  if (offset == 0) return std::nullopt;
  const size_t count_width = offset_width_ == 4 ? 2 : 8;
  const size_t entry_size = 4 + 2 * offset_width_;
  const size_t count = number_at(bytes_at(offset, count_width), 0, count_width);
  if (count == 0 || count > max_entries) return std::nullopt;
  const size_t start = offset + count_width;
  const std::string table = bytes_at(start, count * entry_size + offset_width_);
  if (table.size() < count * entry_size) return std::nullopt;

  TiffDirectory result{.end = start + table.size(),
                       .next = number_at(table, count * entry_size, offset_width_)};
  for (size_t at = 0; at < count * entry_size; at += entry_size) {
    TiffEntry entry{static_cast<int>(number_at(table, at, 2)), static_cast<int>(number_at(table, at + 2, 2))};
    entry.size = number_at(table, at + 4, offset_width_) * size_of_type(entry.type);
    // A value that fits stands in the place of its offset.
    const size_t field = at + 4 + offset_width_;
    entry.offset = entry.size <= offset_width_ ? start + field : number_at(table, field, offset_width_);
    result.entries.push_back(entry);
  }
  return result;
}

std::string TiffStructure::value(const TiffEntry& entry) {
  if (entry.size > max_metadata_bytes || !input_.holds(entry.offset + entry.size)) return {};
  return bytes_at(entry.offset, entry.size);
}

std::string TiffStructure::value(const TiffDirectory& directory, int tag) {
  const TiffEntry* entry = directory.find(tag);
  return entry ? value(*entry) : "";
}

std::vector<size_t> TiffStructure::numbers(const TiffDirectory& directory, int tag) {
  const TiffEntry* entry = directory.find(tag);
  if (!entry) return {};
  const std::string bytes = value(*entry);
  const size_t width = size_of_type(entry->type);
  std::vector<size_t> result;
  for (size_t at = 0; at < bytes.size(); at += width) result.push_back(number_at(bytes, at, width));
  return result;
}

size_t TiffStructure::number(const TiffDirectory& directory, int tag) {
  const TiffEntry* entry = directory.find(tag);
  if (!entry || entry->size == 0) return 0;
  const size_t width = size_of_type(entry->type);
  return number_at(bytes_at(entry->offset, width), 0, width);
}

size_t TiffStructure::number_at(std::string_view bytes, size_t offset, size_t width) const {
  size_t result = 0;
  for (size_t i = 0; i < width; ++i)
    result = result << 8 | byte_at(bytes, offset + (is_little_endian_ ? width - 1 - i : i));
  return std::min(result, largest_tiff_number);
}

size_t TiffStructure::extent(const TiffDirectory& directory, bool with_children) {
  size_t end = directory.end;
  for (const TiffEntry& entry : directory.entries) end = std::max(end, entry.offset + entry.size);

  // Strips, tiles, and a JPEG thumbnail.
  for (const auto& [offsets_tag, lengths_tag] : {std::pair{273, 279}, {324, 325}, {513, 514}}) {
    const std::vector<size_t> offsets = numbers(directory, offsets_tag);
    const std::vector<size_t> lengths = numbers(directory, lengths_tag);
    if (lengths.size() < offsets.size()) return input_.size();
    for (size_t i = 0; i < offsets.size(); ++i) end = std::max(end, offsets[i] + lengths[i]);
  }
  if (!with_children) return end;

  // Smaller versions, Exif and GPS.
  for (const int tag : {330, 34665, 34853}) {
    std::vector<size_t> children = numbers(directory, tag);
    children.resize(std::min<size_t>(children.size(), 32));
    for (const size_t offset : children) {
      if (const auto child = this->directory(offset)) end = std::max(end, extent(*child, false));
    }
  }
  return end;
}

std::string TiffStructure::bytes_at(size_t offset, size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(input_.read_ahead(offset, {reinterpret_cast<uint8_t*>(bytes.data()), count}));
  return bytes;
}

}  // namespace detect::io::codec

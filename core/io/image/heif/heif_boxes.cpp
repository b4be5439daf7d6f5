#include "core/io/image/heif/heif_boxes.hpp"

#include <algorithm>
#include <vector>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

std::string_view meta_boxes(std::string_view file) {
  return slice(find_box(file, "meta"), version_and_flags);
}

/// Item numbers have two bytes in version 0 of a box, and four in later ones.
size_t item_width(std::string_view box) {
  return byte_at(box, 0) == 0 ? 2 : 4;
}

/// All properties of a file, and the `ipma` box, which gives each item a list of indices into them.
struct PropertyTable {
  std::vector<MediaBox> all;
  std::string_view associations;
  size_t index_width = 1;

  explicit PropertyTable(std::string_view file) {
    const std::string_view boxes = find_box(meta_boxes(file), "iprp");
    all = boxes_in(find_box(boxes, "ipco"));
    associations = find_box(boxes, "ipma");
    if (byte_at(associations, 3) & 1) index_width = 2;
  }

  template <class Visit>
  void for_each_item(const Visit& visit) const {
    const size_t width = item_width(associations);
    for (size_t at = version_and_flags + 4; at < associations.size();) {
      const size_t length = byte_at(associations, at + width) * index_width;
      visit(big_endian(associations, at, width), slice(associations, at + width + 1, length));
      at += width + 1 + length;
    }
  }

  /// Null if there is none with that index.
  const MediaBox* property(std::string_view indices, size_t at) const {
    const size_t number = big_endian(indices, at, index_width) & (index_width == 2 ? 0x7FFF : 0x7F);
    return number > 0 && number <= all.size() ? &all[number - 1] : nullptr;
  }
};

/// The items of these types, from the `iinf` box.
std::set<uint32_t> items_of_type(std::string_view meta, std::initializer_list<std::string_view> types) {
  const std::string_view list = find_box(meta, "iinf");
  std::set<uint32_t> items;
  for (const MediaBox& entry : boxes_in(slice(list, version_and_flags + item_width(list)))) {
    const size_t width = byte_at(entry.content, 0) < 3 ? 2 : 4;
    const std::string_view type = slice(entry.content, version_and_flags + width + 2, 4);
    if (std::ranges::find(types, type) != types.end())
      items.insert(big_endian(entry.content, version_and_flags, width));
  }
  return items;
}

struct ItemReference {
  std::string_view type;
  uint32_t from = 0;
  std::vector<uint32_t> to;

  /// As opposed to being made of its targets.
  bool describes() const { return type == "auxl" || type == "cdsc" || type == "thmb"; }
};

/// From the content of an `iref` box.
std::vector<ItemReference> references_in(std::string_view list) {
  const size_t width = item_width(list);
  std::vector<ItemReference> references;
  for (const MediaBox& box : boxes_in(slice(list, version_and_flags))) {
    ItemReference& reference =
        references.emplace_back(ItemReference{box.type, big_endian(box.content, 0, width)});
    const std::string_view targets = slice(box.content, width + 2, width * big_endian(box.content, width, 2));
    for (size_t at = 0; at < targets.size(); at += width)
      reference.to.push_back(big_endian(targets, at, width));
  }
  return references;
}

std::string make_box(std::string_view type, std::string_view content) {
  return big_endian_bytes(8 + content.size(), 4).append(type).append(content);
}

/// An `iref` box in which each description has one target, and none of `hidden`.
std::string references_without(std::string_view list, const std::set<uint32_t>& hidden) {
  const size_t width = item_width(list);
  std::string content(slice(list, 0, version_and_flags));
  for (const ItemReference& reference : references_in(list)) {
    std::string targets;
    for (const uint32_t target : reference.to) {
      if (!reference.describes() || (!hidden.contains(target) && targets.empty()))
        targets += big_endian_bytes(target, width);
    }
    if (targets.empty()) continue;
    content += make_box(reference.type, big_endian_bytes(reference.from, width) +
                                            big_endian_bytes(targets.size() / width, 2) + targets);
  }
  return make_box("iref", content);
}

}  // namespace

std::vector<MediaBox> heif_properties(std::string_view file, uint32_t item) {
  const PropertyTable table(file);
  std::vector<MediaBox> properties;
  table.for_each_item([&](uint32_t owner, std::string_view indices) {
    for (size_t at = 0; owner == item && at < indices.size(); at += table.index_width) {
      if (const MediaBox* property = table.property(indices, at)) properties.push_back(*property);
    }
  });
  return properties;
}

std::optional<std::string> heif_without_properties(std::string_view file, const std::set<uint32_t>& items,
                                                   bool (*is_unwanted)(const MediaBox&)) {
  const PropertyTable table(file);
  std::string content(slice(table.associations, 0, version_and_flags + 4));
  bool has_changed = false;
  table.for_each_item([&](uint32_t item, std::string_view indices) {
    std::string kept;
    for (size_t at = 0; at < indices.size(); at += table.index_width) {
      const MediaBox* property = table.property(indices, at);
      if (!property || !items.contains(item) || !is_unwanted(*property))
        kept += indices.substr(at, table.index_width);
    }
    has_changed |= kept != indices;
    content += big_endian_bytes(item, item_width(table.associations)) +
               big_endian_bytes(kept.size() / table.index_width, 1) + kept;
  });
  if (!has_changed) return std::nullopt;
  content.resize(
      table.associations.size());  // Items are found by their place in the file, so nothing may move.
  return std::string(file).replace(table.associations.data() - file.data(), content.size(), content);
}

std::optional<uint32_t> heif_alpha_item(std::string_view file, uint32_t item) {
  const auto says_alpha = [](const MediaBox& property) {
    const std::string_view name = slice(property.content, version_and_flags);
    const std::string_view kind = name.substr(0, name.find('\0'));
    return property.type == "auxC" && (kind.ends_with(":auxiliary:alpha") || kind.ends_with(":2015:auxid:1"));
  };
  for (const ItemReference& reference : references_in(find_box(meta_boxes(file), "iref"))) {
    if (reference.type == "auxl" && std::ranges::count(reference.to, item) > 0 &&
        std::ranges::any_of(heif_properties(file, reference.from), says_alpha))
      return reference.from;
  }
  return std::nullopt;
}

Size heif_stored_size(std::string_view file, uint32_t item) {
  for (const MediaBox& property : heif_properties(file, item)) {
    const auto side = [&](size_t at) { return static_cast<int>(big_endian(property.content, at, 4)); };
    if (property.type == "ispe") return {side(version_and_flags), side(version_and_flags + 4)};
  }
  return {};
}

std::string_view heif_hevc_configuration(std::string_view file, uint32_t item) {
  uint32_t coded = item;
  for (const ItemReference& reference : references_in(find_box(meta_boxes(file), "iref"))) {
    if (reference.type == "dimg" && reference.from == item && !reference.to.empty())
      coded = reference.to.front();
  }
  for (const MediaBox& property : heif_properties(file, coded)) {
    if (property.type == "hvcC") return property.content;
  }
  return {};
}

std::set<uint32_t> heif_parts(std::string_view file) {
  const std::string_view meta = meta_boxes(file);
  std::set<uint32_t> parts;
  for (const ItemReference& reference : references_in(find_box(meta, "iref"))) {
    if (reference.describes()) parts.insert(reference.from);
    if (reference.type == "dimg" || reference.type == "base")
      parts.insert(reference.to.begin(), reference.to.end());
  }
  // Of alternatives and of a stereo pair, the first stands for all, unless the primary picture is among them.
  const std::string_view primary_box = find_box(meta, "pitm");
  const uint32_t primary = big_endian(primary_box, version_and_flags, item_width(primary_box));
  for (const MediaBox& group : boxes_in(find_box(meta, "grpl"))) {
    if (group.type != "altr" && group.type != "ster") continue;
    std::vector<uint32_t> members;
    for (size_t at = version_and_flags + 8; at < group.content.size(); at += 4)
      members.push_back(big_endian(group.content, at, 4));
    const bool has_primary = std::ranges::find(members, primary) != members.end();
    if (!members.empty()) parts.insert(members.begin() + (has_primary ? 0 : 1), members.end());
  }
  return parts;
}

bool heif_ends_in_zeros(std::string_view file) {
  constexpr size_t fewest_zeros = 8;  // Neither HEVC nor AV1 can end in so many.
  const size_t data_end = file.size() - zeros_at_end(file);
  const std::string_view meta = meta_boxes(file);
  const std::set<uint32_t> coded = items_of_type(meta, {"hvc1", "av01"});
  const std::string_view places = find_box(meta, "iloc");
  const int version = byte_at(places, 0);
  size_t at = version_and_flags;
  const auto take = [&](size_t width) -> size_t { return big_endian(places, (at += width) - width, width); };
  const size_t widths = take(2);
  const size_t number_width = version < 2 ? 2 : 4;
  take(number_width);
  while (at < places.size()) {
    const bool is_coded = coded.contains(take(number_width));
    const bool is_in_file = version == 0 || (take(2) & 15) == 0;
    take(2);
    const size_t base = take(widths >> 4 & 15);
    for (size_t extents = take(2); extents > 0 && at < places.size() && (widths >> 8 & 15) > 0; --extents) {
      take(version > 0 ? widths & 15 : 0);
      const size_t offset = base + take(widths >> 12);
      const size_t end = offset + take(widths >> 8 & 15);
      if (is_coded && is_in_file && end >= data_end + fewest_zeros && end <= file.size()) return true;
    }
  }
  return false;
}

std::optional<std::string> heif_without_tone_maps(std::string_view file) {
  const std::set<uint32_t> tone_maps = items_of_type(meta_boxes(file), {"tmap"});
  if (tone_maps.empty()) return std::nullopt;
  // Items are found by their place in the file, so nothing may move. The old box is voided, and a new one
  // comes last.
  std::string copy;
  for (const MediaBox& box : boxes_in(file)) {
    const size_t start = copy.size();
    copy += box.whole;
    if (box.type == "meta") copy.replace(start + 4, 4, "free");
    if (big_endian(box.whole, 0, 4) == 0) copy.replace(start, 4, big_endian_bytes(box.whole.size(), 4));
  }
  std::string meta(version_and_flags, '\0');
  for (const MediaBox& box : boxes_in(meta_boxes(file)))
    meta += box.type == "iref" ? references_without(box.content, tone_maps) : std::string(box.whole);
  return copy + make_box("meta", meta);
}

}  // namespace detect::io::codec

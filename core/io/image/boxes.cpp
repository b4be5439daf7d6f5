#include "core/io/image/boxes.hpp"

#include "core/image/bytes.hpp"

namespace detect::io::codec {

std::vector<MediaBox> boxes_in(std::string_view bytes) {
  constexpr size_t max_boxes = 1 << 18;
  std::vector<MediaBox> boxes;
  while (bytes.size() >= 8 && boxes.size() < max_boxes) {
    const uint32_t short_size = big_endian(bytes, 0, 4);
    const size_t header = short_size == 1 ? 16 : 8;
    const size_t size = short_size == 0   ? bytes.size()
                        : short_size == 1 ? big_endian(bytes, 12, 4)
                                          : short_size;
    if (size < header) break;
    boxes.push_back({bytes.substr(4, 4), slice(bytes, header, size - header), bytes.substr(0, size)});
    bytes = slice(bytes, size);
  }
  return boxes;
}

std::string_view find_box(std::string_view bytes, std::string_view type) {
  for (const MediaBox& box : boxes_in(bytes)) {
    if (box.type == type) return box.content;
  }
  return {};
}

std::string_view first_boxed_file(std::string_view bytes) {
  for (const MediaBox& box : boxes_in(bytes)) {
    const size_t start = box.whole.data() - bytes.data();
    if (start > 0 && box.type == slice(bytes, 4, 4)) return bytes.substr(0, start);
  }
  return bytes;
}

}  // namespace detect::io::codec

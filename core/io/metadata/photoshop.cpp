#include "core/io/metadata/photoshop.hpp"

#include "core/geometry/geometry.hpp"
#include "core/image/bytes.hpp"

namespace detect::io::codec {

std::string_view photoshop_resource(std::string_view resources, Resource wanted) {
  if (resources.starts_with(photoshop_prefix)) resources.remove_prefix(photoshop_prefix.size());
  // Each has a signature, a number, a name and a content. The last two have a length, and are padded to even.
  while (resources.starts_with("8BIM")) {
    const size_t after_name = 6 + round_up(1 + byte_at(resources, 6), 2);
    const size_t size = big_endian(resources, after_name, 4);
    if (big_endian(resources, 4, 2) == static_cast<uint32_t>(wanted))
      return slice(resources, after_name + 4, size);
    resources = slice(resources, after_name + 4 + round_up<size_t>(size, 2));
  }
  return {};
}

std::string photoshop_resources(Resource kind, std::string_view content) {
  std::string list = "8BIM" + big_endian_bytes(static_cast<uint32_t>(kind), 2) + std::string(2, '\0');
  return list.append(big_endian_bytes(content.size(), 4)).append(content).append(content.size() % 2, '\0');
}

}  // namespace detect::io::codec

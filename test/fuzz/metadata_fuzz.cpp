// libFuzzer target: whatever a block of metadata holds, what a copy gets of it is upright and fits a JPEG
// segment.
#include <algorithm>
#include <cstdlib>

#include "core/io/image/png/png_text.hpp"
#include "core/io/metadata/color_space.hpp"
#include "core/io/metadata/exif.hpp"
#include "core/io/metadata/photoshop.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace detect;
  const std::string block(data, data + size);
  if (io::ColorSpace::from_profile(block).profile.size() > size) std::abort();

  io::Metadata source = {block, block, block};
  if (block.starts_with("8BIM"))
    source.iptc = io::codec::photoshop_resource(block, io::codec::Resource::iptc);
  size_t allowance = io::codec::max_png_text_bytes;
  for (const char* type : {"tEXt", "zTXt", "iTXt"}) io::codec::read_png_text(type, block, source, allowance);
  for (const bool is_changed : {false, true}) {
    const auto [exif, xmp, iptc, resolution] = io::cleaned_metadata(source, {{9, 9}, is_changed, is_changed});
    if (std::max({exif.size(), xmp.size(), iptc.size()}) > io::max_copied_metadata_bytes) std::abort();
    if (io::codec::exif_orientation(exif) != 1) std::abort();
  }
  return 0;
}

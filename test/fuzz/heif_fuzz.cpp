// libFuzzer target: any bytes can be asked what we ask of a HEIF file's boxes, and mending one moves no
// picture.
#include <array>
#include <cstdlib>

#include "core/image/bytes.hpp"
#include "core/io/image/boxes.hpp"
#include "core/io/image/heif/heif_boxes.hpp"
#include "core/io/image/heif/heif_transforms.hpp"
#include "core/io/image/heif/hevc_colors.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace detect::io::codec;
  const std::string_view file = first_boxed_file(detect::image::as_text(data, size));
  hevc_color_codes(heif_hevc_configuration(file, 1));
  heif_parts(file);
  heif_stored_size(file, 1);
  const std::optional<std::string> plain = heif_without_transforms(file, std::array{uint32_t{1}});
  if (plain && plain->size() != file.size()) std::abort();
  heif_ends_in_zeros(file);
  const int orientation = heif_orientation(file, 1);
  if (orientation < 1 || orientation > 8) std::abort();

  const std::string_view pixels = find_box(file, "mdat");
  const std::optional<std::string> mended = heif_without_tone_maps(file);
  if (mended && !pixels.empty() &&
      detect::image::slice(*mended, pixels.data() - file.data(), pixels.size()) != pixels)
    std::abort();
  return 0;
}

#include <vector>

#include "core/image/alpha.hpp"
#include "core/io/image/jpeg/jpeg_compressor.hpp"
#include "core/io/image/jpeg/jpeg_layout.hpp"
#include "core/io/image/reader.hpp"

namespace detect::io {
namespace {

/// `configure` changes libjpeg's default parameters.
template <class Configure>
std::string compress_pixels(ImageView image, const Description& description, const Configure& configure) {
  return codec::within_memory([&] {
    codec::JpegCompressor compressor;
    jpeg_compress_struct& jpeg = compressor.get_state();
    compressor.set_input(image.size, image.channels == 1);
    configure(jpeg);
    compressor.start(description);
    std::vector<uint8_t> flat(size_t{3} * image.size.width);
    for (int y = 0; y < image.size.height; ++y) {
      if (image.channels == 4) flatten_row(image.row(y), flat.data(), image.size.width);
      auto* row = image.channels == 4 ? flat.data() : const_cast<uint8_t*>(image.row(y));
      jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    return compressor.take_output();
  });
}

}  // namespace

std::string encode_jpeg(ImageView image, const Description& description, std::optional<int> quality) {
  return compress_pixels(image, description, [&](jpeg_compress_struct& jpeg) {
    jpeg_set_quality(&jpeg, quality.value_or(95), TRUE);
    // Halved chroma would smear the thin colored lines of drawn boxes. A low quality asks for a small file.
    if (!quality || *quality >= 90) jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
  });
}

std::string encode_jpeg(ImageView image, const Description& description, const JpegLayout& source) {
  return compress_pixels(image, description, [&](jpeg_compress_struct& jpeg) {
    const auto& components = source.components;
    for (int i = 0; i < jpeg.num_components; ++i) {
      const auto& [sampling, quantization] = components[i < std::ssize(components) ? i : 0];
      jpeg_component_info& info = jpeg.comp_info[i];
      info.h_samp_factor = sampling.width;
      info.v_samp_factor = sampling.height;
      // Equal tables share a slot.
      info.quant_tbl_no =
          static_cast<int>(std::ranges::find(components, quantization, &JpegLayout::Component::quantization) -
                           components.begin());
      const std::vector<unsigned> table(quantization.begin(), quantization.end());
      constexpr int kUnscaled = 100;
      jpeg_add_quant_table(&jpeg, info.quant_tbl_no, table.data(), kUnscaled, FALSE);
    }
    jpeg.optimize_coding = TRUE;
    if (source.is_progressive) jpeg_simple_progression(&jpeg);
  });
}

}  // namespace detect::io

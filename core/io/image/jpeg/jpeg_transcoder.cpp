#include "core/io/image/jpeg/jpeg_transcoder.hpp"

#include <ranges>
#include <utility>

#include "core/image/bytes.hpp"

namespace detect::io::codec {

JpegTranscoder::JpegTranscoder(const JpegFile& file) : layout_(file.layout) {
  jpeg_.err = &errors_;
  jpeg_create_decompress(&jpeg_);
  jpeg_mem_src(&jpeg_, unsigned_data(file.bytes), file.bytes.size());
  jpeg_read_header(&jpeg_, TRUE);
  coefficients_ = jpeg_read_coefficients(&jpeg_);
  clamp_coefficients();
}

void JpegTranscoder::read_mcu(int mcu_index, JpegMcu& mcu) {
  std::ranges::transform(layout_.list_mcu_blocks(mcu_index), mcu.begin(),
                         [&](const auto& position) { return std::to_array(access_block(position)); });
}

std::string JpegTranscoder::write(const Description& description, const McuStore& replacements) {
  JpegMcu mcu(layout_.list_mcu_blocks(0).size());
  for (const int mcu_index : replacements.list_indices()) {
    replacements.get(mcu_index, mcu);
    const std::vector<JpegLayout::BlockPosition> positions = layout_.list_mcu_blocks(mcu_index);
    for (const auto& [block, position] : std::views::zip(mcu, positions))
      std::ranges::copy(block, access_block(position));
  }
  JpegCompressor compressor;
  jpeg_compress_struct& output = compressor.get_state();
  jpeg_copy_critical_parameters(&jpeg_, &output);
  output.optimize_coding = TRUE;
  if (layout_.is_progressive) jpeg_simple_progression(&output);
  compressor.start(description, coefficients_);
  jpeg_finish_compress(&output);
  return compressor.take_output();
}

void JpegTranscoder::clamp_coefficients() {
  constexpr JCOEF kMaxCoefficient = 1023;
  for (int component = 0; component < jpeg_.num_components; ++component) {
    const jpeg_component_info& info = jpeg_.comp_info[component];
    for (int row = 0; std::cmp_less(row, info.height_in_blocks); ++row) {
      for (JBLOCK& block : std::span(&access_block({component, 0, row}), info.width_in_blocks)) {
        const JCOEF dc = block[0];
        for (JCOEF& value : block) value = std::clamp<JCOEF>(value, -kMaxCoefficient, kMaxCoefficient);
        block[0] = std::clamp<JCOEF>(dc, -kMaxCoefficient - 1, kMaxCoefficient);
      }
    }
  }
}

/// The arrays are padded to whole MCUs.
JBLOCK& JpegTranscoder::access_block(const JpegLayout::BlockPosition& position) {
  return jpeg_.mem->access_virt_barray(reinterpret_cast<j_common_ptr>(&jpeg_),
                                       coefficients_[position.component], position.row, 1,
                                       TRUE)[0][position.column];
}

}  // namespace detect::io::codec

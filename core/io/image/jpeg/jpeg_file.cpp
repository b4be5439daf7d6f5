#include "core/io/image/jpeg/jpeg_file.hpp"

#include <cstdio>

#include <jpeglib.h>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

/// Bit positions in such a file fit 32 bits.
constexpr size_t kMaxPeekedFileSize = 256 << 20;

enum JpegMarker : uint8_t {
  kBaselineFrame = 0xC0,
  kExtendedFrame = 0xC1,
  kStartOfImage = 0xD8,
  kEndOfImage = 0xD9,
  kStartOfScan = 0xDA,
  kQuantizationTables = 0xDB,
  kRestartInterval = 0xDD,
};

/// Returns the index of the table in `tables`, and adds it if it is new.
int add_huffman_table(std::vector<HuffmanTable>& tables, int id, const JHUFF_TBL& source) {
  const auto index = static_cast<int>(std::ranges::find(tables, id, &HuffmanTable::id) - tables.begin());
  if (index < std::ssize(tables)) return index;
  std::vector<HuffmanCode>& codes = tables.emplace_back(id).codes;
  for (uint8_t length = 1; length <= kMaxCodeLength; ++length) {
    for (int i = 0; i < source.bits[length]; ++i) codes.push_back({source.huffval[codes.size()], length});
  }
  return index;
}

}  // namespace

std::optional<JpegStructure> JpegStructure::peek(InputStream& input) {
  // One read is faster than a growing buffer. For each image of a joined file, it would move all the others.
  constexpr size_t kMaxPrefetchSize = 32 << 20;
  std::string_view data =
      input.peek(input.position() == 0 ? std::min(input.known_size(), kMaxPrefetchSize) : 0);
  const auto has_bytes = [&](size_t count) {
    if (data.size() < count && count <= kMaxPeekedFileSize) data = input.peek_some(count, kMaxPeekedFileSize);
    return data.size() >= count;
  };
  JpegStructure structure;
  for (size_t offset = 2; has_bytes(offset + 2);) {
    if (data[offset] != '\xFF') {
      offset = std::min(data.find('\xFF', offset), data.size());
      continue;
    }
    const uint8_t marker = data[offset + 1];
    if (marker <= 1 || marker == 0xFF || (marker >= JPEG_RST0 && marker < kStartOfImage)) {
      ++offset;  // Stuffing, padding, or a marker without a segment.
      continue;
    }
    if (marker == kEndOfImage) {
      structure.file_size = offset + 2;
      return structure;
    }
    const bool follows_scan = !structure.scan_header.empty();
    if (marker == kStartOfImage || (follows_scan && marker == kQuantizationTables) || !has_bytes(offset + 4))
      break;
    const size_t size = 2 + big_endian(data, offset + 2, 2);
    if (!has_bytes(offset + size)) break;
    const std::string_view segment = data.substr(offset, size);
    offset += size;
    if (follows_scan) {
      structure.scan_offset = 0;
    } else if (marker == kStartOfScan) {
      structure.scan_header = segment;
      structure.scan_offset = offset;
    } else if (marker == kBaselineFrame || marker == kExtendedFrame || marker == kQuantizationTables ||
               marker == kRestartInterval) {
      structure.frame_header += segment;
    }
  }
  return std::nullopt;
}

std::optional<JpegLayout> read_jpeg_layout(const jpeg_decompress_struct& jpeg) {
  // The MCU of a single component is one block, whatever its sampling factors are.
  const auto get_sampling = [&](int across, int down) {
    return jpeg.num_components == 1 ? Size{1, 1} : Size{across, down};
  };
  JpegLayout layout = {.size = {static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height)},
                       .max_sampling = get_sampling(jpeg.max_h_samp_factor, jpeg.max_v_samp_factor),
                       .is_rgb = jpeg.jpeg_color_space == JCS_RGB,
                       .is_progressive = jpeg.progressive_mode != 0};
  for (const jpeg_component_info& info : std::span(jpeg.comp_info, jpeg.num_components)) {
    const JQUANT_TBL* table =
        info.quant_tbl_no < NUM_QUANT_TBLS ? jpeg.quant_tbl_ptrs[info.quant_tbl_no] : nullptr;
    if (!table || std::ranges::count(table->quantval, 0) > 0) return std::nullopt;
    if (jpeg.max_h_samp_factor % info.h_samp_factor != 0 || jpeg.max_v_samp_factor % info.v_samp_factor != 0)
      return std::nullopt;
    layout.components.push_back(
        {get_sampling(info.h_samp_factor, info.v_samp_factor), std::to_array(table->quantval)});
  }
  if (layout.list_mcu_blocks(0).size() > C_MAX_BLOCKS_IN_MCU) return std::nullopt;
  return layout;
}

std::optional<BaselineScan> read_baseline_scan(const jpeg_decompress_struct& jpeg, const JpegLayout& layout,
                                               const JpegStructure& structure, std::string_view file) {
  const bool is_baseline = !jpeg.progressive_mode && !jpeg.arith_code && jpeg.data_precision == 8 &&
                           jpeg.Ss == 0 && jpeg.Se == DCTSIZE2 - 1 && jpeg.Ah == 0 && jpeg.Al == 0;
  if (!is_baseline || structure.scan_offset == 0 || jpeg.comps_in_scan != jpeg.num_components)
    return std::nullopt;

  const auto mcu_count = static_cast<int>(layout.get_mcu_grid().area());
  BaselineScan::Parameters parameters = {
      .mcu_count = mcu_count,
      .restart_interval = jpeg.restart_interval > 0 ? static_cast<int>(jpeg.restart_interval) : mcu_count,
      .frame_header = structure.frame_header,
      .scan_header = structure.scan_header};
  for (const JpegLayout::BlockPosition& block : layout.list_mcu_blocks(0)) {
    const jpeg_component_info& info = jpeg.comp_info[block.component];
    if (jpeg.cur_comp_info[block.component] != &info ||
        std::max(info.dc_tbl_no, info.ac_tbl_no) >= NUM_HUFF_TBLS)
      return std::nullopt;
    const JHUFF_TBL* dc_table = jpeg.dc_huff_tbl_ptrs[info.dc_tbl_no];
    const JHUFF_TBL* ac_table = jpeg.ac_huff_tbl_ptrs[info.ac_tbl_no];
    if (!dc_table || !ac_table) return std::nullopt;  // Motion JPEG leaves the standard tables out.
    parameters.blocks.push_back({block.component,
                                 add_huffman_table(parameters.tables, info.dc_tbl_no, *dc_table),
                                 add_huffman_table(parameters.tables, 16 + info.ac_tbl_no, *ac_table)});
  }
  file.remove_suffix(2);
  return BaselineScan::parse(std::move(parameters), file.substr(structure.scan_offset));
}

}  // namespace detect::io::codec

#include "core/io/image/jpeg/jpeg_editor.hpp"

#include "core/io/image/jpeg/dct.hpp"
#include "core/io/image/jpeg/jpeg_transcoder.hpp"

namespace detect::io {

JpegEditor::JpegEditor(const JpegFile& file)
    : file_(file), transcoder_(file.scan ? nullptr : std::make_unique<codec::JpegTranscoder>(file)) {}

JpegEditor::~JpegEditor() = default;

Rect JpegEditor::align_area(const Rect& area) const {
  const auto [width, height] = file_.layout.get_mcu_size();
  const int x = area.x / width * width;
  const int y = area.y / height * height;
  return intersect({x, y, round_up(area.right() - x, width), round_up(area.bottom() - y, height)},
                   whole(file_.layout.size));
}

template <class Visit>
void JpegEditor::visit_mcus(const Rect& area, const Planes& planes, const Visit& visit) const {
  const JpegLayout& layout = file_.layout;
  const Size mcu_size = layout.get_mcu_size();
  const int grid_width = layout.get_mcu_grid().width;
  const int first_index = area.y / mcu_size.height * grid_width + area.x / mcu_size.width;
  std::vector<Rect> block_areas(blocks_.size());
  for (int row = 0; row * mcu_size.height < area.height; ++row) {
    for (int column = 0; column * mcu_size.width < area.width; ++column) {
      for (size_t i = 0; i < blocks_.size(); ++i) {
        const JpegLayout::BlockPosition& block = blocks_[i];
        const Size sampling = layout.components[block.component].sampling;
        const int x = (column * sampling.width + block.column) * kJpegBlockSize;
        const int y = (row * sampling.height + block.row) * kJpegBlockSize;
        block_areas[i] =
            intersect({x, y, kJpegBlockSize, kJpegBlockSize}, whole(planes[block.component].size()));
      }
      visit(first_index + row * grid_width + column, block_areas);
    }
  }
}

void JpegEditor::load_mcu(int mcu_index) {
  if (replacements_.contains(mcu_index)) return replacements_.get(mcu_index, mcu_);
  file_.scan ? file_.scan->read_mcu(mcu_index, mcu_) : transcoder_->read_mcu(mcu_index, mcu_);
}

JpegEditor::Planes JpegEditor::read_area(const Rect& area, const Rect& coarse_area) {
  const JpegLayout& layout = file_.layout;
  const Size mcu_size = layout.get_mcu_size();
  const int grid_width = layout.get_mcu_grid().width;
  Planes planes;
  for (int component = 0; component < std::ssize(layout.components); ++component)
    planes.emplace_back(layout.get_plane_size(component, area.size()));
  visit_mcus(area, planes, [&](int mcu_index, const std::vector<Rect>& block_areas) {
    load_mcu(mcu_index);
    const Rect mcu_area = {mcu_index % grid_width * mcu_size.width, mcu_index / grid_width * mcu_size.height,
                           mcu_size.width, mcu_size.height};
    const auto decode =
        intersect(mcu_area, coarse_area) == mcu_area ? codec::decode_block_mean : codec::decode_block;
    for (size_t i = 0; i < blocks_.size(); ++i) {
      const int component = blocks_[i].component;
      if (block_areas[i].size().empty()) continue;
      decode(mcu_[i], layout.components[component], planes[component].view().crop(block_areas[i]));
    }
  });
  return planes;
}

void JpegEditor::write_area(const Rect& area, const Planes& planes, const BlockFilter& is_changed) {
  visit_mcus(area, planes, [&](int mcu_index, const std::vector<Rect>& block_areas) {
    std::bitset<C_MAX_BLOCKS_IN_MCU> changed_blocks;
    for (size_t i = 0; i < blocks_.size(); ++i)
      changed_blocks[i] = !block_areas[i].size().empty() && is_changed(blocks_[i].component, block_areas[i]);
    if (changed_blocks.none()) return;
    if (changed_blocks.count() < blocks_.size()) load_mcu(mcu_index);
    for (size_t i = 0; i < blocks_.size(); ++i) {
      const int component = blocks_[i].component;
      if (changed_blocks[i]) {
        mcu_[i] = codec::encode_block(planes[component].view().crop(block_areas[i]),
                                      file_.layout.components[component]);
      } else if (block_areas[i].size().empty()) {
        // Encoders fill a padding block from its neighbors, which may be hidden now. It is never the first.
        mcu_[i] = {mcu_[i - 1][0]};
      }
    }
    replacements_.set(mcu_index, mcu_);
  });
}

std::string JpegEditor::encode(const Description& description) {
  if (!file_.scan) return transcoder_->write(description, replacements_);
  codec::JpegCompressor header_writer;
  header_writer.set_input(file_.layout.size, file_.layout.components.size() == 1);
  if (file_.layout.is_rgb) jpeg_set_colorspace(&header_writer.get_state(), JCS_RGB);
  header_writer.start(description);
  return file_.scan->write(header_writer.take_output(), std::move(replacements_));
}

}  // namespace detect::io

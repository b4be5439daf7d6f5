// The blocks of a JPEG image. An MCU (minimum coded unit) has the blocks of all components for one area.
#pragma once

#include <array>
#include <cstdint>

#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::io {

constexpr int kJpegBlockSize = 8;
constexpr int kJpegBlockArea = kJpegBlockSize * kJpegBlockSize;

/// Quantized DCT coefficients, row by row.
using JpegBlock = std::array<int16_t, kJpegBlockArea>;
/// In the order of `JpegLayout::list_mcu_blocks`.
using JpegMcu = std::vector<JpegBlock>;

struct JpegLayout {
  struct Component {
    Size sampling;                                      ///< Its blocks in an MCU.
    std::array<uint16_t, kJpegBlockArea> quantization;  ///< Row by row.
  };
  struct BlockPosition {
    int component = 0;
    int column = 0;
    int row = 0;
  };

  Size size;
  std::vector<Component> components;
  Size max_sampling;
  bool is_rgb = false;  ///< Otherwise three components are Y, Cb and Cr.
  bool is_progressive = false;

  Size get_mcu_size() const {
    return {kJpegBlockSize * max_sampling.width, kJpegBlockSize * max_sampling.height};
  }
  Size get_mcu_grid() const {
    return {divide_up(size.width, get_mcu_size().width), divide_up(size.height, get_mcu_size().height)};
  }
  /// The pixels that one sample of a component covers.
  Size get_subsampling(int component) const {
    const Size sampling = components[component].sampling;
    return {max_sampling.width / sampling.width, max_sampling.height / sampling.height};
  }
  /// The samples of a component in an area of pixels that starts at an MCU.
  Size get_plane_size(int component, Size area_size) const {
    const Size step = get_subsampling(component);
    return {divide_up(area_size.width, step.width), divide_up(area_size.height, step.height)};
  }
  /// Their positions in their components' grids of blocks. Those of an MCU at the edge may lie outside.
  std::vector<BlockPosition> list_mcu_blocks(int mcu_index) const {
    const int grid_width = get_mcu_grid().width;
    std::vector<BlockPosition> positions;
    for (int component = 0; component < std::ssize(components); ++component) {
      const auto [width, height] = components[component].sampling;
      for (int i = 0; i < width * height; ++i) {
        positions.push_back({component, mcu_index % grid_width * width + i % width,
                             mcu_index / grid_width * height + i / width});
      }
    }
    return positions;
  }
};

}  // namespace detect::io

#pragma once

#include <functional>

#include "core/io/image/encode.hpp"
#include "core/io/image/jpeg/jpeg_file.hpp"

namespace detect::io {
namespace codec {
class JpegTranscoder;
}

/// Changes areas of a JPEG. It decodes only those, and every other block keeps its coefficients. Each call
/// throws `write_failed`, `too_large` or `std::bad_alloc`.
class JpegEditor {
 public:
  /// The samples of each component in an area, at the component's own resolution.
  using Planes = std::vector<Image>;
  /// Whether a block has changed. Its area is in the coordinates of its plane in `Planes`.
  using BlockFilter = std::function<bool(int component, const Rect& block_area)>;

  /// `file` has blocks, and outlives the editor.
  explicit JpegEditor(const JpegFile& file);
  ~JpegEditor();

  /// The MCUs that `area` touches, in pixels and clipped to the image. The calls below take such areas.
  Rect align_area(const Rect& area) const;
  /// An MCU within `coarse_area` gets only the mean of each block, which saves its inverse DCT.
  Planes read_area(const Rect& area, const Rect& coarse_area = {});
  /// Encodes the changed blocks from `planes` alone, so none of their coefficients remains.
  void write_area(const Rect& area, const Planes& planes, const BlockFilter& is_changed);

  /// Call it once.
  std::string encode(const Description& description);

 private:
  /// Calls `visit(mcu_index, block_areas)`. The area of a block that only pads its MCU has an empty size.
  template <class Visit>
  void visit_mcus(const Rect& area, const Planes& planes, const Visit& visit) const;
  /// Into `mcu_`.
  void load_mcu(int mcu_index);

  const JpegFile& file_;
  std::unique_ptr<codec::JpegTranscoder> transcoder_;  ///< Null if the file has a `scan`.
  std::vector<JpegLayout::BlockPosition> blocks_ = file_.layout.list_mcu_blocks(0);
  JpegMcu mcu_ = JpegMcu(blocks_.size());
  codec::McuStore replacements_{file_.layout};
};

}  // namespace detect::io

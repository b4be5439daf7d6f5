// The vector code of the pyramid and the cascades. ../simd.cpp compiles it once for each instruction set.
#pragma once

#include <memory>
#include <optional>

#include "core/search/backend.hpp"

namespace detect::cpu {

struct CompiledCascade;

/// Rows of a level, from `top` on. Each row has `kPadding` readable bytes after its end.
struct Band {
  static constexpr int kPadding = 320;

  ImageView pixels;
  int top = 0;
};

/// One thread's integral images and queues for one cascade.
class Scanner {
 public:
  virtual ~Scanner() = default;

  /// Scans the windows whose top row is among the first `kBandRowCount` of the band. `index` is that of
  /// `scan`.
  virtual void scan(const Band& band, const search::Scan& scan, int index, search::WindowHits& hits) = 0;
};

struct SimdKernels {
  /// For the best instruction set of this processor; nothing if it has no supported vector unit.
  static std::optional<SimdKernels> select();

  const char* target_name;
  int vector_bytes;
  /// Rows `top` to `bottom` of HALF, with replicated borders.
  void (*downsample_rows)(ImageView source, View<uint8_t> target, int top, int bottom);
  /// Fills `target` with a level's rows from `top` on. It writes up to 32 bytes past each row, but not past
  /// rows of fewer than 8.
  void (*resample_rows)(ImageView source, const search::Level& level, int top, View<uint8_t> target);
  std::unique_ptr<Scanner> (*make_scanner)(const CompiledCascade& cascade);
};

}  // namespace detect::cpu

// Part of simd.cpp: scans a band tile by tile. A tile has its own integral images, which stay in the cache,
// and a list of its vectors with active windows, which each stage compacts.

/// The skip rule for one vector: the lanes that a scan from the left does not visit. The bit after the last
/// lane is for the next vector.
HWY_INLINE uint64_t find_skipped_lanes(uint64_t rejected, bool is_first_skipped) {
  constexpr uint64_t kEven = 0x5555555555555555;
  rejected &= ~uint64_t{is_first_skipped};
  // In a run of rejected windows, the first and then every second one is visited. Adding a run's first bit
  // clears the run.
  const uint64_t starts = rejected & ~(rejected << 1);
  const uint64_t runs_from_even = rejected & ~(rejected + (starts & kEven));
  const uint64_t visited = (runs_from_even & kEven) | (rejected & ~runs_from_even & ~kEven);
  return visited << 1 | is_first_skipped;
}

template <class Entry>
class TileScanner final : public Scanner {
 public:
  TileScanner(const CompiledCascade& cascade, const CascadeVariants<Entry>& variants)
      : compiled_cascade_(cascade),
        cascade_(cascade.cascade),
        variants_(variants),
        integral_{AlignedBuffer<Entry>(get_integral_size(1)), AlignedBuffer<Entry>(get_integral_size(2))},
        squares_{AlignedBuffer<int32_t>(get_squares_size(1)), AlignedBuffer<int32_t>(get_squares_size(2))},
        queues_(cascade, variants.batch),
        confirmation_queues_(cascade, cascade.int32.batch) {}

  void scan(const Band& band, const search::Scan& scan, int index, search::WindowHits& hits) override {
    const int first_row = band.top / scan.step;
    const int row_count = std::min(CompiledCascade::kBandRowCount / scan.step, scan.grid.height - first_row);
    const ptrdiff_t stride = band.pixels.stride;
    skipped_columns_.fill(-1);
    queues_.start(stride, static_cast<int>(cascade_.stages.size()) - scan.skipped_stage_count);
    for (int x = 0; x < scan.grid.width && row_count > 0; x += kColumnCount) {
      const Tile tile = {.pixels = band.pixels.data + x * scan.step,
                         .stride = stride,
                         .step = scan.step,
                         .grid = {std::min(kColumnCount, scan.grid.width - x), row_count},
                         .first_column = x};
      scan.step == 1 ? build_integrals<1>(tile) : build_integrals<2>(tile);
      list_windows(tile);
      run_first_stage(tile);
      run_later_stages(tile);
    }
    for (const uint8_t* window : confirm_hits(queues_.finish(), stride)) {
      const ptrdiff_t position = (window - band.pixels.data) / scan.step;
      hits.push_back(
          {index, first_row + static_cast<int>(position / stride), static_cast<int>(position % stride)});
    }
  }

 private:
  static constexpr int kColumnCount = CompiledCascade::kTileColumnCount;
  static constexpr int kLaneCount = kLanes<Entry>;
  static constexpr bool kIsInt16 = sizeof(Entry) == 2;

  struct Tile {
    const uint8_t* pixels;
    ptrdiff_t stride;
    int step;
    Size grid;
    int first_column;
  };

  bool is_haar() const { return cascade_.kind == cascade::FeatureKind::haar; }
  size_t get_integral_size(int step) const {
    return variants_.tile[step - 1].layout.size() * (compiled_cascade_.tilted ? 2 : 1);
  }
  size_t get_squares_size(int step) const { return is_haar() ? variants_.tile[step - 1].layout.size() : 0; }

  /// The position in the tile's grid of a vector's first window.
  cascade::Corner get_grid_position(const WindowVector<Entry>& windows) const {
    const auto index = static_cast<unsigned>(windows.scales - scales_.data());
    return {static_cast<int>(index % kColumnCount), static_cast<int>(index / kColumnCount)};
  }

  template <int Step>
  void build_integrals(const Tile& tile) {
    const IntegralLayout& layout = variants_.tile[Step - 1].layout;
    const Size size = {(tile.grid.width - 1) * Step + cascade_.window.width + compiled_cascade_.tilted,
                       (tile.grid.height - 1) * Step + cascade_.window.height};
    integrate_tile<Entry, Step, false>(tile.pixels, tile.stride, size, layout, integral_[Step - 1].data());
    if (is_haar())
      integrate_tile<int32_t, Step, true>(tile.pixels, tile.stride, size, layout, squares_[Step - 1].data());
    if (compiled_cascade_.tilted)
      integrate_tilted(layout, size.height + 1, size.width / Step + 1, integral_[Step - 1].data());
  }

  /// Lists all windows that are not flat.
  HWY_NOINLINE void list_windows(const Tile& tile) {
    const IntegralLayout& layout = variants_.tile[tile.step - 1].layout;
    std::optional<ContrastMeter> meter;
    if (is_haar()) meter.emplace(compiled_cascade_, layout);
    const auto [width, height] = tile.grid;
    WindowVector<Entry>* next = storage_.data();
    for (int y = 0; y < height; ++y) {
      const int offset = y * tile.step * layout.pitch();
      const Entry* integral = integral_[tile.step - 1].data() + offset;
      Scale<Entry>* scales = scales_.data() + y * kColumnCount;
      for (int x = 0; x < width; x += kLaneCount) {
        LaneBits active = make_lane_bits(std::min(kLaneCount, width - x));
        if (meter)
          active &= meter->measure(integral + x, squares_[tile.step - 1].data() + offset + x, scales + x);
        *next = {integral + x, scales + x, active};
        next += active != 0;
      }
    }
    windows_ = {storage_.data(), next};
  }

  const uint8_t* get_pixels(const Tile& tile, const WindowVector<Entry>& windows) const {
    const cascade::Corner position = get_grid_position(windows);
    return tile.pixels + (position.y * tile.stride + position.x) * tile.step;
  }

  /// Its decisions must be exact even in 16 bits, since a rejection skips the next window.
  HWY_NOINLINE void run_first_stage(const Tile& tile) {
    const CompiledStages<Entry>& compiled = variants_.tile[tile.step - 1];
    for_each_group(windows_, [&]<int Count>(WindowVector<Entry>* group) HWY_ATTR {
      std::array<LaneBits, Count> entered{};
      for (int k = 0; k < Count; ++k) entered[k] = group[k].active;
      if constexpr (kIsInt16) {
        const auto ambiguous = run_stage<Count, true>(cascade_, compiled, 0, group);
        for (int k = 0; k < Count; ++k) {
          if (ambiguous[k] != 0) resolve_ambiguous_lanes(tile, group[k], ambiguous[k]);
        }
      } else {
        run_stage<Count>(cascade_, compiled, 0, group);
      }
      for (int k = 0; k < Count; ++k) apply_skip_rule(tile, group[k], entered[k] & ~group[k].active);
    });
  }

  HWY_NOINLINE void resolve_ambiguous_lanes(const Tile& tile, WindowVector<Entry>& windows,
                                            LaneBits ambiguous) const {
    for_each_lane(ambiguous, [&](int lane) HWY_ATTR {
      const float scale =
          compute_exact_scale(cascade_, get_pixels(tile, windows) + lane * tile.step, tile.stride);
      if (!passes_exactly(cascade_, 0, variants_.tile[tile.step - 1].layout, windows.integral + lane, scale))
        windows.active ^= 1U << lane;
    });
  }

  HWY_INLINE void apply_skip_rule(const Tile& tile, WindowVector<Entry>& windows, LaneBits rejected) {
    const cascade::Corner position = get_grid_position(windows);
    const int column = tile.first_column + position.x;
    const uint64_t skipped = find_skipped_lanes(rejected, skipped_columns_[position.y] == column);
    skipped_columns_[position.y] = column + static_cast<int>(skipped >> kLaneCount) * kLaneCount;
    windows.active &= ~static_cast<LaneBits>(skipped);
  }

  HWY_NOINLINE void run_later_stages(const Tile& tile) {
    const CompiledStages<Entry>& compiled = variants_.tile[tile.step - 1];
    for (int stage_index = 1; !windows_.empty(); ++stage_index) {
      const bool has_passed_all = stage_index == queues_.stage_count();
      const int queue_threshold = has_passed_all ? kLaneCount : compiled.stages[stage_index].queue_threshold;

      // This partition is branchless, since its condition is unpredictable.
      size_t retained_count = 0;
      size_t queued_count = 0;
      for (const auto [integral, scales, active] : windows_) {
        const int count = std::popcount(active);
        windows_[retained_count] = {integral, scales, active};
        queued_[queued_count] = {integral, scales, active};
        retained_count += count > queue_threshold;
        queued_count += count > 0 && count <= queue_threshold;
      }
      windows_ = windows_.first(retained_count);

      for (const WindowVector<Entry>& windows : std::span(queued_).first(queued_count)) {
        const uint8_t* pixels = get_pixels(tile, windows);
        queues_.add(stage_index, windows, queue_threshold,
                    [&](int lane) { return pixels + lane * tile.step; });
      }
      for_each_group(windows_, [&]<int Count>(WindowVector<Entry>* group)
                                   HWY_ATTR { run_stage<Count>(cascade_, compiled, stage_index, group); });
    }
  }

  /// Removes the false positives of the 16-bit arithmetic.
  std::span<const uint8_t* const> confirm_hits(std::span<const uint8_t* const> passed, ptrdiff_t stride) {
    if (!compiled_cascade_.needs_confirmation) return passed;
    confirmation_queues_.start(stride, queues_.stage_count());
    for (const uint8_t* window : passed) {
      const float scale = compute_exact_scale(cascade_, window, stride);
      confirmation_queues_.add(1, {.scales = &scale, .active = 1}, 1, [&](int /*lane*/) { return window; });
    }
    return confirmation_queues_.finish();
  }

  const CompiledCascade& compiled_cascade_;
  const cascade::Cascade& cascade_;
  const CascadeVariants<Entry>& variants_;
  std::array<AlignedBuffer<Entry>, 2> integral_;  ///< For steps 1 and 2.
  std::array<AlignedBuffer<int32_t>, 2> squares_;
  AlignedBuffer<Scale<Entry>> scales_{kColumnCount * CompiledCascade::kBandRowCount};
  std::vector<WindowVector<Entry>> storage_{kColumnCount / kLaneCount * CompiledCascade::kBandRowCount};
  std::span<WindowVector<Entry>> windows_;  ///< The part of the list that is in use.
  std::vector<WindowVector<Entry>> queued_{kColumnCount / kLaneCount * CompiledCascade::kBandRowCount};
  /// For each row, the column that the previous vector skips.
  std::array<int, CompiledCascade::kBandRowCount> skipped_columns_{};
  StageQueues<Entry> queues_;
  StageQueues<int32_t> confirmation_queues_;
};

inline std::unique_ptr<Scanner> make_scanner(const CompiledCascade& cascade) {
  if (cascade.int16) return std::make_unique<TileScanner<int16_t>>(cascade, *cascade.int16);
  return std::make_unique<TileScanner<int32_t>>(cascade, cascade.int32);
}

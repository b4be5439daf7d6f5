// Part of simd.cpp: compaction of the windows that remain after their neighbors are rejected.
//
// A vector with one active lane costs as much as a full one, so such windows go to a queue for their next
// stage. A full queue becomes a batch: one small integral image in which each entry is a vector, with a
// window in every lane.

template <class Entry>
class StageQueues {
 public:
  StageQueues(const CompiledCascade& cascade, const CompiledStages<Entry>& compiled)
      : cascade_(cascade), compiled_(compiled), queues_(compiled.stages.size()) {}

  /// Begins a band whose rows are `stride` apart. Its pixels must stay valid until `finish`.
  void start(ptrdiff_t stride, int stage_count) {
    stage_count_ = stage_count;
    stride_ = stride;
    passed_.clear();
  }

  int stage_count() const { return stage_count_; }

  /// Queues a vector's active windows, at most `max_count`, for `stage_index`. After the last stage they are
  /// hits.
  template <class GetPixels>
  HWY_INLINE void add(int stage_index, const WindowVector<Entry>& windows, int max_count,
                      const GetPixels& get_pixels) {
    if (stage_index == stage_count_)
      return for_each_lane(windows.active, [&](int lane) { passed_.push_back(get_pixels(lane)); });
    // Writing extra entries is faster than a loop with an unpredictable trip count.
    Queue& queue = queues_[stage_index];
    LaneBits remaining = windows.active;
    for (int i = queue.count, end = i + max_count; i < end; ++i, remaining &= remaining - 1) {
      const int lane = std::countr_zero(remaining | 1U << (kLaneCount - 1));
      queue.pixels[i] = get_pixels(lane);
      queue.scales[i] = windows.scales[lane];
    }
    queue.count += std::popcount(windows.active);
    if (queue.count >= kLaneCount) run_batch(stage_index);
  }

  /// Empties the queues, and returns the band's windows that have passed.
  std::span<const uint8_t* const> finish() {
    for (int stage_index = 0; stage_index < stage_count_; ++stage_index) {
      if (queues_[stage_index].count > 0) run_batch(stage_index);
    }
    return passed_;
  }

 private:
  static constexpr int kLaneCount = kLanes<Entry>;

  struct Queue {
    alignas(kVectorBytes) std::array<Scale<Entry>, 2 * kLaneCount> scales{};
    std::array<const uint8_t*, 2 * kLaneCount> pixels{};
    int count = 0;
  };

  HWY_NOINLINE void run_batch(int stage_index) {
    if (!integral_) integral_.emplace(compiled_.layout.size() * (cascade_.tilted ? 2 : 1));
    Queue& queue = queues_[stage_index];
    const int count = std::min(queue.count, kLaneCount);
    std::fill_n(&queue.pixels[count], kLaneCount - count, queue.pixels[0]);
    integrate_batch(queue.pixels.data(), stride_, cascade_.cascade.window, compiled_.layout.pitch(),
                    integral_->data());
    if (cascade_.tilted)
      integrate_tilted(compiled_.layout, compiled_.layout.row_count, compiled_.layout.plane,
                       integral_->data());

    WindowVector<Entry> batch = {integral_->data(), queue.scales.data(), make_lane_bits(count)};
    do {
      run_stage<1>(cascade_.cascade, compiled_, stage_index, &batch);
    } while (++stage_index < stage_count_ &&
             std::popcount(batch.active) > compiled_.stages[stage_index].queue_threshold);

    // Windows move only to later queues, so this one is unchanged while the batches that they fill run.
    if (batch.active != 0)
      add(stage_index, batch,
          stage_index < stage_count_ ? compiled_.stages[stage_index].queue_threshold : kLaneCount,
          [&](int lane) { return queue.pixels[lane]; });
    queue.count -= count;
    std::copy_n(&queue.pixels[kLaneCount], kLaneCount, queue.pixels.begin());
    std::copy_n(&queue.scales[kLaneCount], kLaneCount, queue.scales.begin());
  }

  const CompiledCascade& cascade_;
  const CompiledStages<Entry>& compiled_;
  std::vector<Queue> queues_;
  std::optional<AlignedBuffer<Entry>> integral_;
  ptrdiff_t stride_ = 0;
  int stage_count_ = 0;
  std::vector<const uint8_t*> passed_;
};

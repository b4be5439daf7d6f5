#include "cl/scaled/scaled_submission.hpp"

#include <cstring>
#include <limits>

#include "cl/runtime/layout.h"

namespace detect::opencl {
namespace {

using scaled_layout::FactorJob;
using scaled_layout::kTileSize;

/// Returns the index of the first item's first word.
template <class Item>
int append_words(std::vector<int>& words, const std::vector<Item>& items) {
  const size_t start = words.size();
  words.resize(start + items.size() * sizeof(Item) / sizeof(int));
  std::memcpy(&words[start], items.data(), items.size() * sizeof(Item));
  return static_cast<int>(start);
}

/// Kernels address their buffers with ints.
void check_addressable(size_t count) {
  if (count <= std::numeric_limits<int>::max()) return;
  throw DoesNotFit("the image is too large for --pyramid none on OpenCL; use --device cpu");
}

// The large factors go first: their tiles miss the cache most, and would otherwise be the last to end.
void add_sets(ScaledSubmission::Part& part, const ScaledSetup& setup, std::vector<int>& words) {
  const search::Plan& plan = *part.search.plan;
  for (int index = static_cast<int>(plan.scans.size()) - 1; index >= 0;) {
    ScaledSubmission::Set& set = part.sets.emplace_back(ScaledSubmission::Set{plan.scans[index].model_index});
    const UnscaledCascade& cascade = setup.cascades.at(set.model_index);
    part.tilted |= cascade.tilted;
    set.layout = {.node_count = cascade.node_count,
                  .stage_count = cascade.stage_count,
                  .stride = part.size().width + 1,
                  .tilted_table = static_cast<int>(part.count_table_entries())};
    std::vector<FactorJob> jobs;
    for (; index >= 0 && plan.scans[index].model_index == set.model_index &&
           set.get_node_bytes() + set.get_mask_bytes() < setup.tuning.work_bytes;
         --index) {
      const Size grid = plan.scans[index].grid;
      const search::Scaling& scaling = plan.scalings[index];
      jobs.push_back(
          {.scan_index = part.first_scan_index + index,
           .first_tile = set.layout.tile_count,
           .column_count = grid.width,
           .row_count = grid.height,
           .lengths = append_words(words, scaling.lengths),
           .origins = append_words(words, scaling.origins),
           .inner = {scaling.inner.x, scaling.inner.y, scaling.inner.width, scaling.inner.height}});
      ++set.layout.job_count;
      set.layout.tile_count += divide_up<int>(grid.width, kTileSize) * divide_up<int>(grid.height, kTileSize);
    }
    set.layout.jobs = append_words(words, jobs);
  }
}

}  // namespace

size_t ScaledSubmission::Set::get_node_bytes() const {
  return size_t{scaled_layout::kScaledNodeBytes} * layout.node_count * layout.job_count;
}

size_t ScaledSubmission::Set::get_mask_bytes() const {
  return sizeof(layout::RowMasks) * kTileSize * layout.tile_count;
}

ScaledSubmission::ScaledSubmission(std::span<const search::Search> searches, const ScaledSetup& setup) {
  int scan_count = 0;
  for (const search::Search& search : searches) {
    if (get_upload_bytes() >= setup.tuning.work_bytes) break;
    Part& part = parts.emplace_back(Part{search, scan_count, pixel_bytes});
    if (search.plan->scans.empty()) continue;
    add_sets(part, setup, words);
    scan_count += static_cast<int>(search.plan->scans.size());
    pixel_bytes += part.size().area();
    check_addressable(std::max(get_upload_bytes(), part.count_table_entries() * (part.tilted ? 2 : 1)));
  }
}

void ScaledSubmission::write_upload(uint8_t* upload) const {
  std::memcpy(upload, words.data(), get_word_bytes());
  for (const Part& part : parts) {
    if (part.sets.empty()) continue;
    const Size size = part.size();
    const View<uint8_t> target = {upload + get_word_bytes() + part.pixel_offset, size, size.width};
    if (const std::optional<search::RotationTransform>& rotation = part.search.plan->rotation) {
      search::rotate_rows(part.search.image.luma, *rotation, target, 0, size.height);
    } else {
      for (int y = 0; y < size.height; ++y)
        std::memcpy(target.row(y), part.search.image.luma.row(y), size.width);
    }
  }
}

}  // namespace detect::opencl

#include "cl/scaled/scaled_runner.hpp"

namespace detect::opencl {

ScaledRunner::Kernels::Kernels(const Program& program)
    : group_size(program.group_size),
      sum_rows(program.handle, "sum_rows"),
      sum_columns(program.handle, "sum_columns"),
      sum_diagonals(program.handle, "sum_diagonals"),
      scale_nodes(program.handle, "scale_nodes"),
      scan_tiles(program.handle, "scan_tiles"),
      collect_hits(program.handle, "collect_hits") {}

ScaledRunner::ScaledRunner(const ScaledSetup& setup, TimedQueue& queue)
    : setup_(setup),
      queue_(queue),
      hits_(setup.context, queue, setup.tuning.initial_capacity, [this] { enqueue_kernels(); }),
      narrow_(setup.get_program(false)),
      staging_(setup.context, queue.get()),
      upload_(setup.context, CL_MEM_READ_ONLY),
      sums_(setup.context),
      squares_(setup.context),
      nodes_(setup.context),
      masks_(setup.context) {}

size_t ScaledRunner::submit(std::span<const search::Search> searches, const HitBudget& budget) {
  submission_ = ScaledSubmission(searches, setup_);
  if (submission_.get_upload_bytes() > 0) {
    reserve_buffers();
    uint8_t* staged = staging_.reserve(submission_.get_upload_bytes());
    submission_.write_upload(staged);
    queue_.write(upload_.get(), 0, submission_.get_upload_bytes(), staged);
    hits_.start(budget, false);
  }
  return submission_.parts.size();
}

void ScaledRunner::collect_results(std::span<const search::Search> searches,
                                   std::span<search::SearchResult> results, HitBudget& budget) {
  if (submission_.get_upload_bytes() > 0) hits_.collect_windows(searches, results, budget);
}

// The searches and their sets reuse the same buffers, which all grow before anything is enqueued.
void ScaledRunner::reserve_buffers() {
  for (const ScaledSubmission::Part& part : submission_.parts) {
    if (part.sets.empty()) continue;
    const size_t sum_bytes = part.search.plan->wide_sums ? sizeof(cl_ulong) : sizeof(cl_uint);
    squares_.reserve(part.count_table_entries() * sizeof(cl_ulong));
    sums_.reserve(part.count_table_entries() * sum_bytes * (part.tilted ? 2 : 1));
    for (const ScaledSubmission::Set& set : part.sets) {
      nodes_.reserve(set.get_node_bytes());
      masks_.reserve(set.get_mask_bytes());
    }
  }
  upload_.reserve(submission_.get_upload_bytes());
}

void ScaledRunner::enqueue_kernels() {
  for (const ScaledSubmission::Part& part : submission_.parts) {
    if (part.sets.empty()) continue;
    Kernels& kernels = get_kernels(*part.search.plan);
    enqueue_tables(kernels, part, submission_.get_word_bytes() + part.pixel_offset);
    for (const ScaledSubmission::Set& set : part.sets) enqueue_set(kernels, set);
  }
}

ScaledRunner::Kernels& ScaledRunner::get_kernels(const search::Plan& plan) {
  if (!plan.wide_sums) return narrow_;
  return wide_ ? *wide_ : wide_.emplace(setup_.get_program(true));
}

void ScaledRunner::enqueue_tables(Kernels& kernels, const ScaledSubmission::Part& part, size_t pixels) {
  const auto [width, height] = part.size();
  const size_t lines_per_group = std::min<size_t>(kernels.group_size, scaled_layout::kLinesPerGroup);
  const auto enqueue_lines = [&](const cl::Kernel& kernel, size_t line_count) {
    queue_.launch(kernel, divide_up(line_count, lines_per_group), kernels.group_size,
                  &search::Phases::pyramid);
  };
  set_arguments(kernels.sum_rows, upload_.get(), static_cast<int>(pixels), width, sums_.get(),
                squares_.get());
  queue_.launch(kernels.sum_rows, height + 1, kernels.group_size, &search::Phases::pyramid);
  set_arguments(kernels.sum_columns, width, height, sums_.get(), squares_.get());
  enqueue_lines(kernels.sum_columns, width + 1);
  if (!part.tilted) return;
  for (const int slope : {-1, 1}) {
    set_arguments(kernels.sum_diagonals, width, height, slope, sums_.get(),
                  static_cast<int>(part.count_table_entries()));
    enqueue_lines(kernels.sum_diagonals, width + height + 1);
  }
}

void ScaledRunner::enqueue_set(Kernels& kernels, const ScaledSubmission::Set& set) {
  const UnscaledCascade& cascade = setup_.cascades.at(set.model_index);
  const scaled_layout::FactorSet& work = set.layout;
  const size_t group = kernels.group_size;
  set_arguments(kernels.scale_nodes, upload_.get(), work, cascade.nodes, nodes_.get());
  queue_.launch(kernels.scale_nodes, divide_up<size_t>(work.job_count * work.node_count, group), group,
                &search::Phases::cascade);

  const int per_launch = setup_.tuning.max_tiles_per_launch;
  for (int first = 0; first < work.tile_count; first += per_launch) {
    set_arguments(kernels.scan_tiles, upload_.get(), work, first, cascade.stages, cascade.nodes,
                  cascade.links, nodes_.get(), sums_.get(), squares_.get(), masks_.get());
    queue_.launch(kernels.scan_tiles, std::min(per_launch, work.tile_count - first), group,
                  &search::Phases::cascade);
  }

  set_arguments(kernels.collect_hits, upload_.get(), work, masks_.get(), hits_.buffer(), hits_.capacity());
  queue_.launch(kernels.collect_hits, divide_up<size_t>(work.tile_count * scaled_layout::kTileSize, group),
                group, &search::Phases::read_back);
}

}  // namespace detect::opencl

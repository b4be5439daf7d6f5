#include "cl/dense/dense_proposer.hpp"

namespace detect::opencl {

DenseProposer::DenseProposer(const Context& context, const DeviceDenseModel& model,
                             const DevicePyramid& pyramid, TimedQueue& queue)
    : context_(context),
      model_(model),
      pyramid_(pyramid),
      queue_(queue),
      sample_blocks_(model.program.handle, "sample_blocks"),
      sum_deviations_(model.program.handle, "sum_deviations"),
      normalize_blocks_(model.program.handle, "normalize_blocks"),
      decode_cells_(model.program.handle, "decode_cells"),
      suppress_proposals_(model.program.handle, "suppress_proposals"),
      graph_runner_(context, model.graph, queue),
      tensors_(context) {}

void DenseProposer::enqueue_scans(const DenseScanLayout& scans, const ProposalLists& lists) {
  tensors_.reserve(scans.tensor_bytes);
  const auto enqueue = [&](cl::Kernel& kernel, const JobLaunch& launch, TimedQueue::Phase phase,
                           const auto&... arguments) {
    set_arguments(kernel, pyramid_.get_upload(), launch.table, tensors_.get(), arguments...);
    queue_.launch(kernel, launch.group_count, model_.program.group_size, phase);
  };
  for (const TileSet& set : scans.sets) {
    const int clear_count = &set == scans.sets.data() ? lists.get_layout().results : 0;
    enqueue(sample_blocks_, set.input, &search::Phases::pyramid, pyramid_.get_planes(), lists.get_buffer(),
            clear_count);
    enqueue(sum_deviations_, set.input, &search::Phases::pyramid);
    enqueue(normalize_blocks_, set.input, &search::Phases::pyramid);
    graph_runner_.enqueue_nodes(pyramid_.get_upload(), set.graph, tensors_.get());
    enqueue(decode_cells_, set.decoding, &search::Phases::cascade, lists.get_buffer(), lists.get_layout(),
            model_.thresholds);
  }

  // The host does not know the number of proposals, so a fixed number of work-groups stride over them.
  constexpr size_t kGroupsPerUnit = 16;
  set_arguments(suppress_proposals_, pyramid_.get_upload(), scans.searches_offset, lists.get_buffer(),
                lists.get_layout(), model_.thresholds);
  queue_.launch(suppress_proposals_, kGroupsPerUnit * context_.limits().compute_unit_count,
                model_.program.group_size, &search::Phases::verifier);
}

}  // namespace detect::opencl

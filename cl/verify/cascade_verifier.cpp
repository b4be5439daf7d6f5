#include "cl/verify/cascade_verifier.hpp"

#include <algorithm>
#include <cstring>

#include "cl/runtime/word_allocator.hpp"
#include "core/search/verify.hpp"

namespace detect::opencl {

CascadeVerifier::CascadeVerifier(const Context& context, const Program& shared_program,
                                 std::span<const std::vector<DeviceVerifierStage>> verifiers,
                                 const DevicePyramid& pyramid, TimedQueue& queue)
    : context_(context),
      shared_group_size_(shared_program.group_size),
      verifiers_(verifiers),
      pyramid_(pyramid),
      queue_(queue),
      make_candidates_(shared_program.handle, "make_candidates"),
      suppress_by_grid_(shared_program.handle, "suppress_by_grid"),
      lists_(context),
      activations_(context),
      host_copy_(context, queue.get()) {
  for (const std::vector<DeviceVerifierStage>& networks : verifiers) {
    std::vector<cl::Kernel>& kernels = network_kernels_.emplace_back();
    for (const DeviceVerifierStage& network : networks)
      kernels.emplace_back(network.program.handle, "verify_candidates");
  }
}

void CascadeVerifier::compute_layout(std::span<const search::Search> searches, PyramidLayout& pyramid) {
  model_indices_.clear();
  cell_count_ = 0;
  std::vector<layout::VerifiedScan> entries;
  for (size_t search_index = 0; search_index < searches.size(); ++search_index) {
    const search::Plan& plan = *searches[search_index].plan;
    const OctavePlanes& planes = pyramid.search_octaves[search_index][0];
    std::map<int, int> first_cells;
    int octaves_offset = 0;
    for (const search::Scan& scan : plan.scans) {
      layout::VerifiedScan& entry = entries.emplace_back(layout::VerifiedScan{.model_index = -1});
      if (!scan.anchors) continue;
      if (first_cells.empty()) octaves_offset = pyramid.store_octaves(planes);
      if (first_cells.try_emplace(scan.model_index, to_checked_offset(cell_count_)).second)
        cell_count_ += search::count_grid_cells(plan.octaves[0]);
      if (!std::ranges::contains(model_indices_, scan.model_index))
        model_indices_.push_back(scan.model_index);
      const auto& [x, y, pitch, size] = *scan.anchors;
      entry = {x,
               y,
               pitch,
               size.width,
               size.height,
               scan.model_index,
               octaves_offset,
               static_cast<int>(planes.size()),
               first_cells[scan.model_index]};
    }
  }
  if (!model_indices_.empty()) scans_offset_ = pyramid.tables.store(entries);
}

void CascadeVerifier::enqueue_stages(const HitList& windows) {
  if (model_indices_.empty()) return;
  size_t max_stage_count = 1;
  for (const int index : model_indices_)
    max_stage_count = std::max(max_stage_count, verifiers_[index].size());

  // All that starts as zero comes first.
  WordAllocator words;
  int next_counter = words.allocate<cl_uint>(2 * max_stage_count * model_indices_.size());
  std::vector<int> cells(max_stage_count - 1);
  for (int& first : cells) first = words.allocate<layout::GridCell>(cell_count_);
  result_.count = words.allocate<cl_uint>();
  const size_t zero_bytes = words.get_byte_count();
  result_.entries = words.allocate<layout::Candidate>(windows.capacity());
  const int input_entries = words.allocate<layout::Candidate>(windows.capacity());
  const int output_entries = words.allocate<layout::Candidate>(windows.capacity());
  lists_.reserve(words.get_byte_count());
  queue_.get().enqueueFillBuffer(lists_.get(), cl_uint{0}, 0, zero_bytes);

  const auto enqueue_filter = [&](cl::Kernel& kernel, const auto&... arguments) {
    set_arguments(kernel, pyramid_.get_upload(), scans_offset_, lists_.get(), arguments...);
    queue_.launch(kernel, context_.limits().compute_unit_count, shared_group_size_,
                  &search::Phases::verifier);
  };
  for (const int index : model_indices_) {
    const std::vector<DeviceVerifierStage>& networks = verifiers_[index];
    layout::CandidateList input =
        networks.empty() ? result_ : layout::CandidateList{next_counter++, input_entries};
    enqueue_filter(make_candidates_, windows.buffer(), windows.capacity(), index, input);
    for (size_t k = 0; k < networks.size(); ++k) {
      const bool is_last = k + 1 == networks.size();
      const layout::CandidateList output =
          is_last ? result_ : layout::CandidateList{next_counter++, output_entries};
      enqueue_network(networks[k], network_kernels_[index][k], input, is_last ? -1 : cells[k], output);
      if (is_last) break;
      input = {next_counter++, input_entries};
      enqueue_filter(suppress_by_grid_, output, cells[k], input);
    }
  }
  enqueue_read(std::min<size_t>(windows.capacity(), 2 * previous_count_ + 256));
}

void CascadeVerifier::enqueue_network(const DeviceVerifierStage& network, cl::Kernel& kernel,
                                      layout::CandidateList input, int cells, layout::CandidateList output) {
  // The host does not know the list's length, so a fixed number of work-groups stride over it.
  const size_t groups_per_unit =
      network.has_global_activations ? 2 : 4096 / std::max<size_t>(network.program.group_size, 32);
  const size_t group_count = groups_per_unit * context_.limits().compute_unit_count;
  const auto bind_arguments = [&](const auto& activations) {
    set_arguments(kernel, pyramid_.get_upload(), scans_offset_, lists_.get(), input, cells, output,
                  pyramid_.get_planes(), network.info, network.layers, network.rows, activations);
  };
  if (network.has_global_activations) {
    activations_.reserve(group_count * network.get_activation_bytes());
    bind_arguments(activations_.get());
  } else {
    bind_arguments(cl::Local(network.get_activation_bytes()));
  }
  queue_.launch(kernel, group_count, network.program.group_size, &search::Phases::verifier);
}

void CascadeVerifier::enqueue_read(size_t candidate_count) {
  const size_t byte_count = sizeof(cl_uint) + candidate_count * sizeof(layout::Candidate);
  queue_.read(lists_.get(), result_.count * sizeof(cl_uint), byte_count, host_copy_.reserve(byte_count));
  read_count_ = candidate_count;
}

void CascadeVerifier::collect_candidates(std::span<const search::Search> searches,
                                         std::span<search::SearchResult> results) {
  if (model_indices_.empty()) return;
  cl_uint count = 0;
  std::memcpy(&count, host_copy_.bytes().data(), sizeof count);
  previous_count_ = count;
  if (count > read_count_) {
    enqueue_read(count);
    queue_.get().finish();
  }
  const ScanIndexMap scan_map(searches);
  const auto* first = reinterpret_cast<const layout::Candidate*>(host_copy_.bytes().data() + sizeof count);
  for (const auto& [hit, logit, neighbor_count, x, y, width, height] : std::span(first, count)) {
    const auto [index, window] = scan_map.locate_window(hit);
    results[index].candidates.push_back({window, logit, neighbor_count, {x, y, width, height}});
  }
}

}  // namespace detect::opencl

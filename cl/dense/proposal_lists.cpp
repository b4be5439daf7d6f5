#include "cl/dense/proposal_lists.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "cl/runtime/word_allocator.hpp"

namespace detect::opencl {
namespace {

constexpr int kDenseBoxWords = sizeof(layout::DenseBox) / sizeof(cl_int);

}  // namespace

void ProposalLists::reserve(int proposal_capacity, int result_capacity) {
  const int keypoint_count = model_.outputs[0].keypoint_count;
  const int proposal_size = kDenseBoxWords + 2 * keypoint_count;
  layout::DenseLists lists = {
      .chain_count =
          static_cast<int>(std::bit_ceil(std::min(static_cast<unsigned>(proposal_capacity), 1U << 30))),
      .result_size = proposal_size + model_.verifier_output_count,
      .result_capacity = result_capacity,
      .proposal_size = proposal_size,
      .proposal_capacity = proposal_capacity,
      .keypoint_count = keypoint_count};
  // All that starts as zero comes first, and the counts are read back together with the results.
  WordAllocator words;
  words.allocate<cl_int>(lists.chain_count);
  lists.counts = words.allocate<layout::DenseCounts>();
  lists.results = words.allocate<cl_int>(size_t{1} * result_capacity * lists.result_size);
  lists.proposals = words.allocate<cl_int>(size_t{1} * proposal_capacity * proposal_size);
  lists.verified_indices = words.allocate<cl_int>(result_capacity);
  // If the allocation fails, the next submission starts again with the initial capacities.
  layout_ = {};
  words_.reserve(words.get_byte_count());
  layout_ = lists;
}

void ProposalLists::start() {
  if (layout_.proposal_capacity == 0) reserve(initial_capacity_, divide_up(initial_capacity_, 16));
  enqueue_kernels_();
  enqueue_read(std::min(layout_.result_capacity, 2 * previous_result_count_ + 256));
}

void ProposalLists::enqueue_read(int result_count) {
  const size_t byte_count = sizeof(layout::DenseCounts) + sizeof(cl_int) * result_count * layout_.result_size;
  queue_.read(words_.get(), sizeof(cl_int) * layout_.counts, byte_count, host_copy_.reserve(byte_count));
  read_count_ = result_count;
}

layout::DenseCounts ProposalLists::wait_for_counts() {
  queue_.get().finish();
  layout::DenseCounts counts{};
  std::memcpy(&counts, host_copy_.bytes().data(), sizeof counts);
  return counts;
}

void ProposalLists::collect_candidates(std::span<const search::Search> searches,
                                       std::span<search::SearchResult> results, HitBudget& budget) {
  layout::DenseCounts counts = wait_for_counts();
  budget.add(counts.proposal_count);
  while (counts.proposal_count > layout_.proposal_capacity || counts.result_count > layout_.result_capacity) {
    reserve(std::max(counts.proposal_count, layout_.proposal_capacity),
            std::max(counts.result_count, layout_.result_capacity));
    start();
    counts = wait_for_counts();
  }
  previous_result_count_ = counts.result_count;
  if (counts.result_count > read_count_) {
    enqueue_read(counts.result_count);
    wait_for_counts();
  }

  const auto* words = reinterpret_cast<const int*>(host_copy_.bytes().data() + sizeof counts);
  for (int i = 0; i < counts.result_count; ++i, words += layout_.result_size) {
    layout::DenseBox box{};
    std::memcpy(&box, words, sizeof box);
    const bool is_verified = box.logit >= model_.thresholds.min_verified_logit &&
                             !searches[box.search_index].plan->keeps_raw_proposals;
    const int* outputs = words + layout_.proposal_size;
    results[box.search_index].dense_candidates.push_back(
        {{{box.scan_index, box.row, box.column}, box.logit, box.link, {box.x, box.y, box.width, box.height}},
         box.class_index,
         {words + kDenseBoxWords, outputs},
         {outputs, is_verified ? words + layout_.result_size : outputs}});
  }
}

}  // namespace detect::opencl

#include "cl/runtime/pinned_pool.hpp"

#include <algorithm>

namespace detect::opencl {

std::shared_ptr<uint8_t[]> PinnedPool::acquire(size_t bytes) {
  Block* block = acquire_free_block(bytes);
  if (!block) block = acquire_new_block(bytes);
  if (!block) return nullptr;
  const auto release = [this, block](uint8_t*) {
    const std::lock_guard lock(mutex_);
    block->is_in_use = false;
  };
  return {block->memory.bytes().data(), release};
}

bool PinnedPool::contains(const uint8_t* address) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(blocks_, [&](const Block& block) {
    const std::span<const uint8_t> bytes = block.memory.bytes();
    return std::less_equal()(bytes.data(), address) && std::less()(address, bytes.data() + bytes.size());
  });
}

PinnedPool::Block* PinnedPool::acquire_free_block(size_t bytes) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find_if(
      blocks_, [&](const Block& block) { return !block.is_in_use && block.memory.bytes().size() >= bytes; });
  if (found == blocks_.end()) return nullptr;
  found->is_in_use = true;
  return &*found;
}

PinnedPool::Block* PinnedPool::acquire_new_block(size_t bytes) {
  // Pinning takes milliseconds, which is more than another thread loses with ordinary memory.
  const std::unique_lock growth_lock(growth_mutex_, std::try_to_lock);
  if (!growth_lock || bytes > std::min(remaining_bytes_, context_.limits().max_buffer_bytes)) return nullptr;
  std::list<Block> new_blocks;
  try {
    new_blocks.emplace_back(context_, queue_).memory.reserve(bytes);
  } catch (const cl::Error&) {
    remaining_bytes_ = 0;  // The driver pins no more.
    return nullptr;
  }
  remaining_bytes_ -= std::min(remaining_bytes_, new_blocks.back().memory.bytes().size());
  const std::lock_guard lock(mutex_);
  blocks_.splice(blocks_.end(), new_blocks);
  return &blocks_.back();
}

}  // namespace detect::opencl

#include "core/io/image/jpeg/jpeg_source.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

constexpr size_t jpeg_block_size = 32 << 10;

size_t skip_zeros(InputStream& input) {
  size_t count = 0;
  while (input.peek(1) == std::string_view("\0", 1)) {
    const std::string_view block = input.peek_some(1, jpeg_block_size);
    const size_t zeros = std::min(block.find_first_not_of('\0'), block.size());
    input.skip(zeros);
    count += zeros;
  }
  return count;
}

/// The bytes that have come, less any zeros at their end. A 0xFF stays together with the byte after it.
std::string_view next_block(InputStream& input) {
  const std::string_view block = input.peek_some(input.peek(1) == "\xFF" ? 2 : 1, jpeg_block_size);
  const size_t end = block.size() - zeros_at_end(block);
  if (end == 0 || block[end - 1] != '\xFF') return block.substr(0, end);
  return block.substr(0, end < block.size() ? end + 1 : std::max<size_t>(end - 1, 1));
}

}  // namespace

JpegSource::JpegSource(InputStream& input, std::function<void()> on_end)
    : jpeg_source_mgr{}, input_(input), on_end_(std::move(on_end)) {
  init_source = term_source = [](j_decompress_ptr) {};
  fill_input_buffer = [](j_decompress_ptr jpeg) -> boolean {
    static_cast<JpegSource*>(jpeg->src)->refill();
    return TRUE;
  };
  skip_input_data = [](j_decompress_ptr jpeg, long count) {
    static_cast<JpegSource*>(jpeg->src)->skip(std::max(0L, count));
  };
  resync_to_restart = jpeg_resync_to_restart;
}

bool JpegSource::holds(size_t count) {
  if (has_ended_) return false;
  if (lent_ > 0) give_back();  // Looking ahead in a pipe may move the bytes.
  const size_t zeros = zeros_ + bytes_in_buffer;
  return count <= zeros || input_.holds(count - zeros);
}

void JpegSource::give_back() {
  if (lent_ == 0) return;
  size_t used = std::exchange(lent_, 0) - std::exchange(bytes_in_buffer, 0);
  if (input_.peek(used).ends_with("\xFF\xD8")) used -= 2;
  input_.skip(used);
}

void JpegSource::refill() {
  input_.skip(std::exchange(lent_, 0));
  if (zeros_ == 0) zeros_ = skip_zeros(input_);
  if (input_.peek(1).empty()) {
    has_ended_ = true;
    on_end_();
    lend("\xFF\xD9");  // The decoder will say if it comes too early.
  } else if (zeros_ > 0) {
    static constexpr std::array<char, 1024> blank{};
    lend({blank.data(), std::min(zeros_, blank.size())});
    zeros_ -= bytes_in_buffer;
  } else {
    lend(next_block(input_));
    lent_ = bytes_in_buffer;
  }
}

void JpegSource::skip(size_t count) {
  while (count > bytes_in_buffer) {
    count -= bytes_in_buffer;
    refill();
  }
  next_input_byte += count;
  bytes_in_buffer -= count;
}

void JpegSource::lend(std::string_view bytes) {
  next_input_byte = unsigned_data(bytes);
  bytes_in_buffer = bytes.size();
}

}  // namespace detect::io::codec

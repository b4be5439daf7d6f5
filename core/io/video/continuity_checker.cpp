#include "core/io/video/continuity_checker.hpp"

#include <algorithm>
#include <array>

#include "core/image/bytes.hpp"

namespace detect::io::video {

void ContinuityChecker::append(std::string_view bytes) {
  constexpr char kSyncByte = 0x47;
  constexpr size_t kMaxPacketSize = 204;
  const std::string_view data = unchecked_bytes_.append(bytes);
  size_t offset = 0;
  while (offset + kMaxPacketSize < data.size()) {
    // Camcorders add a 4-byte timestamp to each packet, and DVB adds 16 parity bytes.
    const std::array<size_t, 4> sizes = {packet_size_, 188, 192, kMaxPacketSize};
    const auto size = std::ranges::find(sizes, kSyncByte, [&](size_t step) { return data[offset + step]; });
    if (data[offset] != kSyncByte || size == sizes.end()) {
      ++offset;
      continue;
    }
    check_packet(data.substr(offset));
    offset += packet_size_ = *size;
  }
  unchecked_bytes_.erase(0, offset);
}

/// The fields are those of ISO/IEC 13818-1, 2.4.3.2 and 2.4.3.4.
void ContinuityChecker::check_packet(std::string_view packet) {
  constexpr int kPatPid = 0;
  const uint32_t header = big_endian(packet, 0, 4);
  const int pid = static_cast<int>(header >> 8 & 0x1FFF);
  const int counter = static_cast<int>(header & 0xF);
  const bool has_transport_error = (header & 0x800000) != 0;
  const bool starts_unit = (header & 0x400000) != 0;
  const bool has_adaptation_field = (header & 0x20) != 0;
  const bool has_payload = (header & 0x10) != 0;
  if (has_transport_error) damaged_pids_.insert(pid);
  if (has_adaptation_field && byte_at(packet, 4) > 0 && (byte_at(packet, 5) & 0x80) != 0)
    states_.erase(pid);  // The discontinuity indicator.
  if (!has_payload) return;

  const auto [entry, is_first] = states_.try_emplace(pid);
  PidState& state = entry->second;
  // A packet may be sent twice.
  const bool is_continuous = is_first || counter == state.counter || counter == (state.counter + 1) % 16;
  // A concatenated stream starts with its tables and a new frame, after a complete frame.
  const bool is_concatenation = starts_unit && state.follows_pat && (state.is_padded || state.pat_restarted);
  if (!is_continuous && !is_concatenation) damaged_pids_.insert(pid);
  state = {.counter = counter, .is_padded = has_adaptation_field};
  if (pid != kPatPid) return;
  for (auto& [other_pid, other] : states_) {
    other.follows_pat = true;
    other.pat_restarted |= !is_continuous || counter == 0;
  }
}

}  // namespace detect::io::video

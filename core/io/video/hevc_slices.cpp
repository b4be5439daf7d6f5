#include "core/io/video/hevc_slices.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/image/bytes.hpp"

namespace detect::io::video {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kStartCode = "\0\0\1"sv;

/// An hvcC record states the size of each NAL unit's length prefix. Without one, start codes delimit them.
std::optional<size_t> find_length_size(std::string_view extradata) {
  if (byte_at(extradata, 0) != 1) return std::nullopt;
  return (byte_at(extradata, 21) & 3) + 1;
}

std::vector<std::string_view> split_nal_units(std::string_view packet, std::optional<size_t> length_size) {
  std::vector<std::string_view> units;
  if (!length_size) packet = slice(packet, packet.find(kStartCode));
  while (!packet.empty()) {
    const std::string_view rest = slice(packet, length_size.value_or(kStartCode.size()));
    units.push_back(
        rest.substr(0, length_size ? big_endian(packet, 0, *length_size) : rest.find(kStartCode)));
    packet = rest.substr(units.back().size());
  }
  return units;
}

/// Returns a slice without its trailing zeros, which may be padding. Empty for any other NAL unit.
std::string_view get_slice_bytes(std::string_view unit) {
  constexpr int kFirstNonSliceType = 32;
  if (byte_at(unit, 0) >> 1 >= kFirstNonSliceType) return {};
  return unit.substr(0, unit.size() - zeros_at_end(unit));
}

}  // namespace

bool has_zero_filled_slice(std::string_view packet, std::string_view extradata) {
  return std::ranges::any_of(split_nal_units(packet, find_length_size(extradata)), [](std::string_view unit) {
    return get_slice_bytes(unit).contains("\0\0\0\0"sv);
  });
}

std::string pad_slices(std::string_view packet, std::string_view extradata) {
  constexpr size_t kPaddingSize = 64;
  const std::optional<size_t> length_size = find_length_size(extradata);
  std::string padded;
  for (const std::string_view unit : split_nal_units(packet, length_size)) {
    const std::string_view slice_bytes = get_slice_bytes(unit);
    const uint64_t padded_size = slice_bytes.size() + kPaddingSize;
    const bool should_pad = !slice_bytes.empty() && padded_size >> (8 * length_size.value_or(4)) == 0;
    padded += length_size ? big_endian_bytes(should_pad ? padded_size : unit.size(), *length_size)
                          : std::string(kStartCode);
    padded += should_pad ? slice_bytes : unit;
    if (should_pad) padded.append(kPaddingSize, '\xA5');
  }
  return padded;
}

}  // namespace detect::io::video

#include "core/io/video/timeline.hpp"

#include <algorithm>
#include <vector>

#include "core/io/video/constant_rate.hpp"
#include "core/io/video/frame_clock.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

using io::video::PacketTiming;
using io::video::StreamKind;
using Packets = std::vector<PacketTiming>;

constexpr int kVideo = 0;
constexpr int kAudio = 1;

/// Packets of 100 ms from `start_ms` to `end_ms`.
Packets make_packets(int stream_index, int64_t start_ms, int64_t end_ms) {
  Packets packets;
  for (int64_t time = 1000 * start_ms; time < 1000 * end_ms; time += 100'000)
    packets.push_back(
        {stream_index, stream_index == kVideo ? StreamKind::video : StreamKind::audio, time, time, 100'000});
  return packets;
}

Packets concatenate(const std::vector<Packets>& parts) {
  Packets packets;
  for (const Packets& part : parts) packets.insert(packets.end(), part.begin(), part.end());
  return packets;
}

Packets interleave(const Packets& video, const Packets& audio) {
  Packets packets;
  std::ranges::merge(video, audio, std::back_inserter(packets), {}, &PacketTiming::dts, &PacketTiming::dts);
  return packets;
}

void shift_packets(Packets& packets, int stream_index, int64_t start_ms, int64_t end_ms, int64_t shift_ms) {
  for (PacketTiming& packet : packets) {
    if (packet.stream_index == stream_index && packet.dts >= 1000 * start_ms && packet.dts < 1000 * end_ms)
      packet.dts = packet.pts = *packet.dts + 1000 * shift_ms;
  }
}

struct MappedTimes {
  std::array<std::vector<int64_t>, 2> milliseconds;  ///< By stream index. A rejected timestamp is -1.
  bool has_lost_sync = false;
};

MappedTimes map_packets(const Packets& packets, bool allows_discontinuities) {
  io::video::Timeline timeline(*packets[0].dts, allows_discontinuities);
  MappedTimes times;
  for (size_t index = 0; index < packets.size(); ++index) {
    const std::optional<int64_t> offset = timeline.map_packet(packets[index], [&](size_t distance) {
      return index + distance + 1 < packets.size() ? &packets[index + distance + 1] : nullptr;
    });
    times.milliseconds.at(packets[index].stream_index)
        .push_back(offset ? (*packets[index].pts + *offset) / 1000 : -1);
  }
  times.has_lost_sync = timeline.has_lost_sync();
  return times;
}

/// A negative timestamp is missing. The frames have a duration of 10, at 100 ticks per second.
std::vector<int64_t> assign_starts(const std::vector<int64_t>& timestamps) {
  const auto get_timestamp = [&](size_t index) {
    return index < timestamps.size() && timestamps[index] >= 0 ? std::optional(timestamps[index])
                                                               : std::nullopt;
  };
  io::video::FrameClock clock(100);
  std::vector<int64_t> starts(timestamps.size());
  for (size_t index = 0; index < timestamps.size(); ++index) {
    starts[index] = clock.assign_start(get_timestamp(index), 10,
                                       [&](size_t distance) { return get_timestamp(index + distance + 1); });
  }
  return starts;
}

TEST_CASE("concatenated segments start after the longer stream, with one offset", "[video]") {
  const bool is_audio_longer = GENERATE(false, true);
  const int second_start = GENERATE(1000, 500'000);
  const auto make_segment = [&](int start) {
    return interleave(make_packets(kVideo, start, start + (is_audio_longer ? 2000 : 2300)),
                      make_packets(kAudio, start, start + (is_audio_longer ? 2300 : 2000)));
  };
  const MappedTimes times =
      map_packets(concatenate({make_segment(1000), make_segment(second_start), make_segment(1000)}), true);
  for (const std::vector<int64_t>& stream : times.milliseconds) {
    CHECK(stream[stream.size() / 3] == 2300);
    CHECK(stream[stream.size() / 3 * 2] == 4600);
  }
  CHECK_FALSE(times.has_lost_sync);
}

TEST_CASE("audio that is absent from a segment returns in sync, even ahead of the video", "[video]") {
  const Packets first = interleave(make_packets(kVideo, 0, 3000), make_packets(kAudio, 0, 3000));
  const Packets last = interleave(make_packets(kVideo, 0, 3000), make_packets(kAudio, 100, 3000));
  const MappedTimes times = map_packets(
      concatenate({first, make_packets(kVideo, 0, 3000), make_packets(kAudio, 0, 100), last}), true);
  CHECK(times.milliseconds[kVideo][60] == 6000);
  CHECK(times.milliseconds[kAudio][30] == 6000);
}

TEST_CASE("segments stay in sync if all their video precedes their audio", "[video]") {
  const int audio_count = GENERATE(5, 16);
  const Packets segment =
      concatenate({make_packets(kVideo, 0, 2000), make_packets(kAudio, 0, 100 * audio_count)});
  const MappedTimes times = map_packets(concatenate({segment, segment, segment}), true);
  CHECK(times.milliseconds[kVideo][40] == 4000);
  CHECK(times.milliseconds[kAudio][2 * audio_count] == 4000);
}

TEST_CASE("a gap in one stream is kept", "[video]") {
  const int stream_index = GENERATE(kVideo, kAudio);
  const Packets packets = interleave(
      concatenate({make_packets(stream_index, 0, 1000), make_packets(stream_index, 30'000, 31'000)}),
      make_packets(1 - stream_index, 0, 31'000));
  CHECK(map_packets(packets, true).milliseconds[stream_index][10] == 30'000);
}

TEST_CASE("a long gap in all streams is closed only in a broadcast", "[video]") {
  const Packets packets = concatenate({make_packets(kVideo, 0, 1000), make_packets(kVideo, 30'000, 31'000)});
  CHECK(map_packets(packets, true).milliseconds[kVideo][10] == 1000);
  CHECK(map_packets(packets, false).milliseconds[kVideo][10] == 30'000);
}

TEST_CASE("a few wrong timestamps move no other packet", "[video]") {
  const int stream_index = GENERATE(kVideo, kAudio);
  const auto [count, shift_ms] = GENERATE(std::pair(1, 100'000), std::pair(1, 500), std::pair(1, -700),
                                          std::pair(5, 5000), std::pair(5, -5000));
  Packets packets = interleave(make_packets(kVideo, 0, 4000), make_packets(kAudio, 0, 4000));
  MappedTimes expected = map_packets(packets, false);
  std::fill_n(expected.milliseconds[stream_index].begin() + 10, count, -1);
  shift_packets(packets, stream_index, 1000, 1000 + 100 * count, shift_ms);
  const MappedTimes times = map_packets(packets, GENERATE(false, true));
  CHECK(times.milliseconds == expected.milliseconds);
  CHECK_FALSE(times.has_lost_sync);
}

TEST_CASE("a stream whose clock jumps alone stays contiguous, and that is reported", "[video]") {
  Packets packets = interleave(make_packets(kVideo, 0, 12'000), make_packets(kAudio, 0, 12'000));
  const MappedTimes expected = map_packets(packets, false);
  shift_packets(packets, GENERATE(kVideo, kAudio), 2000, 6000, GENERATE(100'000, -100'000));
  const MappedTimes times = map_packets(packets, GENERATE(false, true));
  CHECK(times.milliseconds == expected.milliseconds);
  CHECK(times.has_lost_sync);
}

TEST_CASE("frame timestamps that are missing or out of order are interpolated", "[video]") {
  using Times = std::vector<int64_t>;
  const Times timestamps =
      GENERATE(Times{0, -1, -1, 30, 40}, Times{0, 10, 9000, 30, 40}, Times{0, 45, 20, 30, 40},
               Times{9000, 10, 20, 30, 40}, Times{0, 9000, 9010, 30, 40}, Times{0, 10, 20, 0, 40});
  CHECK(assign_starts(timestamps) == Times{0, 10, 20, 30, 40});
  CHECK(assign_starts({0, 3, 9000, 9001}) == Times{0, 3, 9000, 9001});
  CHECK(assign_starts({5, 5, 5}) == Times{5, 6, 7});
}

TEST_CASE("the constant rate has a slot for each frame", "[video]") {
  const auto select_rate = [](const std::vector<double>& times, io::Ratio average_rate) {
    return io::video::select_constant_rate(times, average_rate).value();
  };
  CHECK(select_rate({7, 7.333, 7.667}, {3, 1}) == 3);
  CHECK(select_rate({0, 0.033, 0.067, 0.1, 0.5, 1}, {5, 1}) == 30);
  CHECK(select_rate({0, 0.043, 0.076, 0.122}, {25, 1}) == 25);
  CHECK(select_rate({0, 0.001, 0.002, 0.003, 1}, {4, 1}) == 120);
}

}  // namespace
}  // namespace detect::test

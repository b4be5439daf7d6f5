// The parts of container formats that are parsed without FFmpeg.
#include <cstdint>
#include <random>

#include "core/image/bytes.hpp"
#include "core/io/video/continuity_checker.hpp"
#include "core/io/video/hevc_slices.hpp"
#include "core/io/video/track_headers.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

using io::video::CropMargins;
using io::video::TrackHeader;

constexpr int kVideoPid = 256;

/// A program association table and two frames of three packets, with counters from 0.
std::vector<std::string> make_transport_packets(size_t packet_size) {
  std::vector<std::string> packets;
  const auto add_packet = [&](int pid, int counter, bool starts_unit, bool is_padded) {
    const uint32_t header =
        0x47000010 | (starts_unit ? 0x400000 : 0) | pid << 8 | (is_padded ? 0x20 : 0) | counter;
    packets.push_back(big_endian_bytes(header, 4) + std::string(packet_size - 4, '\0'));
  };
  add_packet(0, 0, true, false);
  for (int counter = 0; counter < 6; ++counter)
    add_packet(kVideoPid, counter, counter % 3 == 0, counter % 3 == 2);
  return packets;
}

bool has_lost_packets(const std::vector<std::string>& packets) {
  io::video::ContinuityChecker checker;
  for (const std::string_view packet : packets) {
    checker.append(packet.substr(0, 50));
    checker.append(packet.substr(50));
  }
  checker.append(big_endian_bytes(0x471FFF10, 4) + std::string(184, '\0'));
  return checker.has_lost_packets(kVideoPid);
}

std::string make_box(const std::string& type, const std::string& content) {
  return big_endian_bytes(content.size() + 8, 4) + type + content;
}

/// A disabled video track of 128x96 pixels, whose clean aperture has 100x90 and is 10 left of the center.
std::string make_mp4() {
  std::string clap;
  for (const int value : {200, 2, 90, 1, -10, 1, 0, 1})
    clap += big_endian_bytes(static_cast<uint32_t>(value), 4);
  const std::string entry =
      std::string(24, '\0') + big_endian_bytes(128 << 16 | 96, 4) + std::string(50, '\0');
  const std::string stsd =
      make_box("stsd", std::string(8, '\0') + make_box("avc1", entry + make_box("clap", clap)));
  const std::string media =
      make_box("hdlr", std::string(8, '\0') + "vide") + make_box("minf", make_box("stbl", stsd));
  return make_box("mdat", "data") +
         make_box("moov",
                  make_box("trak", make_box("tkhd", std::string(84, '\0')) + make_box("mdia", media)));
}

std::string make_element(uint32_t id, const std::string& content) {
  return big_endian_bytes(id, (std::bit_width(id) + 7) / 8) + big_endian_bytes(0x4000 | content.size(), 2) +
         content;
}

/// A video track of 100x50 pixels that is cropped to 80x50 and shown at 160x50, and a disabled audio track.
std::string make_matroska() {
  const auto make_integer = [](uint32_t id, int value) {
    return make_element(id, big_endian_bytes(value, 1));
  };
  const auto make_track = [&](int type, const std::string& fields) {
    return make_element(0xAE, make_integer(0x83, type) + make_element(0x86, "codec") + fields);
  };
  const std::string video = make_integer(0xB0, 100) + make_integer(0xBA, 50) + make_integer(0x54CC, 20) +
                            make_integer(0x54B0, 160) + make_integer(0x54BA, 50);
  const std::string tracks =
      make_track(1, make_element(0xE0, video)) + make_track(16, "") + make_track(2, make_integer(0xB9, 0));
  return make_element(0x1A45DFA3, "") + make_element(0x18538067, make_element(0x1654AE6B, tracks));
}

io::video::ByteReader make_byte_reader(const std::string& file) {
  return [file](uint64_t offset, size_t count) { return std::string(slice(file, offset, count)); };
}

TEST_CASE("a lost transport packet is found, and concatenation is not a loss", "[video]") {
  const std::vector<std::string> intact = make_transport_packets(GENERATE(188, 192, 204));
  std::vector<std::string> concatenated = intact;
  concatenated.insert(concatenated.end(), intact.begin(), intact.end());
  CHECK_FALSE(has_lost_packets(concatenated));
  for (const int index : {2, 3, 4, 6}) {
    std::vector<std::string> damaged = concatenated;
    damaged.erase(damaged.begin() + index);
    // Index 6 ends the first stream, where only the restart of the table's counter is evidence.
    CHECK(has_lost_packets(damaged) == (index != 6));
  }
}

TEST_CASE("zeros within an HEVC slice are damage, and padding is not", "[video]") {
  const bool has_lengths = GENERATE(false, true);
  const auto check_units = [&](const std::string& first_unit) {
    std::string packet;
    for (const std::string& unit : {first_unit, std::string("\2\1slice")})
      packet += big_endian_bytes(has_lengths ? unit.size() : 1, 4) + unit;
    return io::video::has_zero_filled_slice(packet, has_lengths ? "\1" + std::string(21, '\3') : "");
  };
  const std::string zeros(8, '\0');
  CHECK(check_units("\2\1slice" + zeros + "data"));
  CHECK_FALSE(check_units("\2\1slice" + zeros));
  CHECK_FALSE(check_units("\x4E\1SEI" + zeros + "data"));
}

TEST_CASE("only the slices of an HEVC packet are padded", "[video]") {
  const bool has_lengths = GENERATE(false, true);
  const auto make_packet = [&](const std::string& slice_unit) {
    std::string packet;
    for (const std::string& unit : {slice_unit, std::string("\x4E\1SEI")})
      packet += big_endian_bytes(has_lengths ? unit.size() : 1, 3) + unit;
    return packet;
  };
  CHECK(io::video::pad_slices(make_packet("\2\1slice" + std::string(1, '\0')),
                              has_lengths ? "\1" + std::string(21, '\2') : "") ==
        make_packet("\2\1slice" + std::string(64, '\xA5')));
}

TEST_CASE("the edits of MP4 are read, except a leading empty one", "[video]") {
  const int version = GENERATE(0, 1);
  const size_t field_size = version == 1 ? 8 : 4;
  std::string elst = big_endian_bytes(version, 1) + big_endian_bytes(4, 7);
  for (const uint64_t media_time : {UINT64_MAX, uint64_t{0}, UINT64_MAX, uint64_t{9000}})
    elst += big_endian_bytes(300, field_size) + big_endian_bytes(media_time, field_size) +
            big_endian_bytes(1 << 16, 4);
  const std::string file =
      make_box("moov", make_box("mvhd", std::string(12, '\0') + big_endian_bytes(600, 4)) +
                           make_box("trak", make_box("edts", make_box("elst", elst))));
  const std::vector<TrackHeader> headers = io::video::read_mp4_track_headers(make_byte_reader(file));
  const TrackHeader& header = headers.at(0);
  REQUIRE(header.edits.size() == 3);
  CHECK(header.edits[1].start == 1);
  CHECK(header.edits[1].end == 1.5);
  CHECK(header.edits[1].is_empty);
  CHECK_FALSE(header.edits[2].is_empty);
  CHECK(header.find_edit(1) == &header.edits[1]);
  CHECK(header.find_edit(0.4) == nullptr);
  CHECK(header.find_edit(2) == nullptr);
}

TEST_CASE("the clean aperture and the enabled flag of MP4 are read", "[video]") {
  const std::vector<TrackHeader> headers = io::video::read_mp4_track_headers(make_byte_reader(make_mp4()));
  REQUIRE(headers.size() == 1);
  CHECK(headers[0].crop == CropMargins{4, 3, 24, 3});
  CHECK_FALSE(headers[0].is_enabled);
}

TEST_CASE("the crop and the enabled flag of Matroska are read", "[video]") {
  const std::vector<TrackHeader> headers =
      io::video::read_matroska_track_headers(make_byte_reader(make_matroska()));
  REQUIRE(headers.size() == 2);
  CHECK(headers[0].crop == CropMargins{.left = 20});
  CHECK(headers[0].pixel_aspect.value().value() == 2);
  CHECK(headers[0].is_enabled);
  CHECK_FALSE(headers[1].is_enabled);
}

TEST_CASE("damaged track headers give no negative margin", "[video]") {
  std::mt19937 random(1);
  int min_margin = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string file = trial % 2 == 0 ? make_mp4() : make_matroska();
    for (int count = 0; count < 3; ++count) file[random() % file.size()] = static_cast<char>(random());
    const auto read_headers =
        trial % 2 == 0 ? io::video::read_mp4_track_headers : io::video::read_matroska_track_headers;
    for (const TrackHeader& header : read_headers(make_byte_reader(file)))
      min_margin =
          std::min({min_margin, header.crop.left, header.crop.top, header.crop.right, header.crop.bottom});
  }
  CHECK(min_margin == 0);
}

}  // namespace
}  // namespace detect::test

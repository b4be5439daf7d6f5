// Files, pipes, and the Y4M video that comes through them.
#include <format>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/io/image/y4m.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;

namespace {

std::string counting_bytes(size_t count) {
  std::string bytes(count, '\0');
  for (size_t i = 0; i < count; ++i) bytes[i] = static_cast<char>(i % 251);
  return bytes;
}

void check_reading(io::InputStream& input, const std::string& content) {
  CHECK(input.peek(3) == content.substr(0, 3));
  CHECK(input.holds(100'000));
  input.skip(70'000);
  std::string part(100'000, '\0');
  const std::span into(reinterpret_cast<uint8_t*>(part.data()), part.size());
  CHECK(input.read(into) == part.size());
  CHECK(part == content.substr(70'000, part.size()));

  CHECK(input.read_ahead(5, into) == part.size());
  CHECK(part == content.substr(170'005, part.size()));
  CHECK(input.size() == content.size() - 170'000);
  CHECK_FALSE(input.holds(input.size() + 1));

  input.skip(input.size() - 2);
  CHECK(input.peek_all() == content.substr(content.size() - 2));
  CHECK(input.read(into) == 2);
  CHECK(input.peek(1).empty());
}

std::vector<io::DecodedImage> frames_of(const std::string& file) {
  io::InputStream input = io::InputStream::from_memory(file);
  io::Y4mReader video(input, {.keep_color = true});
  std::vector<io::DecodedImage> frames;
  while (auto frame = video.next()) frames.push_back(std::move(*frame));
  return frames;
}

std::string video_error(const std::string& file) {
  return error_from([&] { frames_of(file); });
}

}  // namespace

TEST_CASE("files, pipes and memory read alike", "[codec]") {
  const std::string content = counting_bytes(500'000);
  const ScratchFolder folder;
  replace_file(folder / "file", content);
  io::InputStream file = io::InputStream::open(folder / "file");
  check_reading(file, content);

  io::InputStream memory = io::InputStream::from_memory(content);
  check_reading(memory, content);

  Pipe pipe;
  auto sent = pipe.send_in_background(content);
  check_reading(*pipe.input, content);
  CHECK(sent.get());
}

TEST_CASE("pictures come through a pipe", "[codec]") {
  for (const char* name : {"data/grace_hopper.jpg", "data/astronaut.png"}) {
    Pipe pipe;
    auto sent = pipe.send_in_background(read_file(source_file(name)).value());
    CHECK(io::decode_picture(*pipe.input).gray == io::decode_picture(source_file(name)).gray);
    CHECK(sent.get());
  }
}

TEST_CASE("standard input is read from where it stands", "[codec]") {
  const ScratchFolder folder;
  replace_file(folder / "file", "..P2 1 1 255 7");
  const Descriptor file(open((folder / "file").c_str(), O_RDONLY));
  const Descriptor saved(dup(STDIN_FILENO));
  lseek(file.get(), 2, SEEK_SET);
  dup2(file.get(), STDIN_FILENO);
  io::InputStream input = io::InputStream::standard_input();
  dup2(saved.get(), STDIN_FILENO);
  CHECK(input.size() == 12);
  CHECK(bytes_of(io::decode_picture(input).gray) == Bytes{7});
}

TEST_CASE("what is not a readable file is refused at once", "[codec]") {
  const ScratchFolder folder;
  REQUIRE(mkfifo((folder / "fifo").c_str(), 0600) == 0);
  std::filesystem::create_symlink("nowhere", folder / "dangling");
  const auto error = [](const std::filesystem::path& path) {
    return error_from([&] { io::decode_picture(path); });
  };
  CHECK(error(folder / "fifo") == "unreadable: nothing is writing to this pipe");
  CHECK(error(folder / "dangling") == "unreadable: No such file or directory");
  CHECK(error(folder.path()) == "unreadable: this is a folder, not a file");
  CHECK(error("/dev/zero") ==
        "unreadable: this is a device, not a file; for a camera, run: ffmpeg -i DEVICE -pix_fmt yuv420p -f "
        "yuv4mpegpipe - | detect -");
}

TEST_CASE("a huge file is judged by its first bytes, and never read beyond the limit", "[codec]") {
  const ScratchFolder folder;
  const auto error_when_huge = [&](std::string_view start) {
    replace_file(folder / "sparse", start);
    std::filesystem::resize_file(folder / "sparse", 2 * io::max_picture_bytes);
    return error_from([&] { io::decode_picture(folder / "sparse"); });
  };
  CHECK(error_when_huge("%PDF-") == "unsupported: PDF is not supported; render its pages as PNG or JPEG");
  CHECK(error_when_huge(fixture("exif6.png")) == "no error");
  CHECK(
      error_when_huge("8BPS" + text_of({0, 1, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0, 0, 2, 0, 8, 0, 3})) ==
      "too_large: the picture takes more than the limit of 1024 MiB in its file");

  Pipe pipe;
  pipe.input->limit_to(1 << 20);
  auto sent = pipe.send_in_background(counting_bytes((1 << 20) + 1));
  CHECK(error_from([&] { pipe.input->peek_all(); }) ==
        "too_large: the picture takes more than the limit of 1 MiB in its file");
  CHECK(sent.get());
}

TEST_CASE("Y4M frames are found in every layout", "[codec]") {
  struct Layout {
    const char* tag;
    int depth;
    size_t after_luma;  ///< Bytes, in a frame of 5x3 pixels.
  };
  const Layout layouts[] = {
      {"", 8, 12},         {"C420jpeg", 8, 12}, {"C420mpeg2", 8, 12}, {"C420paldv", 8, 12},
      {"C411", 8, 12},     {"C422", 8, 18},     {"C444", 8, 30},      {"C444alpha", 8, 45},
      {"Cmono", 8, 0},     {"Cmono9", 9, 0},    {"Cmono16", 16, 0},   {"C420p10", 10, 24},
      {"C422p12", 12, 36}, {"C444p14", 14, 60}, {"C420p10", 10, 20},  // As ffmpeg 5 writes it.
      {"C422p16", 16, 30},                                            // Likewise.
  };
  const Bytes luma = {0, 1, 2, 3, 4, 50, 60, 70, 80, 90, 251, 252, 253, 254, 255};
  for (const Layout& layout : layouts) {
    CAPTURE(layout.tag, layout.after_luma);
    std::string frame;
    for (const int value : luma) {
      const int sample = value << (layout.depth - 8);
      frame += layout.depth == 8 ? text_of({sample}) : text_of({sample & 255, sample >> 8});
    }
    frame.append(layout.after_luma, layout.depth == 8 ? '\xFF' : '\1');  // An alpha plane is opaque.
    const std::string start =
        std::format("YUV4MPEG2 W5 H3 F25:1 Ip A1:1 {} XOTHER=1\nFRAME\n{}", layout.tag, frame);
    const std::vector<io::DecodedImage> frames = frames_of(std::format("{}FRAME Itp? Xa\n{}", start, frame));
    REQUIRE(frames.size() == 2);
    CHECK(bytes_of(frames[1].gray) == luma);
    CHECK(frames[1].color.size() == Size{5, 3});
    CHECK(bytes_of(decode(start).gray) == luma);
  }
}

TEST_CASE("Y4M colours follow the range, and gray stays the luma", "[codec]") {
  const std::string frame = "\nFRAME\n" + text_of({16, 235, 81, 128, 90, 128, 240});
  const io::DecodedImage limited = decode("YUV4MPEG2 W3 H1 C422" + frame);
  CHECK(limited.format == ImageFormat::y4m);
  CHECK(bytes_of(limited.gray) == Bytes{16, 235, 81});
  CHECK(bytes_of(limited.color) == Bytes{0, 0, 0, 255, 255, 255, 254, 0, 0});
  CHECK(bytes_of(decode("YUV4MPEG2 W3 H1 C422 XCOLORRANGE=FULL" + frame).color) ==
        Bytes{16, 16, 16, 235, 235, 235, 238, 14, 14});
  CHECK(bytes_of(decode("YUV4MPEG2 W1 H1 Cmono\nFRAME\n\x10").color) == Bytes{16, 16, 16});
}

TEST_CASE("a Y4M frame is returned without waiting for the next", "[codec]") {
  Pipe pipe;
  pipe.send("YUV4MPEG2 W2 H1 Cmono\n");
  REQUIRE(io::is_y4m(*pipe.input));
  int reservations = 0;
  io::Y4mReader video(*pipe.input, {.reserve = [&](size_t) { ++reservations; }});
  pipe.send("FRAME\nab");
  CHECK(bytes_of(video.next().value().gray) == Bytes{'a', 'b'});
  pipe.send("FRAME\ncd");
  CHECK(video.skip());
  pipe.send("FRAME\nef");
  CHECK(bytes_of(video.next().value().gray) == Bytes{'e', 'f'});
  pipe.writer = Descriptor();
  CHECK_FALSE(video.skip());
  CHECK_FALSE(video.next());
  CHECK(reservations == 2);
}

TEST_CASE("on request, a cut Y4M frame is filled with gray", "[codec]") {
  const io::DecodedImage part = decode("YUV4MPEG2 W2 H2 C420p10\nFRAME\n" + text_of({4, 0, 8, 0}),
                                       {.keep_color = true, .partial = true});
  CHECK(bytes_of(part.gray) == Bytes{1, 2, 128, 128});
  CHECK(part.warnings == Lines{"the Y4M data ends inside frame 0; only what is there was read"});
}

TEST_CASE("a bad Y4M video is told what is wrong", "[codec]") {
  const std::string start = "YUV4MPEG2 W2 H2\nFRAME\nyyyyuv";
  for (const char* cut : {"FRA", "FRAME Ip", "FRAME\n", "FRAME\nyy", "FRAME\nyyyyu"}) {
    CHECK(video_error(start + cut) == "corrupt: the Y4M data ends inside frame 1");
  }
  CHECK(video_error(start + "junk\n") == "corrupt: the Y4M data is damaged before frame 1");
  CHECK(video_error("YUV4MPEG2 W2 H2") == "corrupt: the Y4M data ends in its header");
  CHECK(video_error("YUV4MPEG2 W2 H2x\n") == "corrupt: the Y4M header gives no size");
  CHECK(video_error("YUV4MPEG2 W-2 H2\n") == "corrupt: the Y4M header gives a size of -2x2");
  CHECK(video_error("YUV4MPEG2" + std::string(5000, ' ')) ==
        "corrupt: a Y4M header is longer than 4096 bytes");
  CHECK(video_error("YUV4MPEG2 W2 H2 C420p32\n") ==
        "unsupported: the Y4M colour space 420p32 is not supported; give ffmpeg -pix_fmt yuv420p");
  CHECK_THAT(video_error("YUV4MPEG2 W60000 H60000\n"),
             ContainsSubstring("too_large: the picture has 60000x60000"));
  CHECK(error_of("YUV4MPEG2 W2 H2\n") == "corrupt: the Y4M video has no frames");
}

#include "core/io/image/y4m.hpp"

#include <algorithm>
#include <format>
#include <sstream>
#include <vector>

#include "core/image/bytes.hpp"
#include "core/io/image/reader.hpp"
#include "core/io/image/video_chroma.hpp"

namespace detect::io {
namespace {

using namespace codec;

constexpr std::string_view signature = "YUV4MPEG2";
constexpr std::string_view kFrameMarker = "FRAME";
constexpr size_t kMaxLineSize = 4096;

/// Nothing for "0:0", which stands for unknown.
std::optional<Ratio> parse_ratio(std::string_view text) {
  const size_t colon = std::min(text.find(':'), text.size());
  const Ratio ratio = {parse_number<int>(text.substr(0, colon)).value_or(0),
                       parse_number<int>(slice(text, colon + 1)).value_or(0)};
  return ratio.numerator > 0 && ratio.denominator > 0 ? std::optional(ratio) : std::nullopt;
}

}  // namespace

bool is_y4m(InputStream& input) {
  return input.peek(signature.size()) == signature;
}

Y4mReader::Y4mReader(InputStream& input, DecodeOptions options)
    : input_(input), options_(std::move(options)) {
  const std::string line = read_line();
  if (!line.starts_with(signature)) fail(ErrorCode::corrupt, "the Y4M header is damaged");
  std::optional<int64_t> width;
  std::optional<int64_t> height;
  std::optional<bool> is_full;
  std::istringstream fields(line);
  for (std::string field; fields >> field;) {
    if (field[0] == 'W') width = parse_number<int64_t>(field.substr(1));
    if (field[0] == 'H') height = parse_number<int64_t>(field.substr(1));
    if (field[0] == 'C') parse_layout(field.substr(1));
    if (field[0] == 'F') rate_ = parse_ratio(field.substr(1)).value_or(rate_);
    if (field[0] == 'A') pixel_aspect_ = parse_ratio(field.substr(1)).value_or(pixel_aspect_);
    if (field == "It" || field == "Ib")
      field_order_ = field == "It" ? FieldOrder::top_first : FieldOrder::bottom_first;
    if (field.starts_with("XCOLORRANGE=")) is_full = field.ends_with("=FULL");
  }
  if (!width || !height) fail(ErrorCode::corrupt, "the Y4M header gives no size");
  size_ = checked_size(ImageFormat::y4m, *width, *height, options_);
  colors_.is_full_range = is_full.value_or(layout_.count == 1);
  if (layout_.count > 1) chroma_stride_ = divide_up(size_.width, 1 << layout_.shift_x) * sample_bytes();
}

std::optional<DecodedImage> Y4mReader::next() {
  return within_memory([&]() -> std::optional<DecodedImage> {
    if (!begin_frame()) return std::nullopt;
    reserve_memory(options_, size_, 3, 0);
    const bool has_chroma = needs_chroma(options_, layout_.count);
    std::string_view frame =
        input_.peek(options_.keep_color || has_chroma || has_alpha_ ? frame_bytes() : luma_bytes());

    DecodedImage image;
    std::string filled;
    if (!input_.holds(frame_bytes()) || frame.size() < luma_bytes()) {
      image.warnings = {
          accept_loss(std::format("the Y4M data ends inside frame {}", frame_), true, options_)};
      frame = filled = pad_with_gray(frame);
    }
    if (has_alpha_) frame = filled = remove_alpha(frame);
    image.format = ImageFormat::y4m;
    image.gray = Image(size_, 1, options_.allocate_plane);
    unpack(frame, image.gray.samples());
    if (has_chroma) {
      const Image cb = read_chroma_plane<uint8_t>(frame, 1);
      const Image cr = read_chroma_plane<uint8_t>(frame, 2);
      add_video_chroma(image, {{cb.view(), cr.view()}, size_, layout_, colors_}, options_.allocate_plane);
    }
    image.time = static_cast<double>(frame_) / rate_.value();
    if (options_.keep_color) image.video = std::make_shared<VideoFrame>(read_video_frame(frame));
    if (options_.keep_color && !options_.keep_planes) add_color(image);
    input_.skip(frame_bytes());
    return image;
  });
}

bool Y4mReader::skip() {
  return within_memory([&] {
    if (!begin_frame()) return false;
    input_.skip(frame_bytes());
    return true;
  });
}

void Y4mReader::parse_layout(std::string_view name) {
  constexpr std::pair<std::string_view, PlaneLayout> families[] = {
      {"mono", {1, 0, 0}}, {"411", {3, 2, 0}},      {"420", {3, 1, 1}}, {"422", {3, 1, 0}},
      {"440", {3, 0, 1}},  {"444alpha", {3, 0, 0}}, {"444", {3, 0, 0}},
  };
  for (const auto& [family, layout] : families) {
    if (!name.starts_with(family)) continue;
    const std::string_view rest = name.substr(family.size());
    layout_ = layout;
    has_alpha_ = family.ends_with("alpha");
    colors_.siting = rest == "jpeg"    ? VideoColors::center
                     : rest == "mpeg2" ? VideoColors::left
                     : rest == "paldv" ? VideoColors::top_left
                                       : VideoColors::unspecified;
    if (rest.empty() || colors_.siting != VideoColors::unspecified) return;
    layout_.depth = parse_number<int>(rest.substr(rest[0] == 'p' ? 1 : 0)).value_or(0);
    if (layout_.depth >= 8 && layout_.depth <= (has_alpha_ ? 8 : 16)) return;
    break;
  }
  std::string printable_name(name.substr(0, 16));
  std::ranges::replace_if(printable_name, [](char c) { return c < ' ' || c > '~'; }, '?');
  fail(ErrorCode::unsupported, "the Y4M colour space {} is not supported; give ffmpeg -pix_fmt yuv420p",
       printable_name);
}

/// Byte by byte, so as not to wait for what follows the line.
std::string Y4mReader::read_line() {
  for (size_t length = 1; length <= kMaxLineSize; ++length) {
    const std::string_view bytes = input_.peek(length);
    if (bytes.size() < length) fail_in_frame();
    if (bytes.back() != '\n') continue;
    std::string line(bytes);
    input_.skip(length);
    return line;
  }
  fail(ErrorCode::corrupt, "a Y4M header is longer than {} bytes", kMaxLineSize);
}

/// Reads a frame's header, and makes sure that enough of the frame follows.
bool Y4mReader::begin_frame() {
  const std::string_view start = input_.peek(kFrameMarker.size());
  if (start.empty()) return false;
  ++frame_;
  if (!kFrameMarker.starts_with(start))
    fail(ErrorCode::corrupt, "the Y4M data is damaged before frame {}", frame_);
  read_line();
  if (frame_ == 0) find_chroma_stride();
  if (!input_.holds(options_.partial ? 1 : frame_bytes())) fail_in_frame();
  return true;
}

/// With an odd width and more than 8 bits, ffmpeg 5 writes each halved chroma row a byte short.
/// What comes at the end of such a frame tells whether this video is one of those.
void Y4mReader::find_chroma_stride() {
  if (layout_.depth == 8 || layout_.shift_x != 1 || size_.width % 2 == 0) return;
  const size_t regular = frame_bytes();
  --chroma_stride_;
  const size_t shortened = frame_bytes();
  if (!input_.holds(shortened)) fail_in_frame();
  const std::string_view after =
      slice(input_.peek(std::min(regular, shortened + kFrameMarker.size())), shortened);
  if (!kFrameMarker.starts_with(after)) ++chroma_stride_;
}

size_t Y4mReader::frame_bytes() const {
  return luma_bytes() * (has_alpha_ ? 2 : 1) + 2 * chroma_bytes();
}

std::string Y4mReader::pad_with_gray(std::string_view truncated_frame) const {
  const int gray = 1 << (layout_.depth - 1);
  std::string frame(truncated_frame);
  while (frame.size() < frame_bytes())
    frame += static_cast<char>(gray >> 8 * (frame.size() % sample_bytes()));
  return frame;
}

/// A frame with alpha has four planes of equal size.
std::string Y4mReader::remove_alpha(std::string_view frame) const {
  std::string opaque_frame(frame);
  const auto get_plane = [&](int index) {
    return View<uint8_t>{reinterpret_cast<uint8_t*>(opaque_frame.data()) + index * luma_bytes(), size_,
                         size_.width};
  };
  for (int index = 0; index < layout_.count; ++index)
    composite_over_black<uint8_t>(get_plane(index), index, get_plane(3), layout_, colors_);
  return opaque_frame;
}

/// Fills `samples`, with 8 bits or with all. If the bytes run out, the last sample is repeated.
template <class Sample>
void Y4mReader::unpack(std::string_view bytes, std::span<Sample> samples) const {
  const uint8_t* in = unsigned_data(bytes);
  const size_t count = std::min(samples.size(), bytes.size() / sample_bytes());
  if (layout_.depth == 8) {
    std::copy_n(in, count, samples.data());
  } else {
    const int max_sample = (1 << layout_.depth) - 1;
    const int shift = sizeof(Sample) == 1 ? layout_.depth - 8 : 0;
    for (size_t i = 0; i < count; ++i)
      samples[i] = std::min(in[2 * i] | in[2 * i + 1] << 8, max_sample) >> shift;
  }
  std::ranges::fill(samples.subspan(count),
                    count > 0 ? samples[count - 1] : 1 << (sizeof(Sample) == 1 ? 7 : layout_.depth - 1));
}

template <class Sample>
Raster<Sample> Y4mReader::read_chroma_plane(std::string_view frame, int plane_index) const {
  Raster<Sample> plane(layout_.get_plane_size(plane_index, size_));
  size_t offset = luma_bytes() + (plane_index - 1) * chroma_bytes();
  for (int y = 0; y < plane.height(); ++y, offset += chroma_stride_)
    unpack(slice(frame, offset, chroma_stride_), std::span(plane.row(y), plane.width()));
  return plane;
}

template <class Sample>
std::vector<Raster<Sample>> Y4mReader::read_planes(std::string_view frame) const {
  std::vector<Raster<Sample>> planes;
  unpack(frame, planes.emplace_back(size_).samples());
  for (int i = 1; i < layout_.count; ++i) planes.push_back(read_chroma_plane<Sample>(frame, i));
  return planes;
}

VideoFrame Y4mReader::read_video_frame(std::string_view frame) const {
  using Planes = VideoFrame::Planes;
  return {.planes =
              layout_.depth > 8 ? Planes(read_planes<uint16_t>(frame)) : Planes(read_planes<uint8_t>(frame)),
          .layout = layout_,
          .colors = colors_,
          .pixel_aspect = pixel_aspect_,
          .display_size = size_,
          .field_order = field_order_,
          .timing = {.rate = rate_, .time_base = {rate_.denominator, rate_.numerator}, .start = frame_}};
}

void Y4mReader::fail_in_frame() const {
  if (frame_ < 0) fail(ErrorCode::corrupt, "the Y4M data ends in its header");
  fail(ErrorCode::corrupt, "the Y4M data ends inside frame {}", frame_);
}

}  // namespace detect::io

#include "core/io/video/frame_converter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/image/orientation.hpp"
#include "core/io/image/reader.hpp"
#include "core/io/image/video_chroma.hpp"
#include "core/io/image/video_frame.hpp"
#include "core/operators/resize.hpp"

namespace detect::io::video {
namespace {

using DisplayMatrix = std::array<int32_t, 9>;

/// Returns the Exif orientation, or 0 if `matrix` is null. It maps (x, y) to (ax + cy, bx + dy).
int to_orientation(const void* matrix) {
  if (!matrix) return 0;
  const auto* const entries = static_cast<const int32_t*>(matrix);
  const int64_t a = entries[0], b = entries[1], c = entries[3], d = entries[4];
  if (std::abs(b) > std::abs(a)) return b > 0 ? (c > 0 ? 5 : 6) : (c > 0 ? 8 : 7);
  return a < 0 ? (d < 0 ? 3 : 2) : (d < 0 ? 4 : 1);
}

/// Whether luma and any chroma have a plane each, as they do in nearly all videos.
bool is_planar_yuv(const AVPixFmtDescriptor& format) {
  if ((format.flags & ~(AV_PIX_FMT_FLAG_PLANAR | AV_PIX_FMT_FLAG_ALPHA)) != 0) return false;
  for (int i = 0; i < format.nb_components; ++i) {
    const AVComponentDescriptor& component = format.comp[i];
    if (component.plane != i || component.shift != 0 || component.depth < 8 ||
        component.step != (component.depth > 8 ? 2 : 1))
      return false;
  }
  return true;
}

VideoColors get_colors(const AVFrame& frame) {
  const auto normalize = [](int code) { return code == 0 || code == 3 ? VideoColors::kUnspecified : code; };
  const bool is_gray = get_pixel_format(frame).nb_components < 3;
  return {.primaries = normalize(frame.color_primaries),
          .transfer = normalize(frame.color_trc),
          .matrix = normalize(frame.colorspace),
          .is_full_range =
              frame.color_range == AVCOL_RANGE_JPEG || (is_gray && frame.color_range != AVCOL_RANGE_MPEG),
          .siting = frame.chroma_location <= AVCHROMA_LOC_TOPLEFT
                        ? static_cast<VideoColors::Siting>(frame.chroma_location)
                        : VideoColors::unspecified};
}

FieldOrder get_field_order(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_INTERLACED
  const bool is_interlaced = (frame.flags & AV_FRAME_FLAG_INTERLACED) != 0;
  const bool is_top_first = (frame.flags & AV_FRAME_FLAG_TOP_FIELD_FIRST) != 0;
#else
  const bool is_interlaced = frame.interlaced_frame != 0;
  const bool is_top_first = frame.top_field_first != 0;
#endif
  return !is_interlaced ? FieldOrder::progressive
         : is_top_first ? FieldOrder::top_first
                        : FieldOrder::bottom_first;
}

template <class Sample>
View<Sample> get_plane(const AVFrame& frame, int plane_index, const PlaneLayout& layout) {
  constexpr int kAlphaIndex = 3;
  return {reinterpret_cast<Sample*>(frame.data[plane_index]),
          layout.get_plane_size(plane_index == kAlphaIndex ? 0 : plane_index, {frame.width, frame.height}),
          frame.linesize[plane_index] / static_cast<int>(sizeof(Sample))};
}

template <class Sample>
std::vector<Raster<Sample>> copy_upright_planes(const AVFrame& frame, const PlaneLayout& layout,
                                                int orientation) {
  std::vector<Raster<Sample>> planes;
  for (int i = 0; i < layout.count; ++i) {
    const View<const Sample> stored = get_plane<Sample>(frame, i, layout);
    planes.push_back(orientation == 1 ? Raster<Sample>::copy_of(stored) : upright(stored, orientation));
  }
  return planes;
}

/// A plane with 8 bits per sample. A deeper one is converted into `storage`.
ImageView get_8_bit_plane(const AVFrame& frame, int plane_index, const PlaneLayout& layout, Image& storage) {
  if (layout.depth == 8) return get_plane<uint8_t>(frame, plane_index, layout);
  const ImageView16 deep = get_plane<uint16_t>(frame, plane_index, layout);
  storage = Image(deep.size);
  for (int y = 0; y < storage.height(); ++y) {
    std::ranges::transform(
        std::span(deep.row(y), storage.width()), storage.row(y),
        [shift = layout.depth - 8](uint16_t sample) { return std::min(sample >> shift, 255); });
  }
  return storage.view();
}

/// Returns the luma as it is displayed. For most videos that takes one copy, into the detector's memory.
Image extract_luma(const AVFrame& frame, const PlaneLayout& layout, int orientation, Size display_size,
                   const Allocate& allocate) {
  Image storage;
  ImageView luma = get_8_bit_plane(frame, 0, layout, storage);
  if (orientation != 1) luma = (storage = upright(luma, orientation)).view();
  if (luma.size == display_size) return Image::copy_of(luma, allocate);
  Image gray(display_size, 1, allocate);
  operators::resize(luma, gray.view());
  return gray;
}

template <class Sample>
std::pair<int, int> find_alpha_range(View<const Sample> alpha) {
  int min_alpha = INT32_MAX;
  int max_alpha = 0;
  for (int y = 0; y < alpha.size.height; ++y) {
    for (const int value : std::span(alpha.row(y), alpha.size.width)) {
      min_alpha = std::min(min_alpha, value);
      max_alpha = std::max(max_alpha, value);
    }
  }
  return {min_alpha, max_alpha};
}

}  // namespace

int FrameConverter::update_orientation(const AVFrame& frame) {
  if (const void* matrix = find_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX, sizeof(DisplayMatrix)))
    frame_orientation_ = to_orientation(matrix);
  if (frame_orientation_ > 0) return frame_orientation_;
  return std::max(1, to_orientation(find_side_data(reader_.get_video_stream(), AV_PKT_DATA_DISPLAYMATRIX,
                                                   sizeof(DisplayMatrix))));
}

FrameGeometry FrameConverter::compute_geometry(AVFrame& frame) {
  const AVRational stated_aspect =
      av().guess_sample_aspect_ratio(&reader_.get_demuxer().get_file(), &reader_.get_video_stream(), &frame);
  const Ratio aspect =
      stated_aspect.num > 0 && stated_aspect.den > 0 ? Ratio{stated_aspect.num, stated_aspect.den} : Ratio{};
  const Size display_size = codec::checked_size(
      ImageFormat::video, std::max(1LL, std::llround(frame.width * aspect.value())), frame.height, options_);
  if (update_orientation(frame) < 5) return {{frame.width, frame.height}, aspect, display_size};
  return {{frame.height, frame.width},
          {aspect.denominator, aspect.numerator},
          {display_size.height, display_size.width}};
}

DecodedImage FrameConverter::convert_frame(AVFrame& frame) {
  const int orientation = update_orientation(frame);
  const FrameGeometry geometry = compute_geometry(frame);
  codec::reserve_memory(options_, geometry.display_size, 3, 0, orientation);

  const Owned<AVFrame> converted =
      is_planar_yuv(get_pixel_format(frame)) ? nullptr : convert_to_planar(frame);
  AVFrame& planar = converted ? *converted : frame;
  const AVPixFmtDescriptor& format = get_pixel_format(planar);
  PlaneLayout layout = {format.nb_components < 3 ? 1 : 3, format.log2_chroma_w, format.log2_chroma_h,
                        format.comp[0].depth};
  if (format.nb_components == 4)
    layout.depth > 8 ? remove_alpha<uint16_t>(planar, layout) : remove_alpha<uint8_t>(planar, layout);
  DecodedImage image = {
      .gray = extract_luma(planar, layout, orientation, geometry.display_size, options_.allocate_plane),
      .format = ImageFormat::video,
      .orientation = orientation};
  if (codec::needs_chroma(options_, layout.count)) {
    std::array<Image, 2> storage;
    const std::array chroma = {get_8_bit_plane(planar, 1, layout, storage[0]),
                               get_8_bit_plane(planar, 2, layout, storage[1])};
    add_video_chroma(image, {chroma, {planar.width, planar.height}, layout, get_colors(planar)},
                     options_.allocate_plane);
  }
  if (!options_.keep_color) return image;

  VideoFrame::Planes planes;
  if (layout.depth > 8) {
    planes = copy_upright_planes<uint16_t>(planar, layout, orientation);
  } else {
    planes = copy_upright_planes<uint8_t>(planar, layout, orientation);
  }
  if (orientation >= 5) std::swap(layout.shift_x, layout.shift_y);
  image.video = std::make_shared<VideoFrame>(
      VideoFrame{std::move(planes), layout, get_colors(planar), geometry.pixel_aspect, geometry.display_size,
                 orientation == 1 ? get_field_order(frame) : FieldOrder::progressive});
  return image;
}

/// For RGB, palettes, and packed samples.
Owned<AVFrame> FrameConverter::convert_to_planar(const AVFrame& frame) {
  const AVPixFmtDescriptor& source = get_pixel_format(frame);
  const bool is_yuv =
      (source.flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) == 0 && source.nb_components >= 3;
  const bool has_alpha = (source.flags & AV_PIX_FMT_FLAG_ALPHA) != 0;
  const AVPixelFormat format = source.comp[0].depth > 8
                                   ? (has_alpha ? AV_PIX_FMT_YUVA444P10 : AV_PIX_FMT_YUV444P10)
                                   : (has_alpha ? AV_PIX_FMT_YUVA444P : AV_PIX_FMT_YUV444P);
  scaler_.reset(sws().getCachedContext(
      scaler_.release(), frame.width, frame.height, static_cast<AVPixelFormat>(frame.format), frame.width,
      frame.height, format, SWS_BILINEAR | SWS_ACCURATE_RND | SWS_BITEXACT, nullptr, nullptr, nullptr));

  Owned<AVFrame> planar = own(av().frame_alloc());
  planar->format = format;
  planar->width = frame.width;
  planar->height = frame.height;
  planar->color_primaries = frame.color_primaries;
  planar->color_trc = frame.color_trc;
  // The scaler only repacks YUV. It converts other formats to limited-range BT.601.
  planar->colorspace = is_yuv ? frame.colorspace : AVCOL_SPC_SMPTE170M;
  planar->color_range = is_yuv ? frame.color_range : AVCOL_RANGE_MPEG;
  if (av().frame_get_buffer(planar.get(), 0) < 0) throw std::bad_alloc();
  if (!scaler_ || sws().scale(scaler_.get(), frame.data, frame.linesize, 0, frame.height, planar->data,
                              planar->linesize) < 0)
    fail(ErrorCode::unsupported, "FFmpeg cannot convert the pixel format {}", source.name);
  return planar;
}

template <class Sample>
void FrameConverter::remove_alpha(AVFrame& frame, const PlaneLayout& layout) {
  const auto [min_alpha, max_alpha] = find_alpha_range<Sample>(get_plane<Sample>(frame, 3, layout));
  // The scaler widens 8-bit alpha by a shift, which leaves the low bits clear.
  if (min_alpha >> (layout.depth - 8) == 255) return;
  // In AVI, the fourth byte of 32-bit RGB is often unused and 0.
  if (max_alpha == 0 && reader_.get_demuxer().has_format("avi")) return;
  has_transparency_ = true;
  if (av().frame_make_writable(&frame) < 0) throw std::bad_alloc();
  for (int index = 0; index < layout.count; ++index) {
    composite_over_black<Sample>(get_plane<Sample>(frame, index, layout), index,
                                 get_plane<Sample>(frame, 3, layout), layout, get_colors(frame));
  }
}

}  // namespace detect::io::video

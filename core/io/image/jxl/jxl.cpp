// JPEG XL, through libjxl.
#include <algorithm>
#include <array>
#include <vector>

#include "core/image/bytes.hpp"
#include "core/io/image/boxes.hpp"
#include "core/io/image/jxl/jxl_library.hpp"
#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"

// Before version 0.9, the functions for colour spaces have an argument that they do not use.
#if JPEGXL_MAJOR_VERSION == 0 && JPEGXL_MINOR_VERSION < 9
#define DETECT_JXL_PIXELS nullptr, JXL_COLOR_PROFILE_TARGET_DATA
#define DETECT_JXL_ORIGINAL nullptr, JXL_COLOR_PROFILE_TARGET_ORIGINAL
#else
#define DETECT_JXL_PIXELS JXL_COLOR_PROFILE_TARGET_DATA
#define DETECT_JXL_ORIGINAL JXL_COLOR_PROFILE_TARGET_ORIGINAL
#endif

namespace detect::io::codec {
namespace {

std::string jxl_damage(JxlDecoderStatus status) {
  return status == JXL_DEC_NEED_MORE_INPUT ? "the JPEG XL data ends before the picture does"
                                           : "the JPEG XL data is damaged";
}

class JxlPages : public Pages {
 public:
  JxlPages(InputStream& input, const DecodeOptions& options) : file_(input.peek_all()) {
    const bool has_boxes = file_.starts_with('\0');
    if (has_boxes) file_ = first_boxed_file(file_);
    decoder_ = start_jxl_decoder(file_, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
    expect(JXL_DEC_BASIC_INFO);
    JxlBasicInfo info{};
    jxl().GetBasicInfo(decoder_.get(), &info);
    layout_ = {.size = checked_size(ImageFormat::jxl, info.xsize, info.ysize, options),
               .channels = static_cast<int>(info.num_color_channels) + (info.alpha_bits > 0),
               .is_deep = info.bits_per_sample > 8,
               .orientation = info.orientation,
               .is_premultiplied = info.alpha_premultiplied != 0};
    if (layout_.size.area() > max_blank_pixels)
      check_holds_pixels(ImageFormat::jxl, layout_.size, input, layout_.size.area() / 16384, options);
    extra_channels_ = info.num_extra_channels;

    expect(JXL_DEC_COLOR_ENCODING);
    if (!info.uses_original_profile) avoid_linear_light();
    layout_.space = color_space();
    if (layout_.space.profile_model() == "CMYK")
      fail(ErrorCode::unsupported, "JPEG XL is not supported as CMYK; convert it to PNG or JPEG");
    // Lossy encoders convert to XYB, unless they repack a JPEG file.
    is_lossless_ = info.uses_original_profile && (!has_boxes || jxl_box(file_, "jbrd").empty());
    if (info.have_animation) count_frames(info.animation);
    if (has_boxes) {
      const std::string exif = jxl_box(file_, "Exif");
      metadata_ = {std::string(slice(exif, size_t{4} + big_endian(exif, 0, 4))), jxl_box(file_, "xml ")};
    }
  }

  DecodedImage read(size_t index, const DecodeOptions& options) override {
    // The decoder keeps planes of floats: the frame, its coefficients or integers, and what it is blended
    // onto.
    PictureBuilder builder(layout_, file_.size() + (8 + 12 * (3 + extra_channels_)) * layout_.size.area(),
                           options);
    builder.picture().metadata = metadata_;
    if (index < frame_milliseconds_.size()) builder.picture().milliseconds = frame_milliseconds_[index];
    builder.picture().is_lossless = is_lossless_;
    if (layout_.is_deep || layout_.space.is_hdr()) {
      decode<uint16_t>(builder, index, options);
    } else {
      decode<uint8_t>(builder, index, options);
    }
    std::vector<std::string>& warnings = builder.picture().warnings;
    if (index + 1 == contents.count && warnings.empty() && contents.loss.empty()) {
      length_ = file_.size() - jxl().ReleaseInput(decoder_.get());
      decoder_.reset();  // Its memory may be needed for the check.
      if (jxl_ends_in_zeros(file_.substr(0, length_), layout_.size))
        warnings = {accept_loss("the JPEG XL data ends in zeros before the picture does", true, options)};
    }
    return builder.finish();
  }

  size_t unread_length() override { return file_.starts_with('\0') ? file_.size() : length_; }

 private:
  void expect(JxlDecoderStatus wanted) {
    const JxlDecoderStatus status = jxl().ProcessInput(decoder_.get());
    if (status != wanted) fail(ErrorCode::corrupt, "{}", jxl_damage(status));
  }

  /// A lossy file can be decoded to any colour space. Unasked, one with a profile comes as linear light.
  void avoid_linear_light() {
    JxlColorEncoding encoding{};
    if (jxl().GetColorAsEncodedProfile(decoder_.get(), DETECT_JXL_ORIGINAL, &encoding) != JXL_DEC_SUCCESS) {
      encoding = {.color_space = layout_.channels < 3 ? JXL_COLOR_SPACE_GRAY : JXL_COLOR_SPACE_RGB,
                  .white_point = JXL_WHITE_POINT_D65,
                  .primaries = JXL_PRIMARIES_SRGB,
                  .rendering_intent = JXL_RENDERING_INTENT_RELATIVE};
      if (layout_.channels >= 3) widen_to_profile(encoding);
    } else if (encoding.transfer_function != JXL_TRANSFER_FUNCTION_LINEAR) {
      return;
    }
    encoding.transfer_function = JXL_TRANSFER_FUNCTION_SRGB;
    jxl().SetPreferredColorProfile(decoder_.get(), &encoding);
  }

  /// libjxl cannot decode to a profile, but to its primaries, and then no colour is clipped.
  void widen_to_profile(JxlColorEncoding& encoding) const {
    size_t size = 0;
    jxl().GetICCProfileSize(decoder_.get(), DETECT_JXL_ORIGINAL, &size);
    std::vector<uint8_t> profile(size);
    if (size > 0) jxl().GetColorAsICCProfile(decoder_.get(), DETECT_JXL_ORIGINAL, profile.data(), size);
    const Primaries primaries =
        primaries_of_profile(as_text(profile.data(), size)).value_or(bt2020_primaries);
    const std::array<double*, 4> targets = {encoding.primaries_red_xy, encoding.primaries_green_xy,
                                            encoding.primaries_blue_xy, encoding.white_point_xy};
    for (size_t i = 0; i < targets.size(); ++i) {
      targets[i][0] = primaries[i].x;
      targets[i][1] = primaries[i].y;
    }
    encoding.primaries = JXL_PRIMARIES_CUSTOM;
    encoding.white_point = JXL_WHITE_POINT_CUSTOM;
  }

  ColorSpace color_space() const {
    JxlColorEncoding encoding{};
    if (jxl().GetColorAsEncodedProfile(decoder_.get(), DETECT_JXL_PIXELS, &encoding) == JXL_DEC_SUCCESS) {
      // The numbers are those of H.273, but for Display P3.
      const int primaries = encoding.primaries == JXL_PRIMARIES_P3 ? 12 : encoding.primaries;
      const bool is_srgb = encoding.transfer_function == JXL_TRANSFER_FUNCTION_SRGB &&
                           encoding.white_point == JXL_WHITE_POINT_D65 &&
                           (encoding.primaries == JXL_PRIMARIES_SRGB || layout_.channels < 3);
      ColorSpace coded = ColorSpace::from_codes(primaries, encoding.transfer_function);
      if (is_srgb || coded.is_hdr()) return coded;
    }
    size_t size = 0;
    jxl().GetICCProfileSize(decoder_.get(), DETECT_JXL_PIXELS, &size);
    std::vector<uint8_t> profile(size);
    if (size > 0) jxl().GetColorAsICCProfile(decoder_.get(), DETECT_JXL_PIXELS, profile.data(), size);
    return ColorSpace::from_profile(as_text(profile.data(), size));
  }

  void count_frames(const JxlAnimationHeader& header) {
    const Owned<JxlDecoder> survey = start_jxl_decoder(file_, JXL_DEC_FRAME);
    JxlFrameHeader frame{};
    size_t count = 0;
    while (!frame.is_last && count <= max_pages) {
      const JxlDecoderStatus status = jxl().ProcessInput(survey.get());
      if (status != JXL_DEC_FRAME) {
        contents.loss = jxl_damage(status);
        break;
      }
      jxl().GetFrameHeader(survey.get(), &frame);
      const double seconds =
          1.0 * frame.duration * header.tps_denominator / std::max(header.tps_numerator, 1U);
      frame_milliseconds_.push_back(
          shown_milliseconds(static_cast<int>(std::min(1000 * seconds + 0.5, 1e9))));
      ++count;
    }
    contents.count = std::max<size_t>(count, 1);
    contents.animation = {.format = ImageFormat::jxl,
                          .play_count = static_cast<int>(std::min<uint32_t>(header.num_loops, INT32_MAX))};
    contents.pixels = layout_.size.area() * static_cast<int64_t>(count);
  }

  template <class Sample>
  void decode(PictureBuilder& builder, size_t index, const DecodeOptions& options) {
    expect(JXL_DEC_NEED_IMAGE_OUT_BUFFER);
    Raster<Sample> pixels(layout_.size, layout_.channels);
    if (options.partial) std::ranges::fill(pixels.bytes(), 128);
    const JxlDataType type = sizeof(Sample) == 1 ? JXL_TYPE_UINT8 : JXL_TYPE_UINT16;
    const JxlPixelFormat format{static_cast<uint32_t>(layout_.channels), type, JXL_NATIVE_ENDIAN, 0};
    JxlDecoderStatus status =
        jxl().SetImageOutBuffer(decoder_.get(), &format, pixels.bytes().data(), pixels.bytes().size());
    if (status == JXL_DEC_SUCCESS) status = jxl().ProcessInput(decoder_.get());
    if (status != JXL_DEC_FULL_IMAGE) {
      const bool has_pixels = options.partial && status == JXL_DEC_NEED_MORE_INPUT &&
                              jxl().FlushImage(decoder_.get()) == JXL_DEC_SUCCESS;
      builder.picture().warnings = {accept_loss(jxl_damage(status), has_pixels || index > 0, options)};
      contents.count = index + 1;
    }
    builder.put_rows(pixels.view());
  }

  std::string_view file_;
  Owned<JxlDecoder> decoder_{nullptr, nullptr};
  PixelLayout layout_;
  size_t extra_channels_ = 0;
  std::vector<int> frame_milliseconds_;
  Metadata metadata_;
  bool is_lossless_ = false;
  size_t length_ = 0;  ///< Up to the end of the last frame, once that has been read.
};

}  // namespace

std::unique_ptr<Pages> open_jxl(InputStream& input, const DecodeOptions& options) {
  return std::make_unique<JxlPages>(input, options);
}

}  // namespace detect::io::codec

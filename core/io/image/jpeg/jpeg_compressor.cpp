#include "core/io/image/jpeg/jpeg_compressor.hpp"

#include <array>
#include <cmath>
#include <format>

#include <jerror.h>

#include "core/base/error.hpp"
#include "core/image/bytes.hpp"
#include "core/io/metadata/icc.hpp"
#include "core/io/metadata/photoshop.hpp"
#include "core/io/metadata/xmp.hpp"

namespace detect::io::codec {
namespace {

[[noreturn]] void throw_jpeg_error(j_common_ptr jpeg) {
  if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
  std::array<char, JMSG_LENGTH_MAX> text{};
  jpeg->err->format_message(jpeg, text.data());
  fail(jpeg->err->msg_code == JERR_IMAGE_TOO_BIG ? ErrorCode::too_large : ErrorCode::write_failed,
       "cannot write the picture as JPEG: {}", text.data());
}

}  // namespace

jpeg_error_mgr make_throwing_error_handler() {
  jpeg_error_mgr errors{};
  jpeg_std_error(&errors);
  errors.error_exit = throw_jpeg_error;
  errors.emit_message = [](j_common_ptr, int) {};
  return errors;
}

JpegCompressor::JpegCompressor() {
  destination_.init_destination = [](j_compress_ptr jpeg) { from_state(jpeg).grow_output(); };
  destination_.empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
    from_state(jpeg).grow_output();
    return TRUE;
  };
  destination_.term_destination = [](j_compress_ptr) {};
  jpeg_.err = &errors_;
  jpeg_create_compress(&jpeg_);
  jpeg_.client_data = this;
  jpeg_.dest = &destination_;
}

void JpegCompressor::set_input(Size size, bool is_gray) {
  jpeg_.image_width = size.width;
  jpeg_.image_height = size.height;
  jpeg_.input_components = is_gray ? 1 : 3;
  jpeg_.in_color_space = is_gray ? JCS_GRAYSCALE : JCS_RGB;
  jpeg_set_defaults(&jpeg_);
}

void JpegCompressor::start(const Description& description, jvirt_barray_ptr* coefficients) {
  const auto& [exif, xmp, iptc, resolution] = description.metadata;
  const Resolution density = resolution.value_or(Resolution{1, 1});
  jpeg_.density_unit = resolution ? 1 : 0;  // Per inch, or only an aspect ratio.
  jpeg_.X_density = std::lround(density.x);
  jpeg_.Y_density = std::lround(density.y);
  coefficients ? jpeg_write_coefficients(&jpeg_, coefficients) : jpeg_start_compress(&jpeg_, TRUE);

  const auto write_segment = [&](int number, std::string_view prefix, std::string_view content) {
    const std::string segment = std::format("{}{}", prefix, content);
    jpeg_write_marker(&jpeg_, JPEG_APP0 + number, unsigned_data(segment), segment.size());
  };
  if (!exif.empty()) write_segment(1, "", exif);
  if (!xmp.empty()) write_segment(1, xmp_prefix, xmp);
  const std::string profile = profile_for(description.space, jpeg_.num_components == 1);
  if (!profile.empty()) jpeg_write_icc_profile(&jpeg_, unsigned_data(profile), profile.size());
  if (!iptc.empty()) write_segment(13, photoshop_prefix, photoshop_resources(Resource::iptc, iptc));
}

std::string JpegCompressor::take_output() {
  output_.resize(output_.size() - destination_.free_in_buffer);
  return std::move(output_);
}

void JpegCompressor::grow_output() {
  constexpr size_t kStep = 64 << 10;
  output_.resize(output_.size() + kStep);
  destination_.next_output_byte = reinterpret_cast<JOCTET*>(&output_[output_.size() - kStep]);
  destination_.free_in_buffer = kStep;
}

}  // namespace detect::io::codec

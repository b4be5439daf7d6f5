#include "core/io/image/heif/heif_library.hpp"

namespace detect::io::codec {

const Libheif& heif() {
  static const Libheif library;
  return library;
}

void check(ImageFormat format, const heif_error& error) {
  if (error.code == heif_error_Ok) return;
  const std::string_view name = name_of(format);
  std::string_view reason = error.message;
  reason = reason.substr(0, reason.find('\n'));
  if (error.subcode == heif_suberror_End_of_data) {
    fail(ErrorCode::corrupt, "the {} data ends before the picture does", name);
  }
  if (error.code == heif_error_Memory_allocation_error) {
    fail(ErrorCode::too_large, "the picture is too large for the {} decoder: {}", name, reason);
  }
  if (error.subcode == heif_suberror_Unsupported_codec || error.code == heif_error_Plugin_loading_error) {
    fail(ErrorCode::unsupported,
         "libheif has no decoder for this {} file; install its plugins (libheif-plugin-libde265, "
         "libheif-plugin-aomdec) or convert it to JPEG",
         name);
  }
  if (error.code == heif_error_Unsupported_filetype || error.code == heif_error_Unsupported_feature) {
    fail(ErrorCode::unsupported, "this kind of {} is not supported ({}); convert it to JPEG", name, reason);
  }
  fail(ErrorCode::corrupt, "the {} data is damaged: {}", name, reason);
}

}  // namespace detect::io::codec

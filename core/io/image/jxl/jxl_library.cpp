#include "core/io/image/jxl/jxl_library.hpp"

#include <functional>
#include <optional>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

/// Nothing if the file does not decode.
std::optional<size_t> hash_of_last_frame(std::string_view file, Size size) {
  const Owned<JxlDecoder> decoder = start_jxl_decoder(file, JXL_DEC_FULL_IMAGE);
  const JxlPixelFormat format{4, JXL_TYPE_UINT16, JXL_NATIVE_ENDIAN, 0};
  std::string pixels(8 * size.area(), '\0');
  std::optional<size_t> hash;
  while (true) {
    JxlDecoderStatus status = jxl().ProcessInput(decoder.get());
    if (status == JXL_DEC_SUCCESS || status == JXL_DEC_NEED_MORE_INPUT) return hash;
    if (status == JXL_DEC_NEED_IMAGE_OUT_BUFFER &&
        jxl().SetImageOutBuffer(decoder.get(), &format, pixels.data(), pixels.size()) == JXL_DEC_SUCCESS)
      status = jxl().ProcessInput(decoder.get());
    if (status != JXL_DEC_FULL_IMAGE) return std::nullopt;
    hash = std::hash<std::string>()(pixels);
  }
}

}  // namespace

const Libjxl& jxl() {
  static const Libjxl library(DETECT_JXL_LIBRARY, "JPEG XL needs " DETECT_JXL_LIBRARY
                                                  "; install libjxl, or convert the file to PNG or JPEG");
  return library;
}

Owned<JxlDecoder> start_jxl_decoder(std::string_view file, int events) {
  Owned<JxlDecoder> decoder(jxl().Create(nullptr), jxl().Destroy);
  if (!decoder) throw std::bad_alloc();
  jxl().SubscribeEvents(decoder.get(), events);
  jxl().SetKeepOrientation(decoder.get(), JXL_TRUE);
  jxl().SetInput(decoder.get(), unsigned_data(file), file.size());
  return decoder;
}

std::string jxl_box(std::string_view file, std::string_view wanted) {
  const Owned<JxlDecoder> decoder = start_jxl_decoder(file, JXL_DEC_BOX);
  jxl().SetDecompressBoxes(decoder.get(), JXL_TRUE);
  while (jxl().ProcessInput(decoder.get()) == JXL_DEC_BOX) {
    JxlBoxType type{};
    if (jxl().GetBoxType(decoder.get(), type, JXL_TRUE) != JXL_DEC_SUCCESS || as_text(type, 4) != wanted)
      continue;
    const auto content = std::make_unique_for_overwrite<uint8_t[]>(max_metadata_bytes);
    jxl().SetBoxBuffer(decoder.get(), content.get(), max_metadata_bytes);
    if (jxl().ProcessInput(decoder.get()) == JXL_DEC_BOX_NEED_MORE_OUTPUT) break;
    return std::string(as_text(content.get(), max_metadata_bytes - jxl().ReleaseBoxBuffer(decoder.get())));
  }
  return {};
}

bool jxl_ends_in_zeros(std::string_view file, Size size) {
  if (zeros_at_end(file) < 16) return false;
  // A flat picture can end in many zeros, but then each of them counts. Those in place of lost data run on
  // unused.
  const std::string altered = std::string(file.substr(0, file.size() - 4)) + "\xFF\xFF\xFF\xFF";
  const std::optional<size_t> hash = hash_of_last_frame(altered, size);
  return hash && hash == hash_of_last_frame(file, size);
}

}  // namespace detect::io::codec

#pragma once

#include <jxl/decode.h>

#include <string>
#include <string_view>

#include "core/base/shared_library.hpp"
#include "core/io/image/reader.hpp"

namespace detect::io::codec {

/// libjxl is slow to load, so that happens on first use.
struct Libjxl : SharedLibrary {
  using SharedLibrary::SharedLibrary;
  DETECT_IMPORT(JxlDecoder, Create);
  DETECT_IMPORT(JxlDecoder, Destroy);
  DETECT_IMPORT(JxlDecoder, SubscribeEvents);
  DETECT_IMPORT(JxlDecoder, SetKeepOrientation);
  DETECT_IMPORT(JxlDecoder, SetInput);
  DETECT_IMPORT(JxlDecoder, ReleaseInput);
  DETECT_IMPORT(JxlDecoder, ProcessInput);
  DETECT_IMPORT(JxlDecoder, GetBasicInfo);
  DETECT_IMPORT(JxlDecoder, GetFrameHeader);
  DETECT_IMPORT(JxlDecoder, GetColorAsEncodedProfile);
  DETECT_IMPORT(JxlDecoder, GetICCProfileSize);
  DETECT_IMPORT(JxlDecoder, GetColorAsICCProfile);
  DETECT_IMPORT(JxlDecoder, SetPreferredColorProfile);
  DETECT_IMPORT(JxlDecoder, SetImageOutBuffer);
  DETECT_IMPORT(JxlDecoder, FlushImage);
  DETECT_IMPORT(JxlDecoder, SetDecompressBoxes);
  DETECT_IMPORT(JxlDecoder, GetBoxType);
  DETECT_IMPORT(JxlDecoder, SetBoxBuffer);
  DETECT_IMPORT(JxlDecoder, ReleaseBoxBuffer);
};

const Libjxl& jxl();

Owned<JxlDecoder> start_jxl_decoder(std::string_view file, int events);

/// The content of the first box of this type, which may be compressed.
std::string jxl_box(std::string_view file, std::string_view wanted);

/// Whether zeros stand in place of the end of a file that decodes, and that ends with its last frame.
bool jxl_ends_in_zeros(std::string_view file, Size size);

}  // namespace detect::io::codec

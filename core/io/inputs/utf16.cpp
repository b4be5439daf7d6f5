#include "core/io/inputs/utf16.hpp"

#include <iconv.h>

#include <memory>

#include "core/base/error.hpp"

namespace detect::io {

std::string from_utf16(std::string in) {
  std::string out(2 * in.size(), '\0');
  char* from = in.data();
  char* to = out.data();
  size_t from_left = in.size();
  size_t to_left = out.size();
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", "UTF-16"), iconv_close);
  if (iconv(converter.get(), &from, &from_left, &to, &to_left) == static_cast<size_t>(-1)) {
    fail(ErrorCode::bad_argument, "it is no text in UTF-8 or UTF-16");
  }
  return out.substr(0, out.size() - to_left);
}

}  // namespace detect::io

// stb_image is compiled here, since the packaged library aborts on an assertion and has no limit on memory.
#include "core/io/image/stb.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>

#include "core/io/image/picture_builder.hpp"

namespace {

// stb's allocation hooks take no context, so these two are set for the length of one call.
thread_local size_t block_limit = 0;
thread_local bool block_refused = false;

bool may_allocate(size_t size) {
  if (size > block_limit) block_refused = true;
  return size <= block_limit;
}

}  // namespace

#define STBI_MALLOC(size) (may_allocate(size) ? std::calloc(size, 1) : nullptr)
#define STBI_REALLOC(block, size) (may_allocate(size) ? std::realloc(block, size) : nullptr)
#define STBI_FREE(block) std::free(block)
#define STBI_ASSERT(condition) static_cast<void>(0)
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_PSD
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace detect::io::codec {
namespace {

/// Beyond the end of a file stb reads zeros and says nothing; its callbacks let us notice.
struct Source {
  std::string_view rest;
  bool overrun = false;

  static int read(void* self, char* into, int count) {
    auto& source = *static_cast<Source*>(self);
    if (source.rest.empty()) source.overrun = true;
    const size_t copied = source.rest.copy(into, count);
    source.rest.remove_prefix(copied);
    return static_cast<int>(copied);
  }
  static void skip(void* self, int count) {
    std::string_view& rest = static_cast<Source*>(self)->rest;
    rest.remove_prefix(std::min<size_t>(count, rest.size()));
  }
  static int at_end(void* self) { return static_cast<Source*>(self)->rest.empty(); }
};

}  // namespace

DecodedImage decode_with_stb(ImageFormat format, std::string_view file, size_t largest_block,
                             const ColorSpace& space, const DecodeOptions& options) {
  block_limit = largest_block + (1 << 20);  // Palettes and tables do not grow with the picture.
  block_refused = false;
  stbi__g_failure_reason = nullptr;  // Not every failure sets it, and the last file's must not show.

  Source source{file};
  const stbi_io_callbacks callbacks{Source::read, Source::skip, Source::at_end};
  Size size;
  int channels = 0;
  const Owned<void> pixels(
      stbi_load_from_callbacks(&callbacks, &source, &size.width, &size.height, &channels, 0),
      stbi_image_free);

  const std::string_view name = name_of(format);
  std::vector<std::string> warnings;
  if (source.overrun)
    warnings = {accept_loss(std::format("the {} data ends before the picture does", name), pixels != nullptr,
                            options)};
  if (block_refused) fail(ErrorCode::corrupt, "the {} file holds far more data than its picture needs", name);
  if (!pixels) {
    const std::string_view reason = stbi_failure_reason() ? stbi_failure_reason() : "no reason given";
    if (reason == "outofmem") throw std::bad_alloc();
    if (reason == "too large")
      fail(ErrorCode::too_large, "the picture is too large for the {} decoder", name);
    fail(ErrorCode::corrupt, "the {} data is damaged: {}", name, reason);
  }
  PictureBuilder builder({.size = size, .channels = channels, .space = space}, 0, already_reserved(options));
  builder.put_rows(
      ImageView{static_cast<const uint8_t*>(pixels.get()), size, size.width * channels, channels});
  builder.picture().warnings = std::move(warnings);
  return builder.finish();
}

}  // namespace detect::io::codec

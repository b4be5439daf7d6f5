#include "core/io/image/gif/gif_file.hpp"

#include <algorithm>
#include <format>

#include "core/image/bytes.hpp"

namespace detect::io::codec {

GifFile::GifFile(InputStream& input, size_t length) : input_(input), length_(length) {
  const auto read = [](GifFileType* gif, GifByteType* into, int count) {
    auto& self = *static_cast<GifFile*>(gif->UserData);
    const size_t got = self.ahead(count).copy(reinterpret_cast<char*>(into), count);
    self.position_ += got;
    if (got < static_cast<size_t>(count)) self.overrun_ = true;
    return static_cast<int>(got);
  };
  int error = 0;
  gif_.reset(DGifOpen(this, read, &error));
  if (!gif_) fail(ErrorCode::corrupt, "{}", damage(" in its header"));
}

std::optional<GifFile::Frame> GifFile::next_frame() {
  Frame frame;
  while (true) {
    // Some writers end a frame with a zero too many, or leave out the mark at the end.
    if (byte_at(ahead(1), 0) == 0 && !ahead(1).empty()) ++position_;
    if (ahead(1).empty() && gif_->ImageCount > 0) return std::nullopt;

    GifRecordType type = UNDEFINED_RECORD_TYPE;
    check(DGifGetRecordType(gif_.get(), &type));
    // ffmpeg's image2pipe ends the file after each frame, and goes on with the next.
    if (type == TERMINATE_RECORD_TYPE && ahead(3) == "!\xF9\x04") continue;
    is_finished_ = type == TERMINATE_RECORD_TYPE;
    if (is_finished_) return std::nullopt;
    if (type == IMAGE_DESC_RECORD_TYPE) break;
    read_extension(frame);
  }
  check(DGifGetImageDesc(gif_.get()));
  const GifImageDesc& image = gif_->Image;
  frame.placement.place = {image.Left, image.Top, image.Width, image.Height};
  return frame;
}

void GifFile::read_extension(Frame& frame) {
  int code = 0;
  GifByteType* block = nullptr;
  check(DGifGetExtension(gif_.get(), &code, &block));
  GraphicsControlBlock control{};
  if (code == GRAPHICS_EXT_FUNC_CODE && block &&
      DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
    frame.transparent = control.TransparentColor;
    frame.milliseconds = 10 * control.DelayTime;
    frame.placement.disposal = control.DisposalMode == DISPOSE_BACKGROUND ? Disposal::clear
                               : control.DisposalMode == DISPOSE_PREVIOUS ? Disposal::restore
                                                                          : Disposal::keep;
    if (control.DelayTime > 0 || gif_->ImageCount > 0) is_animation_ = true;
  }
  const std::string application(code == APPLICATION_EXT_FUNC_CODE && block ? as_text(block + 1, block[0])
                                                                           : "");
  const bool is_loop = application.starts_with("NETSCAPE");
  is_animation_ |= is_loop;

  // XMP is not cut into blocks: its own bytes pass for their lengths, and a ramp of bytes ends it.
  const bool is_xmp = application == "XMP DataXMP";
  const bool is_profile = application == "ICCRGBG1012";
  std::string content;
  while (block) {
    check(DGifGetExtensionNext(gif_.get(), &block));
    if (block && (is_xmp || is_profile || is_loop) && content.size() < max_metadata_bytes)
      content += as_text(block, block[0] + 1).substr(is_xmp ? 0 : 1);
  }
  if (is_xmp) xmp_ = content.substr(0, content.rfind("\x01\xFF\xFE"));
  if (is_profile) profile_ = content;
  if (is_loop && content.starts_with('\1')) {
    const auto repeat_count = static_cast<int>(little_endian(content, 1, 2));
    play_count_ = repeat_count == 0 ? 0 : repeat_count + 1;
  }
}

void GifFile::skip_pixels() {
  int code_size = 0;
  GifByteType* block = nullptr;
  check(DGifGetCode(gif_.get(), &code_size, &block));
  while (block) check(DGifGetCodeNext(gif_.get(), &block));
}

bool GifFile::read_row(uint8_t* indices, int width) {
  return DGifGetLine(gif_.get(), indices, width) == GIF_OK;
}

std::string GifFile::damage(std::string_view place) const {
  return overrun_ ? "the GIF data ends before the picture does"
                  : std::format("the GIF data is damaged{}", place);
}

std::string_view GifFile::ahead(size_t count) {
  return slice(input_.peek(std::min(position_ + count, length_)), position_);
}

void GifFile::check(int status) const {
  if (status == GIF_OK) return;
  if (gif_->Error == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
  fail(ErrorCode::corrupt, "{}", damage(std::format(" before frame {}", gif_->ImageCount)));
}

}  // namespace detect::io::codec

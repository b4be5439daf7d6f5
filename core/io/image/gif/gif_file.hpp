#pragma once

#include <gif_lib.h>

#include <cstdint>
#include <optional>
#include <string>

#include "core/io/image/canvas.hpp"
#include "core/io/image/reader.hpp"

namespace detect::io::codec {

/// One pass of giflib through an input, which stays unread. Damage throws `corrupt`.
class GifFile {
 public:
  struct Frame {
    Placement placement;
    int transparent = NO_TRANSPARENT_COLOR;
    int milliseconds = 0;
  };

  /// Reads the header. The file counts as cut after `length` bytes.
  explicit GifFile(InputStream& input, size_t length = SIZE_MAX);
  GifFile(const GifFile&) = delete;
  GifFile& operator=(const GifFile&) = delete;

  GifFileType* operator->() const { return gif_.get(); }
  size_t position() const { return position_; }
  /// Whether the mark at the end of the file has been read.
  bool is_finished() const { return is_finished_; }
  /// Whether anything so far says that more than one frame is meant.
  bool is_animation() const { return is_animation_ || gif_->ImageCount > 1; }

  /// What the extensions so far hold.
  const std::string& profile() const { return profile_; }
  const std::string& xmp() const { return xmp_; }
  int get_play_count() const { return play_count_; }  ///< 0 for an endless loop.

  /// Goes to the pixels of the next frame; nothing at the end.
  std::optional<Frame> next_frame();
  void skip_pixels();
  /// The next row in the order of the file. Returns false if the data does not give it.
  bool read_row(uint8_t* indices, int width);
  /// What went wrong, with the `place` where it did.
  std::string damage(std::string_view place = "") const;

 private:
  std::string_view ahead(size_t count);
  void check(int status) const;
  void read_extension(Frame& frame);

  InputStream& input_;
  size_t length_;
  size_t position_ = 0;
  bool overrun_ = false;
  bool is_finished_ = false;
  bool is_animation_ = false;
  int play_count_ = 1;
  std::string profile_;
  std::string xmp_;
  Owned<GifFileType> gif_{nullptr, [](GifFileType* gif) { DGifCloseFile(gif, nullptr); }};
};

}  // namespace detect::io::codec

#pragma once

#include <exception>

#include "core/io/image/frames.hpp"
#include "core/io/image/pages.hpp"

namespace detect::io::codec {

/// All pages of a picture file, and those of the files that follow it.
class PictureFrames : public FrameSource {
 public:
  PictureFrames(InputStream input, DecodeOptions options);

  std::optional<DecodedImage> next() override;
  bool skip() override;
  bool is_numbered() const override { return is_numbered_; }

 private:
  /// `picture` is null to skip.
  bool advance(DecodedImage* picture);
  void take_page(DecodedImage* picture);
  void open_file();
  bool has_more();
  void leave_file();

  InputStream input_;
  DecodeOptions options_;
  ImageFormat format_ = ImageFormat::psd;
  std::unique_ptr<Pages> pages_;  ///< Null between files.
  size_t index_ = 0;              ///< Of the next page.
  size_t file_start_ = 0;
  bool is_at_file_ = true;  ///< A file that is not open yet starts here.
  bool is_in_file_ = false;
  bool has_failed_ = false;     ///< No more pages of this file can be read.
  std::exception_ptr failure_;  ///< Found while looking ahead, and due as the next frame.
  bool is_joined_ = false;      ///< A named file has turned out to be several, and is now read as a pipe is.
  bool has_unclear_sequel_ = false;
  std::optional<AnimationInfo> animation_;  ///< Of the first file.
  bool is_first_ = true;
  bool is_numbered_ = false;
};

}  // namespace detect::io::codec

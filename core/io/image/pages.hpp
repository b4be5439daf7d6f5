// One file's pictures, whatever its format: a photo, the pages of a scan, or the frames of an animation.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/image/reader.hpp"

namespace detect::io::codec {

/// A reader may stop counting once it is past this.
constexpr size_t max_pages = 10'000;

/// What a JPEG tells of the pictures that may follow as parts of it, such as a gain map.
struct Attachments {
  std::vector<size_t> lengths;  ///< Of those that it lists.
  Size photo;                   ///< Its size, if it may come from a camera. Those also append unlisted ones.
};

/// What a file holds, as far as that shows without decoding it.
struct Contents {
  size_t count = 1;
  int64_t pixels = 0;                      ///< Of all pages together. A single page need not say.
  bool are_independent = false;            ///< A page can be read whatever became of the one before.
  std::string loss;                        ///< If further pages are missing, the message that says so.
  std::optional<AnimationInfo> animation;  ///< If the pages are frames in time.
  Attachments attachments;                 ///< Known once a JPEG is read.
};

class Pages {
 public:
  virtual ~Pages() = default;

  /// The pixels as they are stored, and in `orientation` the turn that is still to be made. Unless they are
  /// independent, pages are read in order, and none after a failure. XMP is read whatever the options are.
  virtual DecodedImage read(size_t index, const DecodeOptions& options) = 0;
  /// After the last page: how many of the input's unread bytes belong to this file, or 0 if that is not
  /// known.
  virtual size_t unread_length() { return 0; }

  Contents contents;
};

/// The format of the file that starts here. Waits for no more bytes than it takes to tell.
std::optional<ImageFormat> peek_format(InputStream& input);
/// The same, but throws `unsupported` if that is none of ours.
ImageFormat required_format(InputStream& input);

/// `input` must outlive the result, and be left alone until the last page is read.
std::unique_ptr<Pages> open_pages(ImageFormat format, InputStream& input, const DecodeOptions& options);
/// A finished, upright picture.
DecodedImage read_page(ImageFormat format, Pages& pages, size_t index, const DecodeOptions& options);

std::unique_ptr<Pages> open_jpeg(InputStream& input);
std::unique_ptr<Pages> open_png(InputStream& input, const DecodeOptions& options);
std::unique_ptr<Pages> open_gif(InputStream& input, const DecodeOptions& options);
std::unique_ptr<Pages> open_webp(InputStream& input, const DecodeOptions& options);
std::unique_ptr<Pages> open_tiff(InputStream& input, const DecodeOptions& options);
std::unique_ptr<Pages> open_jxl(InputStream& input, const DecodeOptions& options);
/// The exception: a crop may follow the turn, so these pages come upright.
std::unique_ptr<Pages> open_heif(ImageFormat format, InputStream& input, const DecodeOptions& options);

// Formats with one page. Each leaves the input at the end of its file.
DecodedImage read_pnm(InputStream& input, const DecodeOptions& options);
DecodedImage read_bmp(InputStream& input, const DecodeOptions& options);
DecodedImage read_tga(InputStream& input, const DecodeOptions& options);
DecodedImage read_psd(InputStream& input, const DecodeOptions& options);

}  // namespace detect::io::codec

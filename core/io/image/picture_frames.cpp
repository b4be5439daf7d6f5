#include "core/io/image/picture_frames.hpp"

#include <utility>

#include "core/io/image/next_file.hpp"

namespace detect::io::codec {
namespace {

/// All pages of a file may have this many times the pixels that one may have.
constexpr int64_t pixel_limits_in_a_file = 40;

void check_limits(const Contents& contents, const DecodeOptions& options) {
  if (contents.count > max_pages) {
    fail(ErrorCode::too_large,
         "the file has more than the limit of {} pages or frames; split it, or convert it to a video",
         max_pages);
  }
  if (divide_up(contents.pixels, pixel_limits_in_a_file) > options.max_pixels) {
    fail(ErrorCode::too_large,
         "the file's {} pages or frames have {} pixels together, more than {} times the limit of {}; raise "
         "--max-pixels to read it",
         contents.count, contents.pixels, pixel_limits_in_a_file, options.max_pixels);
  }
}

}  // namespace

PictureFrames::PictureFrames(InputStream input, DecodeOptions options)
    : input_(std::move(input)), options_(std::move(options)) {}

std::optional<DecodedImage> PictureFrames::next() {
  DecodedImage picture;
  if (!advance(&picture)) return std::nullopt;
  return picture;
}

bool PictureFrames::skip() {
  return advance(nullptr);
}

bool PictureFrames::advance(DecodedImage* picture) {
  if (!has_more()) return false;
  std::exception_ptr failure = std::exchange(failure_, nullptr);
  try {
    if (!failure) within_memory([&] { take_page(picture); });
  } catch (const Error&) {
    failure = std::current_exception();
    has_failed_ = index_ == 0 || !pages_->contents.are_independent;
  }
  // Only the first frame waits for the start of the next, since its record must say whether it is the only
  // one.
  if (std::exchange(is_first_, false)) is_numbered_ = has_more();
  if (failure) std::rethrow_exception(failure);
  if (picture && has_unclear_sequel_) {
    picture->warnings.emplace_back(
        "another picture follows this one in the file, and was taken for a part of it; to search it too, "
        "give "
        "the file on standard input");
  }
  return true;
}

void PictureFrames::take_page(DecodedImage* picture) {
  if (!pages_) open_file();
  const Contents& contents = pages_->contents;
  const size_t index = index_++;
  if (picture) {
    *picture = read_page(format_, *pages_, index, options_);
    picture->animation = animation_;
    if (options_.partial && index_ == contents.count && !contents.loss.empty() && picture->warnings.empty())
      picture->warnings.push_back(accept_loss(contents.loss, true, options_));
  } else if (!contents.are_independent) {
    pages_->read(index, {.max_pixels = options_.max_pixels, .partial = options_.partial});
  }
}

void PictureFrames::open_file() {
  is_at_file_ = has_failed_ = false;
  index_ = 0;
  file_start_ = input_.position();
  input_.limit_to(max_picture_bytes);
  format_ = required_format(input_);
  is_in_file_ = true;
  pages_ = open_pages(format_, input_, options_);
  const Contents& contents = pages_->contents;
  check_limits(contents, options_);
  if (is_first_ && (contents.count > 1 || !contents.loss.empty())) animation_ = contents.animation;
}

bool PictureFrames::has_more() {
  if (is_at_file_ || failure_) return true;
  if (pages_ && !has_failed_ && index_ < pages_->contents.count) return true;
  if (!std::exchange(is_in_file_, false)) return false;
  try {
    within_memory([&] { leave_file(); });
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
  return is_at_file_ || failure_;
}

void PictureFrames::leave_file() {
  const std::unique_ptr<Pages> pages = std::move(pages_);
  const Contents contents = pages ? pages->contents : Contents();
  if (!has_failed_ && !options_.partial && !contents.loss.empty())
    failure_ = std::make_exception_ptr(Error(ErrorCode::corrupt, contents.loss));

  const bool can_be_told = format_ == ImageFormat::jpeg || format_ == ImageFormat::png;
  // Netpbm's formats are made to be joined.
  const bool is_stream = input_.is_piped() || is_joined_ || format_ == ImageFormat::pnm;
  if (!is_stream && !can_be_told) return;

  const size_t length = pages ? pages->unread_length() : 0;
  // What follows a bad file is still read, if the end of the one is known or the start of the other can be
  // told.
  if (has_failed_ && length == 0 && !can_be_told) return;
  // A cut PNG reaches into the next file.
  if (!has_failed_ || format_ != ImageFormat::png) input_.skip(length);
  if (input_.position() == file_start_) input_.skip(1);
  if (is_stream) {
    is_at_file_ = find_next_file(input_, format_, contents.attachments);
  } else if (!has_failed_) {
    const Sequel sequel = find_sequel(input_, contents.attachments);
    is_at_file_ = is_joined_ = sequel == Sequel::picture;
    has_unclear_sequel_ = sequel == Sequel::unclear;
  }
}

}  // namespace detect::io::codec

#include "core/io/image/frames.hpp"

#include <utility>

#include "core/base/error.hpp"
#include "core/io/image/picture_frames.hpp"
#include "core/io/image/y4m.hpp"

namespace detect::io {
namespace {

class Y4mVideo : public FrameSource {
 public:
  Y4mVideo(InputStream input, DecodeOptions options)
      : input_(std::move(input)), reader_(input_, std::move(options)) {}

  std::optional<DecodedImage> next() override {
    return advance([this] { return reader_.next(); });
  }
  bool skip() override {
    return advance([this] { return reader_.skip(); });
  }
  bool is_numbered() const override { return true; }

 private:
  template <class Read>
  std::invoke_result_t<Read> advance(const Read& read) {
    if (std::exchange(ended_, true)) return {};  // It stays so if `read` throws.
    auto frame = read();
    if (!frame && is_first_)
      fail(ErrorCode::corrupt, "the video has no frames; check the command that made it");
    ended_ = !frame;
    is_first_ = false;
    return frame;
  }

  InputStream input_;
  Y4mReader reader_;
  bool is_first_ = true;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<FrameSource> open_frames(InputStream input, DecodeOptions options) {
  if (is_y4m(input)) return std::make_unique<Y4mVideo>(std::move(input), std::move(options));
  return std::make_unique<codec::PictureFrames>(std::move(input), std::move(options));
}

}  // namespace detect::io

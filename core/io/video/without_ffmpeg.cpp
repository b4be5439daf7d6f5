// For a build that lacks FFmpeg's headers.
#include "core/base/error.hpp"
#include "core/io/video/reader.hpp"
#include "core/io/video/writer.hpp"

namespace detect::io {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one takes them over.
std::unique_ptr<FrameSource> open_video(InputStream, DecodeOptions) {
  fail(ErrorCode::unsupported,
       "this build reads no video but Y4M; build it with libavformat-dev and libswscale-dev installed, or "
       "run: ffmpeg -i FILE -pix_fmt yuv420p -f yuv4mpegpipe - | detect -");
}

std::unique_ptr<VideoWriter> make_video_encoder(int, const VideoFrame&, const EncodeOptions&) {
  fail(ErrorCode::write_failed,
       "this build writes no video but Y4M; build it with libavformat-dev and libswscale-dev installed, or "
       "name a .y4m file");
}

}  // namespace detect::io

#include "app/sinks/images/image_sink.hpp"

#include <format>

#include "core/io/image/video_frame.hpp"

namespace detect::app {

void ImageSink::prepare(pipeline::Frame& frame) const {
  if (!writer_.needs_image(frame)) return;
  if (io::DecodedImage& image = frame.image.value(); image.video && image.color.size().empty())
    io::add_color(image);
  renderer_(frame, writer_);
}

void ImageSink::write(pipeline::Frame& frame, SequencePosition /*position*/) {
  if (frame.record.error) return writer_.report_stale_images(frame);
  if (frame.record.found_something() || frame.record.frame) return;
  for (const ImageTarget& target : writer_.targets()) {
    if (!target.is_per_box || target.kind == ImageTarget::directory) continue;
    console_.say(std::format("{}: nothing was found, so {} {} wrote nothing", frame.record.file,
                             target.option, target.path));
  }
}

}  // namespace detect::app

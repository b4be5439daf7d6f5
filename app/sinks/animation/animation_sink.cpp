#include "app/sinks/animation/animation_sink.hpp"

#include <format>

#include "core/image/alpha.hpp"
#include "core/io/files/mark.hpp"
#include "core/io/image/reader.hpp"

namespace detect::app {
namespace {

std::unique_ptr<io::AnimationEncoder> make_animation_encoder(const ImageTarget& target, ImageFormat format,
                                                             const io::DecodedImage& image) {
  const io::AnimationInfo info = image.animation.value_or(io::AnimationInfo{.play_count = 1});
  const io::CopyChanges changes = {
      .size = image.color.size(), .moves_pixels = image.orientation != 1, .hides_people = target.anonymizes};
  io::Description description = {image.space, io::cleaned_metadata(image.metadata, changes)};
  if (format == ImageFormat::gif) return io::make_gif_encoder(info, std::move(description));
  if constexpr (io::can_encode_webp) {
    if (format == ImageFormat::webp)
      return io::make_webp_encoder(info, std::move(description), target.quality);
  }
  return io::make_apng_encoder(info, std::move(description));
}

}  // namespace

void AnimationSink::prepare(pipeline::Frame& frame) const {
  if (frame.is_video_frame()) return;
  for (size_t index = 0; index < writer_.targets().size(); ++index) {
    const ImageTarget& target = writer_.targets()[index];
    const std::optional<ImageFormat> format = target.find_animation_format(frame);
    if (!format) continue;
    const io::DecodedImage& image = frame.image.value();
    const bool is_fallback =
        image.animation && image.animation->has_fallback_frame && frame.record.frame == 0;
    if (is_fallback && format != ImageFormat::png) continue;

    io::AnimationFrame rendered = {.color = Image::copy_of(image.color.view()),
                                   .milliseconds = image.milliseconds};
    if (format == ImageFormat::png && !image.deep.size().empty())
      rendered.deep = Image16::copy_of(image.deep.view());
    if (format == ImageFormat::gif) rendered.source_color = Image::copy_of(image.color.view());
    renderer_(target, frame, rendered);
    clear_hidden_colors(rendered.color.view());
    clear_hidden_colors(rendered.deep.view());
    frame.animation_frames.emplace_back(index, std::move(rendered));
  }
}

void AnimationSink::write(pipeline::Frame& frame, SequencePosition position) {
  if (frame.abort_input || has_failed_) return;
  if (const std::optional<Error>& error = frame.record.error; error && !keeps_partial_) {
    has_failed_ = true;
    if (outputs_.empty()) return;
    frame.record.error =
        Error(error->code(),
              std::format("{}; no animation was written, but --partial writes one of the good frames",
                          error->what()));
    return;
  }
  try {
    io::codec::within_memory([&] {
      if (!frame.record.error) encode_frame(frame);
      if (position.is_last) write_files(frame);
    });
  } catch (const Error& error) {
    frame.record.error = error;
    frame.abort_input = true;
  }
}

void AnimationSink::end_input() {
  outputs_.clear();
  layout_.reset();
  has_failed_ = false;
}

void AnimationSink::encode_frame(pipeline::Frame& frame) {
  for (const ImageTarget& target : writer_.targets()) {
    if (frame.is_video_frame() && target.find_animation_format(frame)) {
      fail(ErrorCode::unsupported,
           "a video cannot be written as the animation {}; name a video file, such as out.mp4", target.path);
    }
  }
  for (auto& [index, rendered] : std::exchange(frame.animation_frames, {})) {
    check_frame_layout(frame);
    Output& output = outputs_[index];
    if (!output.encoder) {
      const ImageTarget& target = writer_.targets()[index];
      const ImageFormat format = target.find_animation_format(frame).value();
      output = {writer_.get_animation_path(target, *frame.input, format),
                make_animation_encoder(target, format, *frame.image)};
    }
    output.encoder->add_frame(std::move(rendered));
  }
}

/// Pages, and files that follow each other in a stream, may differ.
void AnimationSink::check_frame_layout(const pipeline::Frame& frame) {
  const io::DecodedImage& image = frame.image.value();
  const std::tuple layout = {image.color.size(), image.color.channels(), !image.deep.size().empty()};
  if (std::exchange(layout_, layout).value_or(layout) == layout) return;
  fail(ErrorCode::unsupported,
       "frame {} has another size or pixel format than frame 0, so they cannot be one animation; write an "
       "image "
       "for each frame with --picture-format png",
       frame.record.frame.value_or(0));
}

void AnimationSink::write_files(pipeline::Frame& last_frame) {
  for (auto& [index, output] : outputs_) {
    const io::Input& input = *last_frame.input;
    const std::string bytes = io::marked(output.encoder->finish(), io::Mark::picture, input.file);
    writer_.check_same_source(output.path, input, bytes);
    writer_.files().write(output.path, bytes, writer_.replace(), input.file);
    last_frame.record.written.push_back(output.path);
  }
}

}  // namespace detect::app

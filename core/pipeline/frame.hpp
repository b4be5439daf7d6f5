#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "core/io/image/animation/animation_frame.hpp"
#include "core/io/image/decode.hpp"
#include "core/io/inputs/input.hpp"
#include "core/io/records/record.hpp"

namespace detect::pipeline {

/// The pipeline's unit of work: a still image, a page or a video frame.
struct Frame {
  const io::Input* input = nullptr;
  int64_t input_index = 0;                ///< Zero-based, in listing order.
  std::optional<io::DecodedImage> image;  ///< Empty if decoding failed, or after the pixels are released.
  io::Record record;                      ///< Initialized by `decode`, and completed by the later stages.
  std::string serialized_record;          ///< Optional: computed in parallel for the `write` stage.
  /// Optional: rendered for the `write` stage, each with the index of its output.
  std::vector<std::pair<size_t, io::AnimationFrame>> animation_frames;
  double progress = 1;  ///< The fraction of the input that is decoded.

  // Flags that the stages may set.
  bool is_skipped = false;   ///< The frame was not processed, so its record has no result.
  bool keep_pixels = false;  ///< `PipelineOptions::keep_pixels` for this frame only.
  bool abort_input = false;  ///< Set by `write` to stop decoding the input.

  /// Estimates the number of frames that follow in the run.
  int64_t estimate_remaining_count() const {
    constexpr double kMinProgress = 1e-7;
    const double frame_index = static_cast<double>(record.frame.value_or(0));
    return input->followers +
           static_cast<int64_t>(frame_index * (1 - progress) / std::max(progress, kMinProgress));
  }

  /// False for a still image, a page, and a frame without pixels.
  bool is_video_frame() const {
    return image && (image->format == ImageFormat::video || image->format == ImageFormat::y4m);
  }
};

}  // namespace detect::pipeline

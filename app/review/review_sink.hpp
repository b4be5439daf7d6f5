#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/batch/imported_boxes.hpp"
#include "app/cli/console.hpp"
#include "app/options/batch_options.hpp"
#include "app/options/image_options.hpp"
#include "app/sinks/frame_sink.hpp"

namespace detect::app {

/// Collects the records of a run for the page of `--review`. The page shows the images of `Previews`.
class ReviewSink : public FrameSink {
 public:
  /// The options must outlive the sink. Throws `bad_argument` if the page could not be written, or would be
  /// incomplete.
  ReviewSink(const ImageOptions& images, const BatchOptions& batch);

  /// For `--boxes-from`. `boxes` must outlive the run.
  void set_imported_boxes(const ImportedBoxes& boxes) { imported_ = &boxes; }

  void write(pipeline::Frame& frame, SequencePosition position) override;

  /// Writes the page, and prints its path. `labels` are offered for new boxes. Throws `write_failed`.
  /// With no image to show it does nothing, so that a mistyped INPUT does not replace an earlier page.
  void write_page(std::span<const std::string> labels, io::FileWriter& files, Console& console) const;

 private:
  std::string serialize_job(std::span<const std::string> labels) const;
  std::string to_relative_url(const std::string& image) const;

  const ImportedBoxes* imported_ = nullptr;
  const ImageOptions& images_;
  const BatchOptions& batch_;
  std::string path_;
  bool has_image_ = false;
  std::vector<std::string> entries_;  ///< JSON, as app/review/page/image.js describes it.
};

}  // namespace detect::app

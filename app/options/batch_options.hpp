#pragma once

#include "app/cli/settings.hpp"
#include "app/cli/syntax.hpp"
#include "app/options/video_options.hpp"
#include "app/sinks/images/image_target.hpp"
#include "app/sinks/labels/label_sink.hpp"
#include "app/sinks/records/record_sink.hpp"
#include "core/base/cores.hpp"
#include "core/io/image/decode.hpp"
#include "core/io/inputs/sources.hpp"

namespace detect::app {

Option max_pixels_option(io::DecodeOptions& decode);
Option overwrite_option(bool& overwrite);
Option threads_option(int& threads);

/// The options of every command that turns many inputs into records.
struct BatchOptions {
  io::Sources sources;
  io::Shard shard;
  io::DecodeOptions decode;
  int threads = usable_cores();
  io::Findings findings = io::Findings::boxes;
  Format format = Format::jsonl;
  std::string output;
  bool resume = false;
  bool refresh = false;
  bool force = false;
  std::vector<ImageTarget> targets;
  VideoOptions video;
  LabelDirectories label_directories;
  bool overwrite = false;
  bool verbose = false;

  OptionGroup input_group();
  /// Set `findings` first.
  OptionGroup output_group();
  /// `--yolo`, `--voc` and `--xmp`.
  std::vector<Option> label_file_options();

  /// Works out what follows from the options together. Throws `bad_argument` if they do not go together.
  void finalize();
  Settings settings() const;
  /// Whether the command line shows that records will have times or tracks.
  bool expects_video() const;

 private:
  void choose_format(Format chosen, const std::string& option);
  void resolve_format();
  void validate() const;

  std::string format_option_;
  bool count_ = false;
};

}  // namespace detect::app

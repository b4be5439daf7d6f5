#pragma once

#include "app/cli/console.hpp"
#include "app/cli/settings.hpp"
#include "app/cli/syntax.hpp"
#include "engine/detector.hpp"

namespace detect::app {

/// The models, and the flags of `engine::get_option_table`.
struct SearchOptions {
  std::vector<std::string> cascades;
  std::vector<std::string> object_models;  ///< The bundled models that `--find` selects.
  std::vector<std::string> labels;         ///< None, or one for each cascade.
  std::string enclosing;
  engine::DetectionOptions find;

  OptionGroup search_group();
  OptionGroup passes_group();

  bool names_model() const { return !cascades.empty() || !object_models.empty(); }

  /// Whether any of these options was given.
  bool is_set() const;

  /// Loads the cascades, and adds them and the options to `settings`. Throws `bad_cascade` or `bad_argument`.
  engine::DetectorConfig load_config(Settings& settings, Console& console) const;
  /// The cascades as they were named, some of which may be files.
  std::vector<std::string> files() const;
};

/// The detector for a command, which with `verbose` explains its choice of device. Throws `bad_argument` or
/// `no_device`.
engine::Detector open_detector(engine::DetectorConfig config, const engine::DetectionOptions& find,
                               engine::DeviceOptions device, bool verbose, ThreadPool& pool,
                               Console& console);

/// Call it after all output is written. Closing a GPU takes longer than most jobs, and one that `auto` is
/// still opening takes seconds, so with a GPU this ends the process at once.
ExitCode leave(const engine::Detector& detector, ExitCode code);

}  // namespace detect::app

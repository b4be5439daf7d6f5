#pragma once

#include <functional>
#include <vector>

#include "app/batch/progress.hpp"
#include "app/batch/resume_index.hpp"
#include "app/options/batch_options.hpp"
#include "core/io/inputs/passed_over.hpp"

namespace detect::app {

/// Filters and extends the listed inputs. It is called from the `list` stage.
class InputFilter {
 public:
  virtual ~InputFilter() = default;

  /// Sees every input, also those of other shards, and may change its names. Returns false to drop it.
  virtual bool admit(io::Input& input) = 0;
  // Inputs with a `problem`, whose records come before and after the others, in every shard.
  virtual std::vector<io::Input> list_leading_errors() = 0;
  virtual std::vector<io::Input> list_trailing_errors() = 0;
};

/// The `list` stage of a batch: the inputs of this shard that earlier runs have not completed.
struct InputLister {
  const BatchOptions& options;
  InputFilter* filter;  ///< It may be null.
  ResumeIndex& resume_index;
  Progress& progress;

  io::SkippedInputs passed_over;
  std::optional<Error> list_error;  ///< Why the listing ended early, if it did.

  void list(const std::function<bool(io::Input)>& consume);
};

}  // namespace detect::app

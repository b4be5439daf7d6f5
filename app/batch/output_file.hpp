// The file that `-o` names, and the state beside it.
#pragma once

#include "app/batch/resume_index.hpp"
#include "app/options/batch_options.hpp"
#include "core/io/files/file_writer.hpp"

namespace detect::app {

/// Whether `--force` will discard existing content.
bool replaces_content(const BatchOptions& options);

/// The state of the earlier runs, read from the output file.
struct ResumeResult {
  ResumeIndex records;
  int64_t dropped_count = 0;  ///< By `--refresh`, since their files are gone.
  bool may_have_unmarked_images = false;
};

/// Applies `--resume`, `--refresh` and `--force` to what the output file holds, and leaves the state that a
/// later `--resume` needs. Throws `bad_argument` rather than lose or mix records, or replace an input.
ResumeResult prepare_output(RecordStream& stream, const BatchOptions& options, const Settings& settings,
                            io::FileWriter& files);

}  // namespace detect::app

#pragma once

#include <map>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "app/batch/imported_boxes.hpp"
#include "app/batch/input_lister.hpp"
#include "core/pipeline/frame.hpp"

namespace detect::app {

/// Matches the images of `--boxes-from` with the inputs of a run, and reports every unused label.
class ImportedInputs : public InputFilter {
 public:
  /// Unless it `has_inputs`, the labels' images become the inputs of `options`. Both outlive this.
  ImportedInputs(const ImportedBoxes& imported, BatchOptions& options, bool has_inputs);

  std::vector<io::Input> list_leading_errors() override;
  bool admit(io::Input& input) override;
  std::vector<io::Input> list_trailing_errors() override;

  /// For each frame that has been read, on any thread.
  void register_frame(const pipeline::Frame& frame);
  /// After the run: a message for each video that has labels past its end.
  std::vector<std::string> describe_unused_frames() const;

 private:
  struct LabeledInput {
    io::Input input;
    const io::LabelledImage* labels = nullptr;
    bool has_labels = false;  ///< As opposed to an error, or no label file.
    bool is_input = false;
  };

  const ImportedBoxes& imported_;
  const io::Sources& sources_;
  bool provides_inputs_;
  std::vector<LabeledInput> labeled_inputs_;
  std::unordered_map<std::string, size_t> index_by_path_;  ///< In `labeled_inputs_`, by normal path.
  std::mutex mutex_;
  std::map<std::string, int64_t> last_frames_;
};

}  // namespace detect::app

#pragma once

#include "app/cli/console.hpp"
#include "app/cli/syntax.hpp"
#include "app/options/annotation_options.hpp"
#include "core/base/cores.hpp"
#include "engine/training/train_model.hpp"

namespace detect::app {

struct TrainOptions {
  std::vector<OptionGroup> groups();
  /// Throws `bad_argument`.
  void validate(const std::vector<std::string>& operands) const;

  /// Reads the labels and the lists, and walks the directories. Throws `bad_argument`.
  engine::TrainingJob make_job(Console& console) const;

  /// Whether the output is named as a dense model, and not as a cascade.
  bool is_dense() const { return lower_case(output).ends_with(".safetensors"); }

  train::Options training;
  train::dense::DenseOptions dense;
  std::optional<double> time_limit;  ///< In seconds.
  std::string output;
  search::DeviceChoice device;
  int threads = usable_cores();
  bool verbose = false;

 private:
  OptionGroup images_group();
  OptionGroup object_group();
  OptionGroup make_dense_group();
  OptionGroup run_group();
  void set_initial_model(const std::string& name);
  void validate_model_kind() const;

  AnnotationOptions annotations_ = {.labels = {.usual_split = "train"}};
  std::vector<std::string> examples_;
  std::vector<std::string> backgrounds_;
  std::string initial_name_;  ///< As given.
  bool resume_ = false;
  bool force_ = false;
};

}  // namespace detect::app

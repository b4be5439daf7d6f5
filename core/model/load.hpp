#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"

namespace detect::model {

struct LoadedModel {
  Model model;
  /// A cascade's name as it was requested, less directory and extension, or a dense model's only class. It is
  /// empty
  /// for a model of several classes.
  std::string label;
  std::string hash;    ///< Of the file's content.
  std::string notice;  ///< For the user, if a name that looks like a file's was taken for a bundled model's.

  /// The label of each class's boxes.
  std::vector<std::string> get_class_labels() const {
    return model.class_names.size() > 1 ? model.class_names : std::vector{label};
  }
};

/// Reads and validates the content of a model file of any format. Throws `bad_cascade`.
Model parse_model(std::string_view content);

/// The content of a file, gzipped or not. It stops a little past the size limit, so that neither a huge file
/// nor a gzip bomb is read whole. Throws `bad_cascade`.
std::string read_model_file(const std::string& path);

/// Throws `bad_cascade` if there is no bundled model of that name.
LoadedModel load_bundled(std::string_view name);

/// Loads a file, gzipped or not, or else the bundled model of that name. Throws `bad_cascade`.
LoadedModel load_model(const std::string& name);

}  // namespace detect::model

#pragma once

#include <string>
#include <vector>

#include "app/cli/console.hpp"
#include "app/cli/syntax.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::app {

/// `--class`, `--images`, `--split` and `--label-orientation`, which go with any option that names labels.
std::vector<Option> label_options(io::LabelOptions& options);

/// `--annotations`, and those four.
struct AnnotationOptions {
  std::string path;
  io::LabelOptions labels;  ///< Set its `usual_split` before `group` is called.

  OptionGroup group();
  /// Throws `bad_argument` if one of the four is given without `--annotations`.
  void validate() const;
  /// As `read_labels`, and says the notes.
  io::Labels read(Console& console) const;
};

/// Throws `bad_argument` if any of the four is given: they are for `needed`, which is not.
void refuse_label_options(const io::LabelOptions& options, std::string_view needed);

}  // namespace detect::app

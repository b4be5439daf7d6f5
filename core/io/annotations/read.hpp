// Reading labels in any format. docs/labels.md has the formats, and where images are looked for.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/io/annotations/labels.hpp"

namespace detect::io {

struct LabelOptions {
  std::vector<std::string> class_names;  ///< `--class`
  std::vector<std::string> images;       ///< `--images`: folders, or single images, that are looked in first.
  std::vector<std::string> inputs;  ///< Those of `--boxes-from`. They count as `images`, but not for records.
  std::string split;                ///< `--split`: the part of a YOLO data set.
  std::string usual_split = "val";  ///< The part that is taken if `split` is empty.
  bool need_images = true;          ///< If not, an image may be `not_found`.
  bool takes_all = false;           ///< A directory's COCO, CSV and XMP files count beside its others.
  bool keeps_ids_apart = false;     ///< An image that COCO lists twice stays two, as results may name either.
  bool may_be_empty = false;        ///< A detector's results may.
  bool allows_several_classes = false;  ///< Without `class_names`, all classes are kept.
  LabelOrientation orientation = LabelOrientation::unspecified;  ///< `--label-orientation`

  /// Empty if `class_names` is. Throws `bad_argument` if it has several.
  std::string get_single_class_name() const;
};

/// A refusal that comes with a list, such as that of the missing images.
class ListedError : public Error {
 public:
  ListedError(const std::string& message, std::vector<std::string> lines)
      : Error(ErrorCode::bad_argument, message),
        lines_(std::make_shared<const std::vector<std::string>>(std::move(lines))) {}
  const std::vector<std::string>& lines() const { return *lines_; }

 private:
  std::shared_ptr<const std::vector<std::string>> lines_;
};

/// The labels at `path`, by default of one class, for training or evaluating. No image is opened. Images
/// whose record is an error are left out, with a note. Throws `bad_argument`: for a file that makes no sense,
/// with the place and the remedy; with the list of classes, if one must be chosen; and as a `ListedError` for
/// the images that are missing or found twice.
Labels read_labels(const std::string& path, const LabelOptions& options);

/// All that is at `path`: every class, and the images that are `failed` or `not_found` too. "-" is standard
/// input. Throws `bad_argument` only for a file that makes no sense.
Labels read_all_labels(const std::string& path, const LabelOptions& options);

}  // namespace detect::io

// Where the images of label files are. The names in those files are often another computer's, or stale.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/io/annotations/image_index.hpp"
#include "core/io/annotations/labels.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::io {

/// The files that could be an image.
struct ImageMatch {
  Paths files;
  bool guessed = false;  ///< Only a part of its name agrees.
  Paths otherwise;       ///< For a guess that turns out wrong.
};

/// All paths are absolute and normal.
class ImageFinder {
 public:
  explicit ImageFinder(const LabelOptions& options);

  /// For a name in a file that lists many images.
  ImageMatch listed(const std::string& name, const std::filesystem::path& label_file);
  /// Records are held to their word: a name that is nearly right may be a misspelled one.
  ImageMatch recorded(const std::string& name, const std::filesystem::path& label_file);
  /// For a file with the labels of one image, below the folder `root`. It may state the image's name.
  ImageMatch by_stem(const std::filesystem::path& label_file, const std::filesystem::path& root,
                     const std::string& stated = "");

  ImageIndex& index() { return index_; }

 private:
  struct Wanted {
    std::filesystem::path folder;  ///< The label file's.
    std::filesystem::path root;
    Paths names;  ///< The likeliest first.
    Paths usual;  ///< What the usual places hold.
  };

  const Paths& places_for(const std::filesystem::path& folder, const std::filesystem::path& root);
  Paths in_first_of(const Paths& places, const Paths& names);
  Paths in_all_of(const Paths& places, const Paths& names);
  ImageMatch in_given(ImageTree& given, const Wanted& wanted);
  ImageMatch anywhere(const Wanted& wanted);

  std::filesystem::path working_folder_ = normal_path(".");
  ImageTree images_option_;
  ImageTree given_;  ///< That and the inputs.
  std::map<std::filesystem::path, ImageTree> near_root_;
  ImageIndex index_;
  // By the folder of the label files.
  std::map<std::filesystem::path, Paths> places_;
  std::map<std::filesystem::path, Paths> neighbours_;
};

}  // namespace detect::io

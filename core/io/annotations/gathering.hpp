#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "core/io/annotations/image_finder.hpp"
#include "core/io/annotations/labels.hpp"
#include "core/io/annotations/parse.hpp"

namespace detect::io {

/// Labels while their files are read. Which image each is for is settled at the end, when all claims are
/// known.
class Gathering {
 public:
  explicit Gathering(const LabelOptions& options) : finder(options) {}

  /// Claims under one `name` are for the same image.
  void add(LabelledImage image, std::string name, ImageMatch match);
  /// Has the images of this folder that get no labels added, as having no objects.
  void take_in(const std::filesystem::path& folder) { whole_folders_.insert(folder); }
  /// A normal path as it is best told to the user.
  std::string shown_path(const std::filesystem::path& path) const;

  Labels finish() &&;

  ImageFinder finder;
  Labels labels;  ///< Its images come by `add`.
  YoloPolygonCounter yolo_polygons;
  /// Whether the folders of images that have label files are taken in. Not if a list says which images count.
  bool adds_neighbours = false;
  /// With `adds_neighbours`: of those of these folders that hold labelled images, a note counts the images
  /// that are left out. They may be photos with no objects, but as well masks or another part of a data set.
  Paths image_trees;

 private:
  struct Claim {
    std::string name;
    ImageMatch match;
  };

  void drop_wrong_guesses();
  void settle(LabelledImage& image, const Paths& files) const;
  void add_unlabelled();
  void note_left_out();

  std::filesystem::path working_folder_ = normal_path(".");
  std::vector<Claim> claims_;  ///< For each image.
  std::set<std::filesystem::path> whole_folders_;
};

}  // namespace detect::io

// What folders hold, read once and looked up by name. Paths are absolute and normal.
#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace detect::io {

using Paths = std::vector<std::filesystem::path>;

/// So that "./a.jpg" and "a.jpg" are one file. It has no slash at its end.
std::filesystem::path normal_path(const std::filesystem::path& path);

class ImageIndex {
 public:
  struct Folder {
    /// In order, and without the hidden ones.
    std::vector<std::string> files;
    std::vector<std::string> folders;
    std::vector<std::string> image_folders;  ///< Those that are named `images` or the like.
    bool readable = true;
    std::unordered_multimap<std::string, size_t> by_name;  ///< Files by name, images by stem too; lower case.
  };

  const Folder& folder(const std::filesystem::path& path);
  /// `root` and all folders below it. A link is followed, but no folder is given twice.
  Paths folders_below(const std::filesystem::path& root);

  /// The files at `name` from `place`. Its last part is a file's name or an image's stem. Only those in its
  /// own letter case, if there are any.
  Paths at(const std::filesystem::path& place, const std::filesystem::path& name);

 private:
  std::unordered_map<std::string, Folder> folders_;
};

/// The images below some folders, and single ones. The folders are walked when that is first needed.
class ImageTree {
 public:
  explicit ImageTree(const Paths& roots = {});

  const Paths& folders() const { return folders_; }
  bool empty() const { return roots_.empty(); }
  bool holds(std::filesystem::path image) const;
  /// Those whose path ends in the most parts of `path`, which ends as for `ImageIndex::at`.
  Paths ending_like(ImageIndex& index, const std::filesystem::path& path);

 private:
  void walk(ImageIndex& index);

  std::unordered_set<std::string> roots_;
  Paths folders_;
  bool walked_ = false;
  std::vector<std::string> images_;
  std::unordered_map<std::string, std::vector<size_t>> by_ending_;
};

}  // namespace detect::io

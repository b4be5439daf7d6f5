#include "app/sinks/images/labeled_inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <map>
#include <optional>
#include <set>

#include "core/base/hash.hpp"
#include "core/io/annotations/image_index.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::app {
namespace {

using PathComponents = std::vector<std::string>;

/// Those that lead to a file, as they are typed.
PathComponents get_parent_components(const std::filesystem::path& file) {
  const std::filesystem::path directory = file.parent_path();
  return {directory.begin(), directory.end()};
}

/// How many last directories two paths share. A `written` may have lost bytes that are not UTF-8.
size_t count_common_suffix(const PathComponents& a, const PathComponents& b) {
  const auto agree = [](const std::string& one, const std::string& other) {
    return one != ".." && one != "." && one != "/" && (one == other || io::valid_utf8(one) == other);
  };
  return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), agree).first - a.rbegin();
}

/// How many directories below `root` a file lies, if it does.
std::optional<size_t> find_depth_below(const std::string& file, const std::string& root) {
  const std::filesystem::path rest = io::normal_path(file).lexically_relative(io::normal_path(root));
  if (rest.empty() || *rest.begin() == ".." || rest == ".") return std::nullopt;
  return get_parent_components(rest).size();
}

/// How many directories below its INPUT an image lay, if its labels show that.
std::optional<size_t> find_recorded_depth(const io::LabelledImage& image, const std::string& root,
                                          std::span<const ImageTarget> targets) {
  const PathComponents directories = get_parent_components(image.file);
  const auto find_depth = [&](const std::string& output_path, const std::string& directory) {
    const std::optional<size_t> depth = find_depth_below(output_path, directory);
    return depth <= count_common_suffix(directories, get_parent_components(output_path)) ? depth
                                                                                         : std::nullopt;
  };
  for (const std::string& output_path : image.written) {
    for (const ImageTarget& target : targets) {
      if (const std::optional<size_t> depth = find_depth(output_path, target.path)) return depth;
    }
  }
  if (!image.written.empty()) {
    // Each path starts with a directory that was typed.
    const PathComponents output_path = get_parent_components(image.written[0]);
    return std::min({count_common_suffix(directories, output_path),
                     std::max<size_t>(1, directories.size()) - 1,
                     std::max<size_t>(1, output_path.size()) - 1});
  }
  const bool has_own_file = image.format == io::LabelFormat::voc || image.format == io::LabelFormat::yolo ||
                            image.format == io::LabelFormat::xmp;
  return has_own_file && image.labelled ? find_depth(image.origin, root) : std::nullopt;
}

/// The directories that may have been INPUTs.
class InputRoots {
 public:
  void add(const PathComponents& directories, std::optional<size_t> depth) {
    if (depth)
      recorded_roots_.emplace(directories.begin(), directories.end() - static_cast<ptrdiff_t>(*depth));
    if (directories.empty()) return;
    // Paths that start differently came from different INPUTs.
    PathComponents& common = common_prefixes_.try_emplace(directories[0], directories).first->second;
    common.erase(std::ranges::mismatch(common, directories).in1, common.end());
  }

  size_t get_depth(const PathComponents& directories) const {
    for (PathComponents above = directories; !above.empty(); above.pop_back()) {
      if (recorded_roots_.contains(above)) return directories.size() - above.size();
    }
    return directories.empty() ? 0 : directories.size() - common_prefixes_.at(directories[0]).size();
  }

 private:
  std::set<PathComponents> recorded_roots_;
  std::map<std::string, PathComponents> common_prefixes_;
};

}  // namespace

std::vector<io::Input> create_labeled_inputs(std::span<const io::LabelledImage> images,
                                             const std::string& root, std::span<const ImageTarget> targets) {
  std::vector<std::optional<size_t>> depths;
  InputRoots input_roots;
  for (const io::LabelledImage& image : images) {
    depths.push_back(find_recorded_depth(image, root, targets));
    if (image.not_found.empty()) input_roots.add(get_parent_components(image.file), depths.back());
  }
  std::vector<io::Input> inputs;
  for (const io::LabelledImage& image : images) {
    const PathComponents directories = get_parent_components(image.file);
    const std::optional<size_t> recorded_depth = depths[inputs.size()];
    const size_t depth = recorded_depth            ? *recorded_depth
                         : image.not_found.empty() ? input_roots.get_depth(directories)
                                                   : 0;
    std::filesystem::path below;
    // No image may climb out of its directory.
    for (const std::string& directory : std::span(directories).last(depth))
      below = directory == ".." ? "" : below / directory;
    const std::string hash = std::format(".{}.", hash_text(image.file));
    inputs.push_back(
        {.file = image.file,
         .below = (below / std::filesystem::path(image.file).filename()).lexically_normal(),
         .is_name_taken = std::ranges::any_of(image.written, [&](const std::string& output_path) {
           return output_path.find(hash) != std::string::npos;
         })});
  }
  return inputs;
}

}  // namespace detect::app

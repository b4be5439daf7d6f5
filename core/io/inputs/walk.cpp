#include "core/io/inputs/walk.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "core/image/format.hpp"
#include "core/io/files/mark.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

/// The images and folders in a folder, in order. The names are packed, since there may be millions.
class Listing {
 public:
  Listing(const std::string& folder, const Sources& sources, SkippedInputs* passed_over,
          std::error_code& error) {
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
      if (sources.excludes(entry->path().native())) {
        if (passed_over) passed_over->add_other();
      } else if (!add(*entry, sources.takes_videos) && passed_over) {
        passed_over->add(*entry);
      }
    }
    std::ranges::sort(starts_, [&](size_t a, size_t b) { return std::strcmp(&names_[a], &names_[b]) < 0; });
  }

  int64_t size() const { return std::ssize(starts_); }
  const char* name(int64_t i) const { return &names_[starts_[i]]; }
  bool is_folder(int64_t i) const { return names_[starts_[i] - 1] == 'd'; }

 private:
  bool add(const fs::directory_entry& entry, bool takes_videos) {
    const std::string name = entry.path().filename();
    std::error_code error;
    const bool is_folder = !entry.is_symlink(error) && entry.is_directory(error);
    const bool is_wanted = has_image_extension(name) || (takes_videos && has_video_extension(name));
    // A link that leads nowhere is taken, and gets an error record.
    const bool is_image = !is_folder && is_wanted && (entry.is_regular_file(error) || error);
    if (name.starts_with('.') || !(is_folder || is_image)) return false;
    names_ += is_folder ? 'd' : 'f';
    starts_.push_back(names_.size());
    names_.append(name.c_str(), name.size() + 1);
    return true;
  }

  std::string names_;
  std::vector<size_t> starts_;
};

/// Goes through one folder and those below it.
class FolderWalk {
 public:
  using Visit = std::function<bool(Input)>;

  FolderWalk(const Sources& sources, SkippedInputs* passed_over, Visit visit)
      : sources_(sources), passed_over_(passed_over), visit_(std::move(visit)) {}

  /// Returns false if a visit did.
  bool run(const std::string& path, const std::string& below = "", int64_t followers = 0) const {
    std::error_code error;
    const Listing listing(path, sources_, passed_over_, error);
    if (error && !visit_({path, Input::in_folder, below,
                          Error(ErrorCode::unreadable, "cannot read this folder: " + error.message())})) {
      return false;
    }
    for (int64_t i = 0; i < listing.size(); ++i) {
      Input input = {.file = fs::path(path) / listing.name(i),
                     .origin = Input::in_folder,
                     .below = fs::path(below) / listing.name(i),
                     .followers = followers + listing.size() - i - 1};
      if (listing.is_folder(i) && is_output_folder(input.file)) {
        pass_over_output_folder(input.file);
      } else if (!(listing.is_folder(i) ? run(input.file, input.below, input.followers)
                                        : visit_(std::move(input)))) {
        return false;
      }
    }
    return true;
  }

 private:
  bool is_output_folder(const std::string& path) const {
    std::error_code ignored;
    return std::ranges::any_of(sources_.output_folders, [&](const std::string& folder) {
      return fs::equivalent(path, folder, ignored);
    });
  }

  void pass_over_output_folder(const std::string& path) const {
    if (!passed_over_) return;
    passed_over_->add_other();
    FolderWalk(sources_, passed_over_, [&](const Input& input) {
      if (mark_of(input.file) == Mark::none) passed_over_->add(SkippedInputs::in_output_folder, input.file);
      return true;
    }).run(path);
  }

  const Sources& sources_;
  SkippedInputs* passed_over_;
  Visit visit_;
};

// Detect's own pictures are no inputs, or close-ups of faces would reach a folder of blurred photos. But a
// folder that holds nothing else was named for their sake.
bool walk_input_folder(const std::string& path, int64_t followers, const Sources& sources,
                       const FolderWalk::Visit& visit, const WalkOptions& options) {
  const auto is_ours = [](const Input& input) { return mark_of(input.file) != Mark::none; };
  std::optional<bool> holds_only_ours;
  const auto is_passed_over = [&](const Input& input) {
    if (holds_only_ours.value_or(false) || !is_ours(input)) return false;
    if (!holds_only_ours) holds_only_ours = FolderWalk(sources, nullptr, is_ours).run(path);
    return !*holds_only_ours;
  };
  const auto filtered = [&](Input input) {
    if (!options.is_wanted(input)) return true;
    if (!is_passed_over(input)) return visit(std::move(input));
    if (options.passed_over) options.passed_over->add(SkippedInputs::own_picture, input.file);
    return true;
  };
  return FolderWalk(sources, options.passed_over, filtered).run(path, "", followers);
}

}  // namespace

void walk(const Sources& sources, const std::function<bool(Input)>& visit, const WalkOptions& options) {
  int64_t followers = std::ssize(sources.operands) + std::ssize(sources.listed);
  const auto offer = [&](Input input) {
    input.followers = followers;
    return !options.is_wanted(input) || visit(std::move(input));
  };
  const auto visit_path = [&](const std::string& path) {
    if (sources.excludes_any_part(path)) {
      if (options.passed_over) options.passed_over->add_other();
      return true;
    }
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? walk_input_folder(path, followers, sources, visit, options)
                                           : offer({path, Input::named, fs::path(path).filename()});
  };
  for (const std::string& operand : sources.operands) {
    --followers;
    if (!(operand == "-" ? offer({operand, Input::standard_input, "stdin"}) : visit_path(operand))) return;
  }
  for (const std::string& path : sources.listed) {
    --followers;
    if (!visit_path(path)) return;
  }
  sources.for_each_in_list(visit_path);
}

}  // namespace detect::io

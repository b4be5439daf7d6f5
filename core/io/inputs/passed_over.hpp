#pragma once

#include <array>
#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

namespace detect::io {

/// What the walk through folders has left out. Someone who blurs a folder must learn that. Any thread may use
/// it.
class SkippedInputs {
 public:
  enum Kind {
    video,
    raw,
    other_format,
    hidden,
    hidden_folder,
    linked_folder,
    own_picture,
    in_output_folder,
    kKinds
  };

  /// Counts a photo, a video or a folder that may hold them.
  void add(Kind kind, const std::string& path);
  /// Counts any entry that is hidden or has no extension of ours, as one of those kinds if it is.
  void add(const std::filesystem::directory_entry& entry);
  /// Counts what the user will not miss.
  void add_other();

  int64_t total() const;
  /// For each kind that was met: how many, the first of them, and the remedy.
  std::vector<std::string> notices() const;

 private:
  struct Count {
    int64_t number = 0;
    std::string first;
  };

  mutable std::mutex mutex_;
  std::array<Count, kKinds> counts_;
  int64_t total_ = 0;
};

bool has_video_extension(const std::filesystem::path& path);
/// Of any photo or video, whether we read it or not.
bool has_media_extension(const std::filesystem::path& path);

}  // namespace detect::io

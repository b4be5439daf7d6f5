#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/base/files.hpp"

namespace detect::io {

/// What a new file may take the place of. That is never an input of the run, or a write-protected file.
enum class Replace {
  same_content,  ///< Only a file that has the very same bytes.
  own_pictures,  ///< Also a picture that has its mark.
  anything,
};

/// Writes all the files of a run. Each appears whole or not at all, and replaces only what it may.
/// Once the inputs are protected, any number of threads may use it.
class FileWriter {
 public:
  /// Registers an input of the run; "-" is standard input. A file that later replaces it is an input too.
  void protect(const std::string& input);
  bool is_input(const std::string& path) const;

  /// Why the file at `path` may not be replaced, with the remedy; empty if it may, or if there is none.
  std::string obstacle(const std::string& path, Replace replace) const;

  /// Creates the directories, and writes through a link. Nobody can read the new file who could not read the
  /// one that it replaces, or its `source`, the input that it was made from. Throws `write_failed`.
  void write(const std::string& path, std::string_view bytes, Replace replace,
             const std::string& source = "");
  /// The same, for content that comes in pieces.
  void write(const std::string& path, const std::function<void(AtomicFile&)>& fill, Replace replace,
             const std::string& source = "");

  /// The same in two steps, for a file that takes long and is not written from front to back. `halt` does
  /// not wait for it, but removes it.
  std::shared_ptr<AtomicFile> begin(const std::string& path, Replace replace, const std::string& source);
  void commit(AtomicFile& file, const std::string& path, Replace replace);

  /// Removes a file of ours, unless it is an input or write-protected.
  void remove(const std::string& path) const;

  /// For a process that is about to end: waits for the files under way, and lets no other begin.
  void halt();

 private:
  /// Creates the directories of `path`, and follows a link. Throws `write_failed` if it may not be replaced.
  std::filesystem::path prepare_output_path(const std::string& path, Replace replace) const;
  /// `halt` waits for as long as this is held.
  std::shared_lock<std::shared_mutex> defer_halt();

  std::unordered_set<std::string> input_paths_;  ///< Canonical.
  /// Points into `input_paths_`, to recognize an input under another name, such as a hard link.
  std::map<std::pair<dev_t, ino_t>, const std::string*> input_paths_by_inode_;
  std::shared_mutex write_mutex_;
  std::mutex turnstile_;                               ///< Keeps writers from starving `halt`.
  std::vector<std::weak_ptr<AtomicFile>> open_files_;  ///< Guarded by `turnstile_`.
};

/// `stem` and `suffix` joined. If that is too long for a file's name, the stem is cut, and its CRC-32 added.
std::string fitted_name(const std::string& stem, const std::string& suffix);

}  // namespace detect::io

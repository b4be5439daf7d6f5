#include "core/io/files/file_writer.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <climits>
#include <format>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/io/files/mark.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

std::optional<struct stat> find_status(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return status;
}

std::string to_input_path(const std::string& input) {
  return input == "-" ? "/dev/stdin" : input;
}

/// The canonical form of `path` once its directories exist: "new/../a.png" is "a.png". A second pass follows
/// the symbolic links that the first has exposed.
fs::path resolve_path(const std::string& path) {
  std::error_code error;
  const fs::path output_path =
      fs::weakly_canonical(fs::weakly_canonical(fs::absolute(path, error), error), error);
  return output_path.empty() ? fs::path(path) : output_path;
}

/// Root may write to any file, but one that nobody else may is not meant to change.
bool is_write_protected(const fs::path& path, const struct stat& status) {
  return (status.st_mode & 0222) == 0 || (access(path.c_str(), W_OK) != 0 && errno == EACCES);
}

/// Which users with access to `output_path` can read `file`, also considering its directories' modes.
struct ReadAccess {
  ReadAccess(const std::string& file, const struct stat& status, const fs::path& output_path)
      : group((status.st_mode & S_IRGRP) != 0), others((status.st_mode & S_IROTH) != 0) {
    // With an access list, the group's bits are only a ceiling for the list.
    if (getxattr(file.c_str(), "system.posix_acl_access", nullptr, 0) > 0) group = group && others;
    const std::string canonical_output = resolve_path(output_path);
    for (fs::path directory = resolve_path(file).parent_path();
         directory.has_relative_path() && !canonical_output.starts_with((directory / "").native());
         directory = directory.parent_path()) {
      const auto directory_status = find_status(directory);
      if (!directory_status || (directory_status->st_mode & S_IXOTH) != 0) continue;
      others = false;
      group =
          group && (directory_status->st_mode & S_IXGRP) != 0 && directory_status->st_gid == status.st_gid;
    }
  }

  bool group;
  bool others;
};

Permissions compute_permissions(const fs::path& output_path, const std::string& source) {
  Permissions permissions;
  const auto replaced = find_status(output_path);
  if (replaced) permissions = {replaced->st_mode & 0777, true, replaced->st_uid, replaced->st_gid};
  const auto status = find_status(to_input_path(source));
  if (!status || !S_ISREG(status->st_mode)) return permissions;

  const ReadAccess access(to_input_path(source), *status, output_path);
  if (!access.others) permissions.mode &= ~S_IRWXO;
  if (access.others && access.group) return permissions;
  if (!access.group || (replaced && replaced->st_gid != status->st_gid)) {
    permissions.mode &= ~S_IRWXG;
  } else {
    permissions.group = status->st_gid;
  }
  return permissions;
}

}  // namespace

void FileWriter::protect(const std::string& input) {
  const std::string path = to_input_path(input);
  const auto status = find_status(path);
  if (!status) return;
  std::error_code error;
  const fs::path canonical_path = fs::canonical(path, error);  // A pipe has none.
  const auto entry = input_paths_.insert(error ? path : canonical_path.native()).first;
  input_paths_by_inode_.try_emplace({status->st_dev, status->st_ino}, &*entry);
}

bool FileWriter::is_input(const std::string& path) const {
  const auto status = find_status(path.contains("..") ? resolve_path(path).string() : path);
  if (!status) return false;
  if (input_paths_.contains(resolve_path(path))) return true;
  const auto entry = input_paths_by_inode_.find({status->st_dev, status->st_ino});
  if (entry == input_paths_by_inode_.end()) return false;
  // If that input was deleted or replaced during the run, an output may have reused its inode.
  const auto input_status = find_status(*entry->second);
  return input_status && entry->first == std::pair(input_status->st_dev, input_status->st_ino);
}

std::string FileWriter::obstacle(const std::string& path, Replace replace) const {
  const fs::path output_path = resolve_path(path);
  const auto status = find_status(output_path);
  if (std::error_code ignored; !status)
    return fs::is_symlink(output_path, ignored) ? path + " is a link that leads nowhere; remove it" : "";
  if (is_input(output_path)) return path + " is an input too; choose another output";
  if (!S_ISREG(status->st_mode)) return path + " is not a regular file; choose another output";
  if (is_write_protected(output_path, *status))
    return path + " is write-protected; choose another output, or make it writable";
  if (replace == Replace::same_content)
    return path + " exists with other content; choose another output, or add --overwrite";
  if (replace == Replace::own_pictures && mark_of(output_path) == Mark::none) {
    return path +
           " exists, and is not a picture as detect left it; choose another output, or add --overwrite";
  }
  return "";
}

void FileWriter::write(const std::string& path, std::string_view bytes, Replace replace,
                       const std::string& source) {
  if (std::error_code ignored; replace == Replace::same_content &&
                               fs::file_size(path, ignored) == bytes.size() && read_file(path) == bytes) {
    return;
  }
  write(path, [&](AtomicFile& file) { file.append(bytes); }, replace, source);
}

void FileWriter::write(const std::string& path, const std::function<void(AtomicFile&)>& fill, Replace replace,
                       const std::string& source) {
  const fs::path output_path = prepare_output_path(path, replace);
  const auto halt_lock = defer_halt();
  AtomicFile file(output_path, compute_permissions(output_path, source));
  fill(file);
  file.commit();
}

std::shared_ptr<AtomicFile> FileWriter::begin(const std::string& path, Replace replace,
                                              const std::string& source) {
  const fs::path output_path = prepare_output_path(path, replace);
  const std::lock_guard turnstile(turnstile_);
  auto file = std::make_shared<AtomicFile>(output_path, compute_permissions(output_path, source));
  fcntl(file->descriptor(), F_SETFL, 0);  // It no longer only appends.
  std::erase_if(open_files_, std::mem_fn(&std::weak_ptr<AtomicFile>::expired));
  open_files_.push_back(file);
  return file;
}

void FileWriter::commit(AtomicFile& file, const std::string& path, Replace replace) {
  prepare_output_path(path, replace);  // The user may have put a file there meanwhile.
  const auto halt_lock = defer_halt();
  file.commit();
}

void FileWriter::remove(const std::string& path) const {
  if (obstacle(path, Replace::anything).empty()) unlink(path.c_str());
}

void FileWriter::halt() {
  turnstile_.lock();
  const std::lock_guard write_lock(write_mutex_);
  for (const std::weak_ptr<AtomicFile>& open_file : open_files_) {
    if (const std::shared_ptr<AtomicFile> file = open_file.lock()) file->discard();
  }
}

fs::path FileWriter::prepare_output_path(const std::string& path, Replace replace) const {
  if (const std::string error = obstacle(path, replace); !error.empty())
    fail(ErrorCode::write_failed, "{}", error);
  create_parent_directories(path);
  std::error_code ignored;
  return fs::is_symlink(path, ignored) ? resolve_path(path) : fs::path(path);
}

std::shared_lock<std::shared_mutex> FileWriter::defer_halt() {
  const std::lock_guard turnstile(turnstile_);
  return std::shared_lock(write_mutex_);
}

std::string fitted_name(const std::string& stem, const std::string& suffix) {
  const std::string name = fs::path(stem).filename();
  if (name.size() + suffix.size() <= NAME_MAX) return stem + suffix;
  const std::string tail = std::format(".{}{}", hash_text(name), suffix);
  size_t kept_size = NAME_MAX - tail.size();
  while (kept_size > 0 && (name[kept_size] & 0xC0) == 0x80) --kept_size;  // Not within a character of UTF-8.
  return fs::path(stem).replace_filename(name.substr(0, kept_size) + tail);
}

}  // namespace detect::io

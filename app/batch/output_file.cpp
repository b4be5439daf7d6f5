#include "app/batch/output_file.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <format>
#include <fstream>

#include "app/batch/resume_migration.hpp"
#include "app/batch/resume_state.hpp"

namespace detect::app {
namespace {

int64_t to_nanoseconds(const timespec& time) {
  return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

int64_t get_current_nanoseconds() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

bool is_missing(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

// Unlike the time of modification, that of the last change cannot be set back, as `cp -p` would.
bool has_changed(const std::string& file, int64_t since) {
  struct stat target{};
  struct stat link{};
  return stat(file.c_str(), &target) == 0 && lstat(file.c_str(), &link) == 0 &&
         std::max(to_nanoseconds(target.st_ctim), to_nanoseconds(link.st_ctim)) > since;
}

/// The INPUT directories that are missing or empty. With a wrong working directory or an unmounted disk, all
/// their records would appear stale.
std::vector<std::string> list_unavailable_directories(const io::Sources& sources) {
  std::vector<std::string> unavailable;
  const auto check_path = [&](const std::string& path) {
    std::error_code ignored;
    if (is_missing(path) ||
        (std::filesystem::is_directory(path, ignored) && std::filesystem::is_empty(path, ignored)))
      unavailable.push_back(path.ends_with('/') ? path : path + "/");
    return true;
  };
  std::ranges::for_each(sources.operands, check_path);
  std::ranges::for_each(sources.listed, check_path);
  if (sources.can_repeat()) sources.for_each_in_list(check_path);
  std::ranges::sort(unavailable);
  return unavailable;
}

void check_directory_available(const std::string& missing_file, const std::vector<std::string>& unavailable) {
  for (size_t slash = missing_file.find('/'); slash != std::string::npos;
       slash = missing_file.find('/', slash + 1)) {
    const std::string directory = missing_file.substr(0, slash + 1);
    check_argument(!std::ranges::binary_search(unavailable, directory),
                   "--refresh would drop all records of {}, which is missing or empty; bring its files back, "
                   "or leave it out of the inputs",
                   directory);
  }
}

class Resumer {
 public:
  Resumer(RecordStream& stream, const BatchOptions& options, io::FileWriter& files)
      : stream_(stream),
        options_(options),
        files_(files),
        state_path_(ResumeState::get_path(options.output)) {}

  ResumeResult resume(const Settings& settings) {
    ResumeState state;
    size_t complete_size = 0;
    ResumeIndex earlier;
    try {
      const std::optional<std::string> text = read_file(state_path_);
      if (!text) fail(ErrorCode::bad_argument, "its state file {} is missing", state_path_);
      state = ResumeState::parse(*text);
      migrate_state(state, state_path_);
      state.check_settings(settings);
      complete_size = for_each_record([&](const RecordSummary& record, auto) { earlier.add(record); });
    } catch (const Error& error) {
      fail(error.code(), "cannot resume {}: {}; choose another output file, or start over with --force",
           options_.output, error.what());
    }
    stream_.truncate(complete_size);
    ResumeResult resumed = {.records = std::move(earlier),
                            .may_have_unmarked_images = state.may_have_unmarked_images};
    if (options_.refresh) refresh(state, resumed);
    if (const std::unordered_set<std::string> incomplete_videos =
            resumed.records.apply_video_statuses(state.videos);
        !incomplete_videos.empty()) {
      resumed.records = filter_records(
          [&](const RecordSummary& record) { return !incomplete_videos.contains(record.file); });
      resumed.records.apply_video_statuses(state.videos);
    }
    return resumed;
  }

  void restart(const Settings& settings) {
    const std::string old_state = read_file(state_path_).value_or("");
    const bool is_own_state = old_state.empty() || old_state.find(R"("settings")") != std::string::npos;
    const bool needs_state = options_.format == Format::jsonl;
    if (needs_state) {
      const std::string obstacle = files_.obstacle(state_path_, io::Replace::anything);
      check_argument(obstacle.empty(), "{}", obstacle);
      check_argument(
          is_own_state || options_.force,
          "{} exists, and is not detect's; choose another output file, or add --force to replace it",
          state_path_);
    }
    // Emptied first: a run that is killed in between must not leave old records under new settings.
    stream_.truncate(0);
    if (needs_state) {
      const ResumeState state = {settings,
                                 options_.resume ? std::optional(get_current_nanoseconds()) : std::nullopt};
      files_.write(state_path_, state.text(), io::Replace::anything);
    } else if (is_own_state) {
      files_.remove(state_path_);
    }
  }

 private:
  template <class Visit>
  size_t for_each_record(const Visit& visit) const {
    std::ifstream records(options_.output, std::ios::binary);
    check_argument(!records.fail(), "{}", errno_text());
    return read_record_summaries(records, visit);
  }

  /// Rewrites the file with only the records that `should_keep` accepts.
  ResumeIndex filter_records(const std::function<bool(const RecordSummary&)>& should_keep) {
    ResumeIndex kept;
    const auto copy_records = [&](AtomicFile& temporary_file) {
      for_each_record([&](const RecordSummary& record, std::string_view line) {
        if (!should_keep(record)) return;
        kept.add(record);
        temporary_file.append(std::format("{}\n", line));
      });
      stream_.switch_to(temporary_file);
    };
    files_.write(options_.output, copy_records, io::Replace::anything);
    return kept;
  }

  /// Drops the records that failed, and those of inputs that changed, were deleted or lost an output.
  void refresh(ResumeState& state, ResumeResult& resumed) {
    const int64_t since = std::exchange(state.since, get_current_nanoseconds()).value();
    const std::vector<std::string> unavailable = list_unavailable_directories(options_.sources);
    // Only a video's last record names its copy, so all records of the input are dropped.
    std::unordered_set<std::string> inputs_without_output;
    for_each_record([&](const RecordSummary& record, auto) {
      if (std::ranges::any_of(record.written, is_missing)) inputs_without_output.insert(record.file);
    });
    resumed.records = filter_records([&](const RecordSummary& record) {
      if (!is_missing(record.file))
        return !record.failed && !has_changed(record.file, since) &&
               !inputs_without_output.contains(record.file);
      ++resumed.dropped_count;
      check_directory_available(record.file, unavailable);
      return false;
    });
    files_.write(state_path_, state.text(), io::Replace::anything);
  }

  RecordStream& stream_;
  const BatchOptions& options_;
  io::FileWriter& files_;
  const std::string state_path_;
};

}  // namespace

bool replaces_content(const BatchOptions& options) {
  std::error_code error;
  return options.force && std::filesystem::file_size(options.output, error) > 0 && !error;
}

ResumeResult prepare_output(RecordStream& stream, const BatchOptions& options, const Settings& settings,
                            io::FileWriter& files) {
  if (!stream.is_file()) {
    check_argument(!options.resume, "cannot resume {}: it is not a regular file", options.output);
    return {};
  }
  const std::string obstacle = files.obstacle(options.output, io::Replace::anything);
  if (!obstacle.empty())
    fail(files.is_input(options.output) ? ErrorCode::bad_argument : ErrorCode::write_failed, "{}", obstacle);

  Resumer resumer(stream, options, files);
  if (stream.size() > 0 && options.resume) return resumer.resume(settings);
  check_argument(stream.size() <= 0 || options.force,
                 "{} exists and is not empty; add --resume to go on with it, or --force to replace it",
                 options.output);
  resumer.restart(settings);
  return {};
}

}  // namespace detect::app

#include "app/batch/video_log.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <format>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/error.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::app {

VideoStatuses parse_video_statuses(std::istream& lines) {
  VideoStatuses statuses;
  for (std::string line; std::getline(lines, line);) {
    try {
      const nlohmann::json stored = nlohmann::json::parse(line);
      VideoStatus status = {stored.at("one_piece").get<bool>()};
      if (stored.contains("records")) status.records = stored.at("records").get<int64_t>();
      if (status.records.value_or(1) > 0) statuses[io::file_of(stored)] = status;
    } catch (const nlohmann::json::exception&) {
      continue;
    }
  }
  return statuses;
}

std::string format_video_status(const std::string& file, const VideoStatus& status) {
  return std::format("\n{{{},\"one_piece\":{}{}}}", io::file_members(file),
                     status.is_atomic ? "true" : "false",
                     status.records ? std::format(",\"records\":{}", *status.records) : "");
}

void VideoLog::begin(const std::string& file, bool is_atomic, int64_t earlier_record_count) {
  file_ = file;
  is_atomic_ = is_atomic;
  records_ = earlier_record_count;
  append({is_atomic});
}

void VideoLog::count_record() {
  if (records_) ++*records_;
}

void VideoLog::end() {
  if (records_) append({is_atomic_, std::exchange(records_, std::nullopt)});
}

void VideoLog::append(const VideoStatus& status) const {
  if (path_.empty()) return;
  const Descriptor state(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  struct stat before{};
  if (!state || fstat(state.get(), &before) != 0 ||
      !write_all(state.get(), format_video_status(file_, status)))
    fail(ErrorCode::write_failed, "cannot write {}: {}", path_, errno_text());
  // `--refresh` may take the file's age for the job's.
  futimens(state.get(), std::array{before.st_atim, before.st_mtim}.data());
}

}  // namespace detect::app

#include "app/batch/resume_index.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "core/io/records/json_text.hpp"

namespace detect::app {
namespace {

/// Nothing if the line is damaged.
std::optional<RecordSummary> parse_record_summary(const std::string& line) {
  using nlohmann::json;
  // The boxes are most of the text, and of no interest.
  bool in_written = false;
  const auto should_keep = [&](int depth, json::parse_event_t event, json& parsed) {
    if (depth == 1 && event == json::parse_event_t::key)
      in_written = parsed.get_ref<std::string&>().starts_with("written");
    return depth < 2 || (depth == 2 && in_written);
  };
  try {
    const json record = json::parse(line, should_keep);
    RecordSummary summary = {io::file_of(record), {}, record.contains("error"), io::written_of(record)};
    if (const auto frame = record.find("frame"); frame != record.end()) {
      if (!frame->is_number_unsigned() || frame->get<uint64_t>() >= std::numeric_limits<int64_t>::max())
        return std::nullopt;
      summary.frame = frame->get<int64_t>();
    }
    return summary;
  } catch (const json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

size_t read_record_summaries(std::istream& records,
                             const std::function<void(const RecordSummary&, std::string_view line)>& visit) {
  size_t bytes = 0;
  int64_t count = 0;
  for (std::string line; std::getline(records, line) && !records.eof(); bytes += line.size() + 1) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    ++count;
    const std::optional<RecordSummary> summary = parse_record_summary(line);
    if (!summary) fail(ErrorCode::bad_argument, "its record {} is damaged", count);
    visit(*summary, line);
  }
  check_argument(!records.bad(), "it cannot be read: {}", errno_text());
  return bytes;
}

void ResumeIndex::add(const RecordSummary& record) {
  ++count_;
  failure_count_ += record.failed;
  written_paths_.insert(record.written.begin(), record.written.end());
  if (!record.frame) {
    ++completion_counts_[record.file];
    return;
  }
  ++frames_[record.file].records;
  std::map<int64_t, int64_t>& count_deltas = frames_[record.file].count_deltas;
  if (++count_deltas[*record.frame] == 0) count_deltas.erase(*record.frame);
  if (--count_deltas[*record.frame + 1] == 0) count_deltas.erase(*record.frame + 1);
}

std::unordered_set<std::string> ResumeIndex::apply_video_statuses(const VideoStatuses& statuses) {
  std::unordered_set<std::string> incomplete_videos;
  for (const auto& [file, status] : statuses) {
    const auto found = frames_.find(file);
    if (found == frames_.end()) continue;
    found->second.length = status.records;
    if (status.is_atomic && (!status.records || found->second.records % *status.records != 0))
      incomplete_videos.insert(file);
  }
  return incomplete_videos;
}

bool ResumeIndex::has_pending_work(io::Input& input) {
  if (const auto whole = completion_counts_.find(input.file);
      whole != completion_counts_.end() && whole->second-- > 0)
    return false;
  const auto found = frames_.find(input.file);
  if (found == frames_.end()) return true;
  const int64_t needed = ++found->second.query_count;
  int64_t records = 0;
  for (const auto& [frame, step] : found->second.count_deltas) {
    const bool was_done = records >= needed;
    const bool is_done = (records += step) >= needed;
    if (is_done && !was_done) input.done.push_back({frame});
    if (was_done && !is_done) input.done.back().end = frame;
  }
  return input.frames_done() != found->second.length;
}

}  // namespace detect::app

#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "app/cli/console.hpp"
#include "core/base/stopwatch.hpp"
#include "core/io/inputs/sources.hpp"
#include "core/io/records/record.hpp"

namespace detect::app {

struct RecordCounts {
  int64_t records = 0;
  int64_t inputs = 0;  ///< Inputs with at least one record.
  int64_t found = 0;   ///< Records with at least one result.
  int64_t failed = 0;
};

/// The inputs of a progress line.
struct ProgressSnapshot {
  RecordCounts counts;
  double input_fraction = 1;  ///< The completed fraction of the latest input.
  int64_t resumed_count = 0;  ///< Inputs that earlier runs have completed.
  int64_t total_count = 0;    ///< All inputs, or 0 if that is unknown.
  double elapsed_seconds = 0;
};

std::string format_progress(const ProgressSnapshot& snapshot);

/// Counts the records of a run, and shows a progress line on a terminal.
class Progress {
 public:
  /// Returns the seconds since the start of the run.
  using Clock = std::function<double()>;

  Progress(const io::Sources& sources, io::Shard shard, Console& console,
           Clock clock = std::bind_front(&Stopwatch::seconds, Stopwatch()));
  ~Progress() { console_.show_progress(""); }

  /// Not thread-safe. `input_fraction` is the completed fraction of the record's input.
  void add_record(const io::Record& record, double input_fraction = 1);
  /// Counts an input that an earlier run has completed. It is thread-safe.
  void count_resumed() { ++resumed_count_; }

  const RecordCounts& counts() const { return counts_; }
  std::string format_summary(int64_t earlier_failure_count, int64_t skipped_count) const;

 private:
  Console& console_;
  Clock clock_;
  double next_update_seconds_;
  RecordCounts counts_;
  std::atomic<int64_t> resumed_count_ = 0;
  std::atomic<int64_t> total_count_ = 0;  ///< 0 until `input_counter_` has walked all inputs.
  std::jthread input_counter_;
};

}  // namespace detect::app

#include "app/batch/progress.hpp"

#include <cmath>
#include <format>

#include "core/io/inputs/walk.hpp"

namespace detect::app {
namespace {

/// A shorter run shows no progress line.
constexpr double kInitialDelaySeconds = 0.5;
constexpr double kUpdateIntervalSeconds = 0.1;

std::string format_clock_time(double seconds) {
  const auto rounded = std::llround(seconds);
  return std::format("{}:{:02}:{:02}", rounded / 3600, rounded / 60 % 60, rounded % 60);
}

}  // namespace

std::string format_progress(const ProgressSnapshot& snapshot) {
  const auto& [counts, input_fraction, resumed_count, total_count, elapsed_seconds] = snapshot;
  const std::string rate =
      std::format("{:.1f} a second", static_cast<double>(counts.records) / elapsed_seconds);
  const int64_t started_count = resumed_count + counts.inputs;
  const double completed = static_cast<double>(counts.inputs - 1) + input_fraction;
  const double remaining = static_cast<double>(total_count - started_count + 1) - input_fraction;
  if (remaining <= 0 || completed <= 0) return std::format("{} images, {}", counts.records, rate);
  return std::format("{}, {}, {} left",
                     total_count == 1 ? std::format("{:g}%", std::floor(100 * input_fraction))
                                      : std::format("{} of {} files", started_count, total_count),
                     rate, format_clock_time(elapsed_seconds * remaining / completed));
}

Progress::Progress(const io::Sources& sources, io::Shard shard, Console& console, Clock clock)
    : console_(console), clock_(std::move(clock)), next_update_seconds_(kInitialDelaySeconds) {
  if (!console.is_terminal() || !sources.can_repeat()) return;
  input_counter_ = std::jthread([this, &sources, shard](const std::stop_token& stop) {
    int64_t total_count = 0;
    try {
      const auto is_in_shard = [&](const io::Input& input) {
        return stop.stop_requested() || shard.holds(input);
      };
      const auto count_input = [&](const io::Input&) {
        ++total_count;
        return !stop.stop_requested();
      };
      io::walk(sources, count_input, {is_in_shard});
      total_count_ = total_count;
    } catch (const std::exception&) {
      return;  // The `list` stage reports the same error.
    }
  });
}

void Progress::add_record(const io::Record& record, double input_fraction) {
  ++counts_.records;
  counts_.inputs += record.frame.value_or(0) == 0;
  counts_.found += record.found_something();
  counts_.failed += record.error.has_value();
  const double seconds = clock_();
  if (!console_.is_terminal() || seconds < next_update_seconds_) return;
  next_update_seconds_ = seconds + kUpdateIntervalSeconds;
  console_.show_progress(format_progress({counts_, input_fraction, resumed_count_, total_count_, seconds}));
}

std::string Progress::format_summary(int64_t earlier_failure_count, int64_t skipped_count) const {
  std::string text = std::format("{} image{} in {:.1f} s: {} with something found, {} failed",
                                 counts_.records, counts_.records == 1 ? "" : "s", clock_(), counts_.found,
                                 counts_.failed + earlier_failure_count);
  if (earlier_failure_count > 0)
    text += std::format(" ({} of them before; add --refresh to try those again)", earlier_failure_count);
  if (resumed_count_ > 0) text += std::format("; {} done before", resumed_count_.load());
  if (skipped_count > 0) text += std::format("; {} hidden or other files passed over", skipped_count);
  return text;
}

}  // namespace detect::app

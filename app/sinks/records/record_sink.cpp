#include "app/sinks/records/record_sink.hpp"

#include <format>

namespace detect::app {

RecordSink::RecordSink(RecordSinkOptions options, RecordStream& stream, Console& console)
    : format_(options.format),
      findings_(options.findings),
      labels_(std::move(options.labels)),
      line_end_(options.null_ends ? '\0' : '\n'),
      csv_columns_{options.has_video_columns, options.landmarks.get_largest().names.size()},
      stream_(stream),
      console_(console),
      coco_(labels_, std::move(options.landmarks)) {}

std::string RecordSink::serialize(const io::Record& record) const {
  // `escape_for_terminal` cannot tell a line feed in a quoted cell from the end of a row.
  if ((format_ == Format::csv || format_ == Format::counts_csv) && stream_.is_terminal() &&
      record.file.contains('\n')) {
    io::Record escaped = record;
    escaped.file = printable(record.file);
    return serialize(escaped);
  }
  switch (format_) {
    case Format::jsonl:
      return to_json(record, findings_) + "\n";
    case Format::json:
      return to_json(record, findings_);
    case Format::csv:
      return to_csv(record, findings_, csv_columns_);
    case Format::counts_csv:
      return to_counts_csv(record, labels_);
    case Format::text:
      return to_text(record, format_file_name(record.file), line_end_);
    default:
      return "";
  }
}

void RecordSink::prepare(pipeline::Frame& frame) const {
  frame.serialized_record = serialize(frame.record);
}

void RecordSink::write(pipeline::Frame& frame, SequencePosition position) {
  const io::Record& record = frame.record;
  // Other sinks' `write` extends an error message, and adds a video's path to the last record.
  std::string text =
      record.error || position.is_last ? serialize(record) : std::move(frame.serialized_record);
  const bool is_json = format_ == Format::jsonl || format_ == Format::json;
  const auto say = [&](std::string_view message) {
    console_.say(std::format("{}{}: {}", record.file,
                             record.frame ? std::format(", frame {}", *record.frame) : "", message));
  };
  if (record.error && !(is_json && stream_.is_terminal())) say(record.error->what());
  if (!is_json) std::ranges::for_each(record.warnings, say);

  if (format_ == Format::json) text.insert(0, has_started_ ? ",\n" : "[\n");
  if (format_ == Format::coco) text = coco_.add(record);
  if (!has_started_) text.insert(0, format_header());
  has_started_ = true;
  write_text(text);

  if (record.frame.value_or(0) == 0) summary_ = {record.file};
  if (summary_) {
    summary_->result_count += record.boxes.size() + record.corners.size();
    summary_->has_failed |= record.error.has_value();
  }
  if (!record.frame) end_input();
}

void RecordSink::close() {
  if (format_ == Format::json) write_text(has_started_ ? "\n]\n" : "[]\n");
  if (!has_started_) write_text(format_header());
  if (format_ == Format::coco) write_text(coco_.finish());
}

std::string RecordSink::format_header() const {
  if (format_ == Format::coco) return std::string(io::CocoWriter::start());
  if (format_ == Format::counts_csv) return counts_csv_header(labels_);
  return format_ == Format::csv ? csv_header(findings_, csv_columns_) : "";
}

// A name is escaped only for a terminal, or if it contains the line terminator.
std::string RecordSink::format_file_name(const std::string& file) const {
  const bool splits = line_end_ == '\n' && file.find_first_of("\r\n") != std::string::npos;
  return splits || stream_.is_terminal() ? printable(file) : file;
}

void RecordSink::end_input() {
  const std::optional<InputSummary> summary = std::exchange(summary_, std::nullopt);
  if (!summary || summary->has_failed) return;
  if (format_ == Format::counts)
    write_text(std::format("{} {}{}", summary->result_count, format_file_name(summary->file), line_end_));
  if (format_ == (summary->result_count > 0 ? Format::files_with_boxes : Format::files_without_boxes))
    write_text(format_file_name(summary->file) + line_end_);
}

void RecordSink::write_text(std::string_view text) {
  if (text.empty()) return;
  if (!stream_.is_terminal()) return stream_.write(text);
  console_.show_progress("");
  // The formats that can end in NUL have escaped their names already.
  const bool has_null_end = line_end_ == '\0' && text.ends_with('\0');
  stream_.write(has_null_end ? std::string(text) : escape_for_terminal(text));
}

}  // namespace detect::app

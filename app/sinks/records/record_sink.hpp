#pragma once

#include "app/cli/console.hpp"
#include "app/sinks/frame_sink.hpp"
#include "app/sinks/records/formats.hpp"
#include "app/sinks/records/record_stream.hpp"
#include "core/io/annotations/write.hpp"
#include "core/io/records/record.hpp"

namespace detect::app {

enum class Format {
  jsonl,
  json,
  csv,
  text,
  coco,
  counts,
  counts_csv,
  files_with_boxes,
  files_without_boxes,
  quiet
};

struct RecordSinkOptions {
  Format format = Format::jsonl;
  io::Findings findings = io::Findings::boxes;
  std::vector<std::string> labels;  ///< The columns of `counts_csv`, and COCO's categories.
  bool null_ends = false;
  bool has_video_columns = false;  ///< In CSV.
  model::LandmarkSchema landmarks;
};

/// Writes the records in one format. Errors and warnings that the format cannot hold go to the console.
class RecordSink : public FrameSink {
 public:
  RecordSink(RecordSinkOptions options, RecordStream& stream, Console& console);

  /// Serializes the record, so it must follow the other sinks' `prepare`.
  void prepare(pipeline::Frame& frame) const override;

  // These throw `write_failed`.
  void write(pipeline::Frame& frame, SequencePosition position) override;
  /// Writes the line of a per-file format. An interrupted video therefore has none.
  void end_input() override;
  /// Writes the format's trailer.
  void close();

 private:
  std::string serialize(const io::Record& record) const;
  std::string format_file_name(const std::string& file) const;
  std::string format_header() const;
  void write_text(std::string_view text);

  Format format_;
  io::Findings findings_;
  std::vector<std::string> labels_;
  char line_end_;
  CsvColumns csv_columns_;
  RecordStream& stream_;
  Console& console_;
  io::CocoWriter coco_;
  bool has_started_ = false;
  /// The totals of the current input, for the per-file formats.
  struct InputSummary {
    std::string file;
    size_t result_count = 0;
    bool has_failed = false;
  };
  std::optional<InputSummary> summary_;
};

}  // namespace detect::app

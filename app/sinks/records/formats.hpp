// A record as text, in each format.
#pragma once

#include <span>

#include "core/io/records/record.hpp"

namespace detect::app {

/// One object on one line, with no line end.
std::string to_json(const io::Record& record, io::Findings findings = io::Findings::boxes);
/// A list, as a record has it.
std::string to_json(const std::vector<postprocess::Detection>& boxes);

/// The optional columns. They come after the others, so that those keep their indices.
struct CsvColumns {
  bool has_video = false;
  size_t landmark_count = 0;
};

std::string csv_header(io::Findings findings, const CsvColumns& columns = {});

/// A row for each box or corner, or one for an empty or failed image.
std::string to_csv(const io::Record& record, io::Findings findings = io::Findings::boxes,
                   const CsvColumns& columns = {});

/// One row, with the number of boxes of each label.
std::string counts_csv_header(std::span<const std::string> labels);
std::string to_counts_csv(const io::Record& record, std::span<const std::string> labels);

/// "x y width height label FILE" and `end`, for each box; "x y strength FILE" for each corner.
std::string to_text(const io::Record& record, const std::string& file_name, char end);

}  // namespace detect::app

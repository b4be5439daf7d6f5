// The output formats of a report.
#pragma once

#include <string>
#include <string_view>

#include "core/evaluation/evaluator.hpp"

namespace detect::evaluation {

/// Text: the counts, a table by size, a table by class if there are several, and the recommended
/// `--min-score`.
std::string format_report(const Report& report);

/// One JSON object on one line.
std::string format_report_json(const Report& report);

/// An SVG file of the precision-recall curve. `title` may contain any bytes.
std::string plot_report(const Report& report, const std::string& title);

/// Whether `file` is an unmodified result of `plot_report`, whose last line has a checksum of the others.
bool is_own_plot(std::string_view file);

/// For example "76.3%".
std::string format_percent(double fraction);
/// The command-line options that select `report.best`.
std::string format_best_options(const Report& report);

}  // namespace detect::evaluation

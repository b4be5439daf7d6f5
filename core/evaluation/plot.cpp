#include <algorithm>
#include <cmath>
#include <format>
#include <pugixml.hpp>
#include <sstream>

#include "core/base/hash.hpp"
#include "core/evaluation/report.hpp"
#include "core/io/annotations/write.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::evaluation {
namespace {

constexpr int kPlotLeft = 70;
constexpr int kPlotTop = 66;
constexpr int kPlotWidth = 540;
constexpr int kPlotHeight = 300;
constexpr const char* kCurveColor = "#0b63c5";
constexpr const char* kBestPointColor = "#c2410c";
constexpr const char* kTextColor = "#222";

double to_plot_x(double recall) {
  return std::round(10 * (kPlotLeft + recall * kPlotWidth)) / 10;
}

double to_plot_y(double precision) {
  return std::round(10 * (kPlotTop + (1 - precision) * kPlotHeight)) / 10;
}

class Svg {
 public:
  using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

  Svg(int width, int height) : root_(document_.append_child("svg")) {
    set(root_, {{"xmlns", "http://www.w3.org/2000/svg"},
                {"viewBox", std::format("0 0 {} {}", width, height)},
                {"width", std::to_string(width)},
                {"height", std::to_string(height)},
                {"font-family", "sans-serif"},
                {"font-size", "13"},
                {"fill", kTextColor}});
  }

  pugi::xml_node add(const char* name, Attributes attributes) {
    return set(root_.append_child(name), attributes);
  }

  void text(double x, double y, const std::string& content, Attributes attributes = {}) {
    set(add("text", {{"x", std::format("{:g}", x)}, {"y", std::format("{:g}", y)}}), attributes)
        .text()
        .set(io::plain_text(content).c_str());
  }

  std::string file() const {
    std::ostringstream text;
    document_.save(text, "", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
  }

 private:
  static pugi::xml_node set(pugi::xml_node node, Attributes attributes) {
    for (const auto& [name, value] : attributes) node.append_attribute(name).set_value(value.c_str());
    return node;
  }

  pugi::xml_document document_;
  pugi::xml_node root_;
};

void draw_axes(Svg& svg) {
  for (int percent = 0; percent <= 100; percent += 10) {
    const double x = to_plot_x(percent / 100.0);
    const double y = to_plot_y(percent / 100.0);
    svg.add("path",
            {{"d", std::format("M{} {:g}h{}M{:g} {}v{}", kPlotLeft, y, kPlotWidth, x, kPlotTop, kPlotHeight)},
             {"stroke", percent == 0 ? "#888" : "#e4e4e4"}});
    if (percent % 20 != 0) continue;
    svg.text(kPlotLeft - 8, y + 4, std::format("{}%", percent), {{"text-anchor", "end"}});
    svg.text(x, to_plot_y(0) + 18, std::format("{}%", percent), {{"text-anchor", "middle"}});
  }
  svg.text(to_plot_x(0.5), to_plot_y(0) + 38, "Recall: objects that are found", {{"text-anchor", "middle"}});
  svg.text(0, 0, "Precision: boxes that are right",
           {{"text-anchor", "middle"},
            {"transform", std::format("translate(20 {:g}) rotate(-90)", to_plot_y(0.5))}});
}

void draw_curve(Svg& svg, std::span<const OperatingPoint> curve) {
  if (curve.empty()) return;
  double x = to_plot_x(0), y = to_plot_y(curve[0].precision);
  std::string points = std::format("{:g},{:g}", x, y);
  for (const OperatingPoint& point : curve) {
    // Skip points within one pixel of the previous one, which bounds the file size.
    if (&point != &curve.back() &&
        std::hypot(to_plot_x(point.recall) - x, to_plot_y(point.precision) - y) < 1)
      continue;
    x = to_plot_x(point.recall);
    y = to_plot_y(point.precision);
    points += std::format(" {:g},{:g}", x, y);
  }
  svg.add("polyline", {{"points", points},
                       {"fill", "none"},
                       {"stroke", kCurveColor},
                       {"stroke-width", "2"},
                       {"stroke-linejoin", "round"}});
}

/// Draws a marker on the plot, and its legend entry.
void draw_marker(Svg& svg, const OperatingPoint& point, const std::string& name, bool is_best) {
  const double legend_y = to_plot_y(0) + (is_best ? 86 : 66);
  for (const auto& [x, y] :
       {std::pair(to_plot_x(point.recall), to_plot_y(point.precision)), {kPlotLeft + 6, legend_y - 4}}) {
    svg.add("circle", {{"cx", std::format("{:g}", x)},
                       {"cy", std::format("{:g}", y)},
                       {"r", is_best ? "4" : "6.5"},
                       {"fill", is_best ? kBestPointColor : "none"},
                       {"stroke", is_best ? "none" : kTextColor},
                       {"stroke-width", "1.5"}});
  }
  svg.text(kPlotLeft + 20, legend_y,
           std::format("{}: {} found, {} right", name, format_percent(point.recall),
                       format_percent(point.precision)));
}

std::string make_provenance_tag(std::string_view file) {
  return std::format("<!-- made by detect {} -->\n", hash_text(file));
}

}  // namespace

std::string plot_report(const Report& report, const std::string& title) {
  Svg svg(kPlotLeft + kPlotWidth + 30, kPlotTop + kPlotHeight + 102);
  svg.add("title", {}).text().set("Precision against recall");
  svg.add("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}});
  svg.text(kPlotLeft, 26, io::excerpt(title, 60), {{"font-size", "15"}, {"font-weight", "bold"}});
  svg.text(kPlotLeft, 47,
           std::format("{} precision {} at an overlap of {:g}; objects: {}, images: {}",
                       report.classes.empty() ? "Average" : "Mean average",
                       format_percent(report.average_precision), report.iou_threshold, report.object_count,
                       report.image_count));
  draw_axes(svg);
  draw_curve(svg, report.curve);
  draw_marker(svg, {.precision = report.precision, .recall = report.recall}, "With these options", false);
  if (report.best) draw_marker(svg, *report.best, "Best balance, " + format_best_options(report), true);
  const std::string file = svg.file();
  return file + make_provenance_tag(file);
}

bool is_own_plot(std::string_view file) {
  const size_t last_line = file.rfind("<!--");
  return last_line != std::string::npos &&
         file.substr(last_line) == make_provenance_tag(file.substr(0, last_line));
}

}  // namespace detect::evaluation

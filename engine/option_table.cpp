#include "engine/option_table.hpp"

#include <algorithm>
#include <format>

namespace detect::engine {
namespace {

constexpr OptionSpec::Group kSearchGroup = OptionSpec::Group::search;
constexpr OptionSpec::Group kPassesGroup = OptionSpec::Group::passes;

constexpr OptionSpec kOptionTable[] = {
    {"scale-factor", &DetectionOptions::scale_factor, kSearchGroup, "F",
     "For a cascade: the ratio of one size searched to the next (default 1.1, or its verifier's).",
     DetectionOptions::kPlainScaleFactor},
    {"min-neighbors", &DetectionOptions::min_neighbors, kSearchGroup, "N",
     "Keep a box only if more than N candidates agree on it (default 3; with a dense model or a verifier, "
     "the score decides). 1 brings in the weak boxes, and 0 gives the raw candidates.",
     DetectionOptions::kPlainMinNeighbors},
    {"min-size", &DetectionOptions::min_size, kSearchGroup, "SIZE",
     "The smallest box: 40, 40x60, or 5% of the shorter side."},
    {"max-size", &DetectionOptions::max_size, kSearchGroup, "SIZE", "The largest box."},
    {"roi", &DetectionOptions::region, kSearchGroup, "X,Y,W,H", "Search only this part of the image."},
    {"equalize", &DetectionOptions::equalize, kSearchGroup, "", "Equalize the histogram first."},
    {"pyramid", &DetectionOptions::pyramid, kSearchGroup, "gaussian|linear|none",
     "gaussian (default) holds up on large, noisy photos; linear gives exactly the boxes of OpenCV 4; none "
     "scales a Haar cascade instead of the image, as OpenCV 2 and 3 did."},
    {"max-candidates", &DetectionOptions::max_candidates, kSearchGroup, "N",
     "Refuse an image with more candidates (default 10000000)."},
    {"mirror", &DetectionOptions::mirror, kPassesGroup, "",
     "Also find the mirror image, such as a profile that faces the other way."},
    {"angles", &DetectionOptions::angles, kPassesGroup, "A,B,...",
     "Also find objects that are turned by these degrees, counter-clockwise."},
    {"thorough", &DetectionOptions::thorough, kPassesGroup, "",
     "Find more, in several times the time, with passes over a mirrored image and further scales."},
    {"largest", &DetectionOptions::largest, kPassesGroup, "", "Keep only the largest box of each label."},
    {"min-score", &DetectionOptions::min_score, kPassesGroup, "S",
     "Keep only boxes with at least this score, from 0 to 1. LABEL=S is for one label, and repeatable.", 0,
     &DetectionOptions::min_score_by_label},
    {"landmarks", &DetectionOptions::landmarks, kPassesGroup, "",
     "Report each box's keypoints. A face has five: eyes, nose and mouth corners."},
};

/// Jobs of every release store this text, so it must not change.
struct SettingFormatter {
  std::optional<double> fallback;  ///< Empty if the model supplies the default.

  std::string operator()(bool flag) const { return flag ? "on" : "off"; }
  std::string operator()(int64_t count) const { return std::to_string(count); }
  std::string operator()(double number) const { return std::format("{:.15g}", number); }
  std::string operator()(search::Pyramid pyramid) const {
    return std::string(kPyramidNames.at(std::to_underlying(pyramid)));
  }

  template <class Number>
  std::string operator()(const std::optional<Number>& number) const {
    std::optional<double> value = number;
    if (!value) value = fallback;
    return value ? (*this)(*value) : "the model's own";
  }

  std::string operator()(const std::vector<double>& numbers) const {
    std::string text;
    for (const double number : numbers) text += (text.empty() ? "" : ",") + (*this)(number);
    return text;
  }

  std::string operator()(const SizeLimit& limit) const {
    return limit.percent > 0 ? (*this)(limit.percent) + "%"
                             : std::format("{}x{}", limit.pixels.width, limit.pixels.height);
  }

  std::string operator()(const std::optional<Rect>& region) const {
    const auto [x, y, width, height] = region.value_or(Rect{});
    return std::format("{},{},{},{}", x, y, width, height);
  }
};

std::string serialize_option(const OptionSpec& spec, const DetectionOptions& options, bool has_defaults) {
  const SettingFormatter formatter = {has_defaults ? std::nullopt : std::optional(spec.fallback)};
  std::string text = std::visit([&](auto member) { return formatter(options.*member); }, spec.member);
  if (!spec.by_label) return text;
  for (const auto& [label, value] : options.*spec.by_label)
    text += std::format(", {}={}", label, formatter(value));
  return text;
}

}  // namespace

std::string OptionSpec::get_keyword() const {
  std::string keyword(name);
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

std::span<const OptionSpec> get_option_table() {
  return kOptionTable;
}

std::map<std::string, std::string> serialize_options(const DetectionOptions& options, bool has_defaults) {
  std::map<std::string, std::string> settings;
  for (const OptionSpec& spec : kOptionTable) {
    std::string text = serialize_option(spec, options, has_defaults);
    if (text != serialize_option(spec, {}, has_defaults)) settings.emplace(spec.name, std::move(text));
  }
  return settings;
}

}  // namespace detect::engine

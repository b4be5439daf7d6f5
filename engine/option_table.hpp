// The one description of each member of `DetectionOptions`. The command line's flags, the resume settings and
// Python's keywords are derived from it.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "engine/options.hpp"

namespace detect::engine {

/// Indexed by `search::Pyramid`.
inline constexpr std::array<std::string_view, 3> kPyramidNames = {"gaussian", "linear", "none"};

struct OptionSpec {
  enum class Group { search, passes };

  template <class... Values>
  using MemberOf = std::variant<Values DetectionOptions::*...>;
  /// Each front end has one conversion for each of these types.
  using Member = MemberOf<bool, int64_t, std::optional<int>, std::optional<double>, std::vector<double>,
                          SizeLimit, std::optional<Rect>, search::Pyramid>;

  std::string_view name;  ///< The flag without "--", and the key in the resume settings.
  Member member;
  Group group = Group::search;
  std::string_view value_name;  ///< For the help. Empty for a boolean flag.
  std::string_view help;
  /// For an optional number: the value that applies if it is unset and the model has no defaults.
  double fallback = 0;
  /// The member with per-label overrides of the value, if there is one.
  std::map<std::string, double> DetectionOptions::* by_label = nullptr;

  /// The name in Python.
  std::string get_keyword() const;
};

/// In the order of the help.
std::span<const OptionSpec> get_option_table();

/// The options that differ from their defaults, by name, in the stored form of the resume settings. If a
/// model `has_defaults` of its own, an optional number that is set always differs.
std::map<std::string, std::string> serialize_options(const DetectionOptions& options, bool has_defaults);

}  // namespace detect::engine

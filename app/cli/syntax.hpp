// A command's options as plain data. Parsing, --help, the man page and the completions all come from it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace detect::app {

struct Option {
  std::string names;  ///< Such as "-o,--output". Aliases may follow.
  /// The value's name in the help, or empty for a flag. "FILE", "DIR" and "CASCADE" are completed as such,
  /// and so are choices like "a|b".
  std::string value;
  std::string help;
  /// Called for each use, with "" for a flag. Throws `bad_argument`.
  std::function<void(const std::string&)> set;

  /// The first name that starts with "--".
  std::string long_name() const {
    const size_t start = names.find("--");
    return names.substr(start, names.find(',', start) - start);
  }
};

struct OptionGroup {
  std::string title;
  std::vector<Option> options;
};

struct Example {
  std::string command;
  std::string purpose;
};

struct Syntax {
  std::string operands;  ///< Such as "[OPTIONS] INPUT...".
  std::string description;
  std::vector<OptionGroup> groups;
  std::vector<Example> examples;
};

/// The setter of a flag.
inline auto turn_on(bool& flag) {
  return [&flag](const std::string&) { flag = true; };
}

/// The number of arguments at the start that are options of `syntax`, or their values.
size_t count_leading_options(const Syntax& syntax, std::span<const std::string> arguments);

/// Calls the options' setters, and returns the operands. Throws `bad_argument`.
std::vector<std::string> parse_arguments(const Syntax& syntax, std::span<const std::string> arguments);

}  // namespace detect::app

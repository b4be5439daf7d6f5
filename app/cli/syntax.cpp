#include "app/cli/syntax.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <format>

#include "app/cli/values.hpp"
#include "core/base/error.hpp"
#include "core/base/suggest.hpp"

namespace detect::app {
namespace {

void declare(CLI::App& parser, const Option& option) {
  const auto check_and_set = [&parser, &option](const std::string& value) {
    const bool is_flag = option.value.empty();
    check_argument(!is_flag || value == "true", "{} takes no value", option.long_name());
    // Where a value is missing, CLI11 takes whatever comes next.
    const bool is_option =
        value.starts_with("--") || (value.starts_with('-') && parser.get_option_no_throw(value));
    check_argument(!is_option, "{} needs a value: {}", option.long_name(), option.value);
    try {
      option.set(is_flag ? "" : value);
    } catch (const Error& error) {
      fail(error.code(), "{}: {}", option.long_name(), error.what());
    }
  };
  CLI::Option* declared = option.value.empty() ? parser.add_flag(option.names)
                                               : parser.add_option(option.names)->type_name(option.value);
  // One value for each use: the inputs after it are not its own.
  declared->allow_extra_args(false)->take_all()->each(check_and_set);
}

[[noreturn]] void refuse_unknown(const std::string& word, const Syntax& syntax) {
  std::vector<std::string> names;
  for (const OptionGroup& group : syntax.groups) {
    for (const Option& option : group.options) {
      for (const std::string_view name : split(option.names, ",")) {
        if (name.starts_with("--")) names.emplace_back(name);
      }
    }
  }
  const std::string typed = word.substr(0, word.find('='));
  std::erase(names, "--help");  // The message names it anyway.
  // A truncated name is a better match than a misspelled one. The shortest completion comes first.
  std::ranges::stable_sort(names, {}, &std::string::size);
  const auto completion = std::ranges::find_if(
      names, [&](const std::string& name) { return name.starts_with(lower_case(typed)); });
  std::string meant = typed.size() > 3 ? closest_name(typed, names) : "";
  if (typed.size() > 4 && completion != names.end()) meant = *completion;
  fail(ErrorCode::bad_argument,
       "there is no option {}; {}--help lists them, and a file of that name goes after --", typed,
       meant.empty() ? "" : std::format("did you mean {}? ", meant));
}

/// The number of arguments that the option at `argument` takes with its value, or 0 if `syntax` lacks it.
size_t count_option_arguments(const Syntax& syntax, std::string_view argument) {
  const std::string_view name = argument.substr(0, argument.starts_with("--") ? argument.find('=') : 2);
  for (const OptionGroup& group : syntax.groups) {
    for (const Option& option : group.options) {
      if (std::ranges::contains(split(option.names, ","), name))
        return !option.value.empty() && name == argument ? 2 : 1;
    }
  }
  return 0;
}

}  // namespace

size_t count_leading_options(const Syntax& syntax, std::span<const std::string> arguments) {
  size_t count = 0;
  while (count < arguments.size()) {
    const size_t length = count_option_arguments(syntax, arguments[count]);
    if (length == 0) break;
    count += length;
  }
  return std::min(count, arguments.size());
}

std::vector<std::string> parse_arguments(const Syntax& syntax, std::span<const std::string> arguments) {
  CLI::App parser;
  parser.set_help_flag();
  // Operands come as extras, since CLI11 would split a positional named "[a,b]".
  parser.allow_extras();
  for (const OptionGroup& group : syntax.groups) {
    for (const Option& option : group.options) declare(parser, option);
  }
  // CLI11 would take `--output= a.jpg` for `--output a.jpg`, and `-cascade` for `-c ascade`.
  for (const std::string& word : std::span(arguments.begin(), std::ranges::find(arguments, "--"))) {
    if (word.starts_with("--") && word.find('=') == word.size() - 1)
      fail(ErrorCode::bad_argument, "{} needs a value after the =", word);
    if (word.size() > 2 && word.starts_with('-') && parser.get_option_no_throw("-" + word))
      refuse_unknown(word, syntax);
  }
  try {
    parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Error& error) {
    fail(ErrorCode::bad_argument, "{}", error.what());
  }

  std::vector<std::string> operands = parser.remaining();
  const auto mark = std::ranges::find(operands, "--");
  for (const std::string& word : std::span(operands.begin(), mark)) {
    if (word.size() > 1 && word.starts_with('-')) refuse_unknown(word, syntax);
  }
  if (mark != operands.end()) operands.erase(mark);
  return operands;
}

}  // namespace detect::app

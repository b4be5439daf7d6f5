#include "app/commands/help.hpp"

#include <array>
#include <format>
#include <utility>

#include "app/cli/values.hpp"

namespace detect::app {
namespace {

constexpr size_t kWidth = 100;
constexpr size_t kColumn = 30;

/// `text` wrapped into the columns from `indent` on, beside `term` where that leaves room.
std::string paragraph(std::string term, std::string_view text, size_t indent) {
  std::string lines;
  std::string line = std::move(term);
  const auto end_line = [&] { lines += std::exchange(line, "") + "\n"; };
  if (!line.empty() && line.size() + 2 > indent) end_line();
  for (const std::string_view word : split(text, " ")) {
    if (line.size() > indent && line.size() + 1 + word.size() > kWidth) end_line();
    line.resize(line.size() > indent ? line.size() + 1 : indent, ' ');
    line += word;
  }
  return lines + line + "\n";
}

}  // namespace

std::string spelling_of(const Option& option) {
  return std::format("{}{}{}", joined(split(option.names, ","), ", "), option.value.empty() ? "" : " ",
                     option.value);
}

std::span<const std::string_view> exit_code_meanings() {
  static constexpr std::array<std::string_view, 4> kMeanings = {
      "Every input was processed, whether or not anything was found. With --quiet: something was found.",
      "Only with --quiet: nothing was found, and nothing failed.",
      "Nothing ran: bad usage, a bad cascade, or the device asked for is missing.",
      "Some input failed (the others were processed), or output could not be written."};
  return kMeanings;
}

std::string help_text(const CommandEntry& command, const Syntax& syntax) {
  std::string text = std::format("Usage: {} {}\n\n{}", command.invocation(), syntax.operands,
                                 paragraph("", syntax.description, 0));
  if (!syntax.examples.empty()) text += "\nExamples:\n";
  for (const auto& [line, purpose] : syntax.examples) text += paragraph("  " + line, purpose, 56);
  for (const OptionGroup& group : syntax.groups) {
    text += std::format("\n{}:\n", group.title);
    for (const Option& option : group.options)
      text += paragraph("  " + spelling_of(option), option.help, kColumn);
  }
  if (!command.name.empty()) return text;

  text += "\nOther commands, as the first argument (each has its own --help):\n";
  for (const CommandEntry& other : commands().subspan(1))
    text += paragraph(std::format("  {}", other.name), other.summary, kColumn);
  text += "\nExit codes:\n";
  int code = 0;
  for (const std::string_view meaning : exit_code_meanings())
    text += paragraph(std::format("  {}", code++), meaning, 5);
  return text;
}

}  // namespace detect::app

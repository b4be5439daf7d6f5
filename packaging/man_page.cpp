#include <format>

#include "app/commands/help.hpp"
#include "core/base/text.hpp"
#include "core/model/catalog.hpp"
#include "packaging/describe.hpp"

namespace detect {
namespace {

/// A line of text in which roff changes nothing, so that what is pasted from the page works.
std::string line(std::string_view text) {
  std::string roff = "\\&";
  for (const char letter : escaped(text, "\\-")) roff += letter == '\'' ? "\\(aq" : std::string(1, letter);
  return roff + "\n";
}

std::string item(std::string_view term, std::string_view text) {
  return ".TP\n.B\n" + line(term) + line(text);
}

std::string items(const std::vector<app::Option>& options) {
  std::string text;
  for (const app::Option& option : options) text += item(app::spelling_of(option), option.help);
  return text;
}

std::string synopsis() {
  std::string text = ".SH SYNOPSIS\n.nf\n";
  for (const app::CommandEntry& entry : app::commands())
    text += line(entry.invocation() + " " + syntax_of(entry).operands);
  return text + ".fi\n";
}

std::string other_commands() {
  std::string text =
      ".SH COMMANDS\nA command is the first argument. Only train and evaluate may also follow options of "
      "theirs.\n";
  for (const app::CommandEntry& entry : app::commands().subspan(1)) {
    const app::Syntax syntax = entry.make()->syntax();
    text += std::format(".SS {}\n{}", entry.invocation(), line(syntax.description));
    for (const app::OptionGroup& group : syntax.groups) text += items(group.options);
  }
  return text;
}

}  // namespace

std::string man_sections() {
  const app::Syntax syntax = syntax_of(app::commands().front());
  std::string text = ".TH DETECT 1 \"\" \"detect " DETECT_VERSION "\"\n.nh\n.ad l\n";
  text += std::format(".SH NAME\ndetect \\- {}\n{}", app::commands().front().summary, synopsis());
  text += ".SH DESCRIPTION\n" + line(syntax.description) + ".SH OPTIONS\n";
  for (const app::OptionGroup& group : syntax.groups)
    text += ".SS " + line(group.title) + items(group.options);
  text += other_commands() + ".SH MODELS\n";
  for (const model::BundledModel& cascade : model::get_bundled_models()) {
    const std::string other_name = cascade.is_from_opencv() ? std::format(", {}", cascade.file_stem()) : "";
    text += item(std::format("{}{}", cascade.name, other_name), cascade.description);
  }
  text += ".SH EXAMPLES\n";
  for (const app::CommandEntry& entry : app::commands()) {
    for (const auto& [command, purpose] : syntax_of(entry).examples) text += item(command, purpose);
  }
  text += ".SH EXIT STATUS\n";
  int code = 0;
  for (const std::string_view meaning : app::exit_code_meanings())
    text += item(std::to_string(code++), meaning);
  return text;
}

}  // namespace detect

#include <algorithm>
#include <format>

#include "app/cli/values.hpp"
#include "core/model/catalog.hpp"
#include "packaging/describe.hpp"

namespace detect {
namespace {

/// One word of the shell.
std::string word(std::string_view text) {
  return '"' + escaped(text, "\"$`\\") + '"';
}

/// A shell's `case` over the command, which sets `known` to what `entry_for` makes of each spelling.
std::string option_tables(std::string (*entry_for)(std::string_view name, const app::Option& option)) {
  const auto branch = [&](const app::CommandEntry& entry) {
    std::string text = std::format("  {}) known=(\n", entry.name.empty() ? "*" : entry.name);
    for (const app::OptionGroup& group : syntax_of(entry).groups) {
      for (const app::Option& option : group.options) {
        for (const std::string_view name : app::split(option.names, ","))
          text += "    " + entry_for(name, option) + "\n";
      }
    }
    return text + "  ) ;;\n";
  };
  std::string text = "case $command in\n";
  for (const app::CommandEntry& entry : app::commands().subspan(1)) text += branch(entry);
  return text + branch(app::commands().front()) + "esac\n";
}

std::string bash_entry(std::string_view name, const app::Option& option) {
  return std::format("[{}]={}", name, word(option.value));
}

std::string zsh_action(std::string value) {
  if (value == "FILE") return "_files";
  if (value == "DIR") return "_files -/";
  if (value == "CASCADE") return "->cascade";
  if (value.find('|') == std::string::npos) return " ";
  std::ranges::replace(value, '|', ' ');
  return "(" + escaped(value, ":") + ")";
}

std::string zsh_entry(std::string_view name, const app::Option& option) {
  const std::string help = "[" + escaped(option.help, "[]:\\") + "]";
  if (option.value.empty()) return word(std::format("{}{}", name, help));
  return word(std::format("*{}{}{}:{}:{}", name, name.starts_with("--") ? "=" : "+", help,
                          escaped(option.value, ":"), zsh_action(option.value)));
}

}  // namespace

std::string bash_tables() {
  std::string text = "commands=(";
  for (const app::CommandEntry& entry : app::commands().subspan(1)) text += std::format(" {}", entry.name);
  text += " )\ncascades=(";
  for (const model::BundledModel& cascade : model::get_bundled_models())
    text += std::format(" {}", cascade.name);
  return text + " )\n" + option_tables(bash_entry);
}

std::string zsh_tables() {
  std::string text = "subcommands=(\n";
  for (const app::CommandEntry& entry : app::commands().subspan(1))
    text += std::format("  {}\n", word(std::format("{}:{}", entry.name, entry.summary)));
  text += ")\ncascades=(\n";
  for (const model::BundledModel& cascade : model::get_bundled_models())
    text += std::format("  {}\n", word(std::format("{}:{}", cascade.name, cascade.description)));
  return text + ")\n" + option_tables(zsh_entry);
}

}  // namespace detect

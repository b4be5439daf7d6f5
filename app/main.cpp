#include <algorithm>
#include <csignal>
#include <filesystem>
#include <format>

#include "app/commands/help.hpp"
#include "core/base/error.hpp"
#include "core/base/suggest.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::app {
namespace {

/// A mistyped command is taken for an input, and the error that follows would not explain that.
void suggest_command(const std::string& word, Console& console) {
  std::error_code ignored;
  if (word.find_first_of("-./") != std::string::npos || std::filesystem::exists(word, ignored)) return;
  std::vector<std::string> names;
  for (const CommandEntry& entry : commands().subspan(1)) names.emplace_back(entry.name);
  if (const std::string meant = closest_name(word, names); !meant.empty())
    console.say(std::format("there is no file or command '{}'; did you mean 'detect {}'?", word, meant));
}

ExitCode run(std::vector<std::string> arguments, Console& console) {
  const CommandEntry& entry = extract_command(arguments);
  if (entry.name.empty() && !arguments.empty()) suggest_command(arguments[0], console);
  const std::unique_ptr<Command> command = entry.make();

  AboutOptions about;
  Syntax syntax = command->syntax();
  syntax.groups.push_back(about.group());
  const std::vector<std::string> operands = parse_arguments(syntax, arguments);
  if (!about.help && !about.version) return command->run(operands, console);
  print(about.help ? help_text(entry, syntax) : "detect " DETECT_VERSION "\n");
  return kSuccess;
}

ExitCode exit_code_of(ErrorCode code) {
  const bool nothing_ran =
      code == ErrorCode::bad_argument || code == ErrorCode::bad_cascade || code == ErrorCode::no_device;
  return nothing_ran ? kNothingRan : kSomethingFailed;
}

}  // namespace
}  // namespace detect::app

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_DFL);  // `| head -1` ends us quietly, even if our parent ignores the signal.
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is a write error like any other.
  detect::app::Console console;
  try {
    return detect::app::run(std::vector<std::string>(argv + std::min(argc, 1), argv + argc), console);
  } catch (const detect::io::ListedError& error) {
    for (const std::string& line : error.lines()) console.say(line);
    console.say(error.what());
    return detect::app::exit_code_of(error.code());
  } catch (const detect::Error& error) {
    console.say(error.what());
    return detect::app::exit_code_of(error.code());
  } catch (const std::bad_alloc&) {
    console.say("out of memory");
  } catch (const std::exception& error) {
    console.say(error.what());
  }
  return detect::app::kSomethingFailed;
}

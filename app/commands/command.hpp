#pragma once

#include <memory>

#include "app/cli/console.hpp"
#include "app/cli/syntax.hpp"

namespace detect::app {

class Command {
 public:
  virtual ~Command() = default;

  /// Its options' setters write into this command.
  virtual Syntax syntax() = 0;
  virtual ExitCode run(const std::vector<std::string>& operands, Console& console) = 0;
};

struct CommandEntry {
  std::string_view name;  ///< Empty for detection, which needs none.
  std::string_view summary;
  std::unique_ptr<Command> (*make)();
  bool may_follow_options = false;  ///< Even if a file has its name.

  std::string invocation() const { return name.empty() ? "detect" : "detect " + std::string(name); }
};

/// Detection comes first.
std::span<const CommandEntry> commands();

/// The command that `arguments` select. Its name is removed from them.
const CommandEntry& extract_command(std::vector<std::string>& arguments);

/// The options that every command has.
struct AboutOptions {
  bool help = false;
  bool version = false;

  OptionGroup group();
};

std::unique_ptr<Command> make_detect_command();
std::unique_ptr<Command> make_evaluate_command();
std::unique_ptr<Command> make_train_command();
std::unique_ptr<Command> make_devices_command();
std::unique_ptr<Command> make_cascades_command();
std::unique_ptr<Command> make_pyramid_command();
std::unique_ptr<Command> make_resize_command();
std::unique_ptr<Command> make_filter_command();
std::unique_ptr<Command> make_corners_command();

}  // namespace detect::app

#include "app/commands/command.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/base/error.hpp"

namespace detect::app {
namespace {

size_t count_command_options(const CommandEntry& entry, std::span<const std::string> arguments) {
  AboutOptions about;
  Syntax syntax = entry.make()->syntax();  // Its setters are not called.
  syntax.groups.push_back(about.group());
  return count_leading_options(syntax, arguments);
}

}  // namespace

std::span<const CommandEntry> commands() {
  static constexpr std::array kCommands = {
      CommandEntry{"", "find faces and other objects in images", make_detect_command},
      CommandEntry{"evaluate", "measure a detector on labelled images", make_evaluate_command, true},
      CommandEntry{"train", "make a cascade for your own object", make_train_command, true},
      CommandEntry{"devices", "list what --device can choose", make_devices_command},
      CommandEntry{"cascades", "list the bundled cascades", make_cascades_command},
      CommandEntry{"models", "the same as cascades", make_cascades_command},
      CommandEntry{"pyramid", "write the levels of a Gaussian pyramid", make_pyramid_command},
      CommandEntry{"resize", "scale an image", make_resize_command},
      CommandEntry{"filter", "filter an image with kernels", make_filter_command},
      CommandEntry{"corners", "find Harris corners", make_corners_command},
  };
  return kCommands;
}

const CommandEntry& extract_command(std::vector<std::string>& arguments) {
  for (const CommandEntry& entry : commands().subspan(1)) {
    if (!std::ranges::contains(arguments, entry.name)) continue;
    std::error_code ignored;
    const bool names_file = std::filesystem::exists(entry.name, ignored);
    const size_t index =
        entry.may_follow_options || !names_file ? count_command_options(entry, arguments) : 0;
    const auto is_name_at = [&](size_t i) { return i < arguments.size() && arguments[i] == entry.name; };
    if (is_name_at(index)) {
      arguments.erase(arguments.begin() + static_cast<ptrdiff_t>(index));
      return entry;
    }
    if (names_file || !is_name_at(count_command_options(commands().front(), arguments))) continue;
    fail(ErrorCode::bad_argument, "'{0}' has no option {1}; '{0} --help' lists its options",
         entry.invocation(), index < arguments.size() ? arguments[index] : arguments[0]);
  }
  return commands().front();
}

OptionGroup AboutOptions::group() {
  return {"About",
          {{"-h,--help", "", "Print this help.", turn_on(help)},
           {"--version", "", "Print the version.", turn_on(version)}}};
}

}  // namespace detect::app

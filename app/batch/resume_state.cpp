#include "app/batch/resume_state.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/base/error.hpp"
#include "core/io/files/file_writer.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::app {
namespace {

constexpr int kStateVersion = 1;

Settings to_valid_utf8(Settings settings) {
  for (auto& [name, value] : settings) value = io::valid_utf8(value);
  return settings;
}

std::string describe_setting(const Settings& settings, const std::string& name) {
  return settings.contains(name) ? settings.at(name) : "the default";
}

}  // namespace

std::string ResumeState::get_path(const std::string& output) {
  return io::fitted_name(output, ".resume");
}

Settings ResumeState::read_settings(const std::string& output) {
  return try_read(output).value_or(ResumeState()).settings;
}

std::optional<ResumeState> ResumeState::try_read(const std::string& output) {
  try {
    const std::string path = get_path(output);
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return std::nullopt;
    return parse(read_file(path).value_or(""));
  } catch (const Error&) {
    return std::nullopt;  // Resuming will say what is wrong.
  }
}

ResumeState ResumeState::parse(std::string_view text) {
  ResumeState state;
  try {
    std::istringstream lines{std::string(text)};
    nlohmann::json stored;
    lines >> stored;
    state.videos = parse_video_statuses(lines);
    check_argument(stored.at("version") == kStateVersion, "its state file is from another release of detect");
    stored.at("settings").get_to(state.settings);
    if (stored.contains("since")) state.since = stored.at("since").get_ref<const uint64_t&>();
  } catch (const nlohmann::json::exception&) {
    fail(ErrorCode::bad_argument, "its state file is damaged");
  }
  return state;
}

std::string ResumeState::text() const {
  nlohmann::json stored = {{"version", kStateVersion}, {"settings", to_valid_utf8(settings)}};
  if (since) stored["since"] = *since;
  std::string text = stored.dump(2) + "\n";
  for (const auto& [file, status] : videos) text += format_video_status(file, status);
  return text;
}

void ResumeState::check_settings(const Settings& requested) const {
  const Settings now = to_valid_utf8(requested);
  Settings all = settings;
  all.insert(now.begin(), now.end());
  const auto compare = [&](const std::string& name) {
    check_argument(describe_setting(settings, name) == describe_setting(now, name),
                   "it was made with other options: --{} was {}, and is now {}", name,
                   describe_setting(settings, name), describe_setting(now, name));
  };
  compare("pyramid");  // It selects the default model, so its difference is the cause.
  for (const auto& [name, value] : all) compare(name);
}

}  // namespace detect::app

#include "app/batch/resume_migration.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <format>

#include "core/base/hash.hpp"
#include "core/io/image/decode.hpp"
#include "core/model/catalog.hpp"

namespace detect::app {

void migrate_state(ResumeState& state, const std::string& state_path) {
  if (state.since) return;
  std::error_code ignored;
  const auto modified =
      std::chrono::file_clock::to_sys(std::filesystem::last_write_time(state_path, ignored));
  state.since = std::chrono::nanoseconds(modified.time_since_epoch()).count();
  state.may_have_unmarked_images = true;
}

std::optional<std::string> find_default_model(const Settings& settings) {
  const auto setting = settings.find("cascade");
  if (setting == settings.end()) return std::nullopt;
  for (const model::BundledModel& entry : model::get_bundled_models()) {
    // Every default model, past or present, has this label.
    if (entry.get_label(entry.name) != "face") continue;
    if (setting->second.ends_with(std::format("({})", hash_text(entry.content()))))
      return std::string(entry.name);
  }
  return std::nullopt;
}

bool has_first_release_state(const std::string& output) {
  const std::optional<ResumeState> state = ResumeState::try_read(output);
  return state && !state->since;
}

bool matches_unmarked_output(const std::string& path, const std::string& bytes) {
  try {
    io::InputStream stream = io::InputStream::from_memory(bytes);
    const io::DecodedImage expected =
        io::decode_picture(stream, {.keep_color = true, .max_pixels = INT64_MAX});
    const io::DecodedImage existing = io::decode_picture(
        path, {.keep_color = true, .max_pixels = expected.gray.size().area(), .keep_metadata = true});
    const auto& [exif, xmp, iptc, resolution] = existing.metadata;
    const auto is_near = [](int left, int right) { return std::abs(left - right) <= 1; };
    return existing.color.size() == expected.color.size() &&
           std::ranges::equal(existing.color.samples(), expected.color.samples(), is_near) && exif.empty() &&
           xmp.empty() && iptc.empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace detect::app

#include "app/options/search_options.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <ranges>

#include "app/cli/values.hpp"
#include "core/base/hash.hpp"
#include "core/model/catalog.hpp"
#include "engine/option_table.hpp"

namespace detect::app {
namespace {

// Parses the argument of a flag into a member of `engine::DetectionOptions`.

void parse_value(const std::string& /*text*/, bool& flag) {
  flag = true;
}

void parse_value(const std::string& text, int64_t& limit) {
  limit = to_int(text, 1);
}

void parse_value(const std::string& text, std::optional<int>& count) {
  count = to_int(text, 0);
}

void parse_value(const std::string& text, std::optional<double>& number) {
  number = to_real(text);
}

void parse_value(const std::string& text, std::vector<double>& angles) {
  check_argument(!text.empty(), "expected degrees, such as -30,30");
  for (const std::string_view angle : split(text, ",")) angles.push_back(to_real(angle));
}

void parse_value(const std::string& text, engine::SizeLimit& limit) {
  limit = to_size_limit(text);
}

void parse_value(const std::string& text, std::optional<Rect>& region) {
  region = to_rect(text);
}

void parse_value(const std::string& text, search::Pyramid& pyramid) {
  const auto* const name = std::ranges::find(engine::kPyramidNames, lower_case(text));
  check_argument(name != engine::kPyramidNames.end(), "expected one of gaussian, linear, none, not '{}'",
                 text);
  pyramid = static_cast<search::Pyramid>(name - engine::kPyramidNames.begin());
}

/// Whether `loaded` is one of OpenCV's cascades for human faces.
bool is_stock_face_cascade(const model::LoadedModel& loaded) {
  return std::ranges::any_of(model::get_bundled_models(), [&](const model::BundledModel& entry) {
    return entry.is_from_opencv() && entry.description.starts_with("faces") &&
           hash_text(entry.content()) == loaded.hash;
  });
}

void add_table_options(engine::OptionSpec::Group group, engine::DetectionOptions& target,
                       std::vector<Option>& options) {
  for (const engine::OptionSpec& spec : engine::get_option_table()) {
    if (spec.group != group) continue;
    const auto set = [&spec, &target](const std::string& text) {
      if (const size_t separator = text.rfind('='); spec.by_label && separator != std::string::npos) {
        (target.*spec.by_label)[text.substr(0, separator)] = to_real(text.substr(separator + 1));
      } else {
        std::visit([&](auto member) { parse_value(text, target.*member); }, spec.member);
      }
    };
    options.push_back(
        {std::format("--{}", spec.name), std::string(spec.value_name), std::string(spec.help), set});
  }
}

}  // namespace

OptionGroup SearchOptions::search_group() {
  OptionGroup group = {
      "Search",
      {{"-c,--cascade,-m,--model", "CASCADE",
        "A .safetensors or XML file, or a name that 'detect models' lists (default face_cnn). Repeat it to "
        "find several kinds of object.",
        [this](const auto& value) {
          if (!std::ranges::contains(cascades, value)) cascades.push_back(to_path(value));
        }},
       {"--find", "OBJECT,...",
        std::format("Use the best bundled model for each of these: {}.", model::list_objects()),
        [this](const auto& value) {
          check_argument(!value.empty(), "expected one or more of: {}", model::list_objects());
          for (const std::string_view object : split(value, ", ")) {
            if (!object.empty()) model::add_object_model(object, object_models);
          }
        }},
       {"--label", "NAME",
        "The label of a model's boxes; once for each model, in order. Models with one label are pooled.",
        [this](const auto& value) {
          check_argument(!value.empty(), "expected a name");
          labels.push_back(value);
        }}}};
  add_table_options(engine::OptionSpec::Group::search, find, group.options);
  return group;
}

OptionGroup SearchOptions::passes_group() {
  OptionGroup group = {"More passes, and selection",
                       {{"--inside", "CASCADE", "Search only within what this model finds, and report both.",
                         [this](const auto& value) { enclosing = to_path(value); }}}};
  add_table_options(engine::OptionSpec::Group::passes, find, group.options);
  return group;
}

bool SearchOptions::is_set() const {
  return names_model() || !labels.empty() || !enclosing.empty() ||
         !engine::serialize_options(find, false).empty();
}

engine::DetectorConfig SearchOptions::load_config(Settings& settings, Console& console) const {
  const auto record = [&](model::LoadedModel loaded, const char* option) {
    settings[option] +=
        std::format("{}{} ({})", settings[option].empty() ? "" : ", ", loaded.label, loaded.hash);
    return loaded;
  };
  const auto load = [&](const std::string& name, const std::string& label, const char* option) {
    model::LoadedModel loaded = model::load_model(name);
    if (!loaded.notice.empty()) console.say(loaded.notice);
    if (!label.empty()) loaded.label = label;
    return record(std::move(loaded), option);
  };
  const std::vector<std::string> names =
      names_model() ? cascades : std::vector{std::string(engine::get_default_model_name(find.pyramid))};
  check_argument(labels.empty() || labels.size() == names.size(),
                 "--label is given {}{}, but must be given once for each cascade: {}", labels.size(),
                 labels.size() == 1 ? " time" : " times", joined(names, ", "));
  std::vector<model::LoadedModel> requested;
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string label =
        requested.emplace_back(load(names[i], labels.empty() ? "" : labels[i], "cascade")).label;
    if (labels.empty() && !label.empty() &&
        std::ranges::count(requested, label, &model::LoadedModel::label) == 2) {
      console.say(std::format(
          "several cascades have the label '{}', so their candidates are pooled; --label keeps them apart",
          label));
    }
  }
  for (const std::string& name : object_models) {
    // A file of this name in the working directory must not replace the bundled model.
    model::LoadedModel loaded = model::load_bundled(name);
    if (!std::ranges::contains(requested, loaded.hash, &model::LoadedModel::hash))
      requested.push_back(record(std::move(loaded), "cascade"));
  }
  if (find.prefer_recall && object_models.empty() && std::ranges::any_of(requested, is_stock_face_cascade))
    console.say("OpenCV's face cascades miss many faces; --find face hides more");
  const model::LoadedModel outer = enclosing.empty() ? model::LoadedModel{} : load(enclosing, "", "inside");
  engine::DetectorConfig config =
      engine::DetectorConfig::make(requested, enclosing.empty() ? nullptr : &outer, find);
  settings.merge(engine::serialize_options(find, config.has_network()));
  return config;
}

std::vector<std::string> SearchOptions::files() const {
  std::vector<std::string> all = cascades;
  if (!enclosing.empty()) all.push_back(enclosing);
  return all;
}

engine::Detector open_detector(engine::DetectorConfig config, const engine::DetectionOptions& find,
                               engine::DeviceOptions device, bool verbose, ThreadPool& pool,
                               Console& console) {
  device.log.warn = [&console](const std::string& message) { console.say(message); };
  if (verbose) device.log.explain = device.log.warn;
  try {
    return {std::move(config), find, device, pool};
  } catch (const Error& error) {
    if (error.code() != ErrorCode::device_failed) throw;
    fail(ErrorCode::no_device, "{}", error.what());  // Nothing has run.
  }
}

ExitCode leave(const engine::Detector& detector, ExitCode code) {
  if (detector.holds_gpu()) std::_Exit(code);
  return code;
}

}  // namespace detect::app

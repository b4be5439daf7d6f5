#include "core/train/progress/checkpoint.hpp"

#include <format>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/cascade/parse.hpp"
#include "core/model/xml_format.hpp"

namespace detect::train {
namespace {

constexpr std::string_view kCheckpointSignature = "detect train state ";
constexpr int kCheckpointVersion = 1;
constexpr size_t kChecksumBytes = 9;

void check_intact(bool is_intact) {
  check_argument(is_intact, "it is damaged");
}

/// Returns the prefix of `rest` before `end`, and consumes it and the delimiter.
std::string_view take_until(char end, std::string_view& rest) {
  const size_t length = rest.find(end);
  check_intact(length != std::string_view::npos);
  const std::string_view taken = rest.substr(0, length);
  rest.remove_prefix(length + 1);
  return taken;
}

template <class Number>
Number parse_bounded(std::string_view text, Number min, Number max) {
  const std::optional<Number> number = parse_number<Number>(text);
  check_intact(number && *number >= min && *number <= max);
  return number.value_or(min);
}

/// A field is a line with a name and a length, followed by that many bytes and a newline.
using Fields = std::map<std::string_view, std::string_view>;

Fields parse_fields(std::string_view rest) {
  Fields fields;
  while (!rest.empty()) {
    const std::string_view name = take_until(' ', rest);
    const std::string_view length_text = take_until('\n', rest);
    const auto length = parse_bounded<size_t>(length_text, 0, rest.size());
    check_intact(fields.size() < 100 && fields.emplace(name, rest.substr(0, length)).second);
    rest.remove_prefix(length);
    check_intact(take_until('\n', rest).empty());
  }
  return fields;
}

State parse_state(Fields& fields) {
  State state;
  try {
    state.model = model::parse_xml(fields["cascade"]);
  } catch (const Error&) {
    check_intact(false);
  }
  const std::string_view pixels = fields["backgrounds"];
  check_intact(!state.model.cascade().has_tilted() &&
               pixels.size() % state.model.cascade().window.area() == 0);

  constexpr int64_t kMaxCounter = int64_t{1} << 60;
  state.mining = {
      .negatives = {state.model.cascade().window, {pixels.begin(), pixels.end()}},
      .view_count = parse_bounded<uint64_t>(fields["views"], 0, kMaxCounter),
      .total_cost = parse_bounded<int64_t>(fields["spent"], 0, kMaxCounter),
      .false_positive_rate = parse_bounded(fields["false-rate"], std::numeric_limits<double>::min(), 1.0),
      .hardest_image_index = parse_bounded<size_t>(fields["worst-photo"], 0, kMaxCounter)};
  state.positive_pass_rate = parse_bounded(fields["examples-left"], 0.0, 1.0);
  if (fields.contains("ending"))
    state.stop_reason = static_cast<StopReason>(
        parse_bounded(fields["ending"], 0, static_cast<int>(StopReason::no_progress)));
  state.verified_stage_count = parse_bounded(fields["verifier-stages"], 0, cascade::kMaxStageCount);
  state.verifier_view_count = parse_bounded<uint64_t>(fields["verifier-views"], 0, kMaxCounter);
  return state;
}

}  // namespace

bool Checkpoint::has_signature(std::string_view first_bytes) {
  return first_bytes.starts_with(kCheckpointSignature);
}

Checkpoint Checkpoint::parse(std::string_view bytes) {
  check_argument(has_signature(bytes), "it is not the state of a training");
  std::string_view rest = bytes.substr(kCheckpointSignature.size());
  const int version = parse_bounded(take_until('\n', rest), 1, std::numeric_limits<int>::max());
  check_argument(version <= kCheckpointVersion, "a newer release of detect wrote it");
  check_intact(rest.size() >= kChecksumBytes &&
               bytes.ends_with(hash_text(bytes.substr(0, bytes.size() - kChecksumBytes)) + "\n"));
  rest.remove_suffix(kChecksumBytes);

  Fields fields = parse_fields(rest);
  Checkpoint checkpoint = {.dataset_checksum = std::string(fields["pictures"]),
                           .replaced_checksum = std::string(fields["replaces"])};
  for (const auto& [name, value] : fields) {
    if (name.starts_with("--")) checkpoint.settings.emplace(name.substr(2), value);
  }
  if (fields.contains("cascade")) checkpoint.state = parse_state(fields);
  checkpoint.is_complete = fields.contains("complete");
  checkpoint.dense_state = fields["dense"];
  checkpoint.model_checksum = fields["model"];
  check_intact(!checkpoint.is_complete || !checkpoint.model_checksum.empty() ||
               (checkpoint.state && checkpoint.state->stop_reason));
  return checkpoint;
}

std::string Checkpoint::bytes() const {
  std::string file = std::format("{}{}\n", kCheckpointSignature, kCheckpointVersion);
  const auto add = [&](std::string_view name, std::string_view value) {
    file.append(std::format("{} {}\n", name, value.size())).append(value).append("\n");
  };
  const auto add_number = [&](std::string_view name, auto number) {
    if constexpr (std::floating_point<decltype(number)>) {
      add(name, std::format("{:.17g}", number));
    } else {
      add(name, std::to_string(number));
    }
  };
  for (const auto& [name, value] : settings) add("--" + name, value);
  add("pictures", dataset_checksum);
  add("replaces", replaced_checksum);
  if (is_complete) add("complete", "");
  if (!dense_state.empty()) add("dense", dense_state);
  if (!model_checksum.empty()) add("model", model_checksum);
  if (state) {
    const MiningState& mining = state->mining;
    add_number("views", mining.view_count);
    add_number("spent", mining.total_cost);
    add_number("false-rate", mining.false_positive_rate);
    add_number("worst-photo", mining.hardest_image_index);
    add_number("examples-left", state->positive_pass_rate);
    if (state->stop_reason) add_number("ending", static_cast<int>(*state->stop_reason));
    add_number("verifier-stages", state->verified_stage_count);
    add_number("verifier-views", state->verifier_view_count);
    add("cascade", model::serialize_xml(state->model));
    add("backgrounds",
        {reinterpret_cast<const char*>(mining.negatives.pixels.data()), mining.negatives.pixels.size()});
  }
  file += hash_text(file) + "\n";
  return file;
}

}  // namespace detect::train

#include "engine/detector_config.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "core/base/error.hpp"
#include "core/model/catalog.hpp"
#include "core/model/verifier.hpp"

namespace detect::engine {
namespace {

/// From above -180 up to 180.
double normalize_angle(double degrees) {
  const double angle = std::remainder(degrees, 360);
  return angle == -180 ? 180 : angle + 0.0;  // Adding zero turns -0 into 0.
}

/// A verifier replaces the later stages, but only on the pyramid that it was trained on.
model::Model adapt_cascade(model::Model model, search::Pyramid pyramid) {
  if (pyramid != search::Pyramid::gaussian) return model::Model::from_cascade(std::move(model.cascade()));
  if (model.verified_scan()) model.cascade().stages.resize(model.verified_scan()->stage_count);
  return model;
}

LabelGroup& get_or_add_group(std::vector<LabelGroup>& groups, const std::string& label) {
  const auto found = std::ranges::find(groups, label, &LabelGroup::label);
  LabelGroup& group = found == groups.end() ? groups.emplace_back(LabelGroup{label}) : *found;
  ++group.model_count;
  return group;
}

void add_pass(LabelGroup& group, const Pass& pass) {
  const auto same = std::ranges::find_if(group.passes, [&](const Pass& other) {
    return other.model_index == pass.model_index && other.angle == pass.angle &&
           other.dense_pass == pass.dense_pass;
  });
  if (same == group.passes.end()) {
    group.passes.push_back(pass);
  } else if (same->scales.stride > 1) {
    same->scales = {};  // An angle that the user names is searched at all scales.
  }
}

/// With `prefer_recall`, the odds of the model's default score are divided by `odds_ratio`.
void add_default_score(LabelGroup& group, const model::Model& model, double odds_ratio) {
  const double score = model.defaults.min_score.value();
  const double odds = score / (1 - score) / odds_ratio;
  group.min_score = std::min(group.min_score, score);
  group.recall_min_score = std::min(group.recall_min_score, odds / (1 + odds));
}

/// The passes of a dense model, with no model index or class index yet.
std::vector<Pass> list_dense_passes(const DetectionOptions& options) {
  std::vector<search::DensePass> variants(1);
  if (options.thorough)
    variants.insert(variants.end(), {{0.5}, {std::sqrt(0.5)}, {std::sqrt(2.0), true}, {2}});
  std::vector<double> angles = {0};
  std::ranges::transform(options.angles, std::back_inserter(angles), normalize_angle);

  std::vector<Pass> passes;
  for (const double angle : angles) {
    for (const search::DensePass variant : variants) {
      passes.push_back(
          {.angle = angle, .dense_pass = variant, .averaged_pass_count = options.thorough ? 3 : 1});
      if (options.mirror) passes.emplace_back(passes.back()).dense_pass.is_mirrored ^= true;
    }
  }
  if (!options.prefer_recall) return passes;
  // Most objects are upright, so a rotated pass needs stronger evidence, and omits the smallest sizes.
  for (const double angle : {90, 180, -90}) {
    if (!std::ranges::contains(angles, angle))
      passes.push_back({.angle = angle, .weight = 0.75, .dense_pass = {.zoom = 0.5}});
  }
  return passes;
}

class PassBuilder {
 public:
  PassBuilder(std::vector<model::Model>& models, const DetectionOptions& options)
      : models_(models), options_(options) {}

  void add_model(const model::LoadedModel& loaded, std::vector<LabelGroup>& groups) {
    if (loaded.model.dense()) return add_dense_model(loaded, groups);
    check_argument(
        options_.pyramid != search::Pyramid::none ||
            loaded.model.cascade().kind == cascade::FeatureKind::haar,
        "--pyramid none scales only Haar cascades, and the one for '{}' is an LBP cascade; use --pyramid "
        "gaussian or linear",
        loaded.label);
    LabelGroup& group = get_or_add_group(groups, loaded.label);
    const model::Model model = adapt_cascade(loaded.model, options_.pyramid);
    std::vector<int> variants = {store_model(model)};
    if (options_.mirror || options_.thorough) variants.push_back(store_model(model::mirror_model(model)));
    if (model.verified_scan()) {
      add_verified_passes(group, model, variants);
    } else {
      add_plain_passes(group, loaded.model, variants);
    }
    group.reports_angles |=
        std::ranges::any_of(group.passes, [](const Pass& pass) { return pass.angle != 0; });
  }

 private:
  /// `variants` are the indices of the model and, if it is searched, of its mirror image.
  void add_plain_passes(LabelGroup& group, const model::Model& model, std::span<const int> variants) {
    std::vector<double> angles = {0};
    double weight = 1;
    if (const model::Ensemble* ensemble = options_.thorough ? model::find_ensemble(model) : nullptr) {
      add_ensemble_passes(group, *ensemble, variants);
      weight = ensemble->other_angle_weight;
    } else {
      group.votes_per_neighbor += static_cast<double>(variants.size());
      if (options_.thorough) angles = {0, 15, -15};
    }
    angles.insert(angles.end(), options_.angles.begin(), options_.angles.end());
    for (const double angle : angles) {
      for (const int variant : variants) add_pass(group, {variant, normalize_angle(angle), weight});
    }
  }

  void add_ensemble_passes(LabelGroup& group, const model::Ensemble& ensemble,
                           std::span<const int> variants) {
    std::map<std::pair<std::string_view, bool>, int> indices = {{{ensemble.name, false}, variants[0]},
                                                                {{ensemble.name, true}, variants[1]}};
    for (const model::EnsemblePass& pass : ensemble.passes) {
      const std::pair key = {pass.name, pass.is_mirrored};
      if (!indices.contains(key)) {
        model::Model member = model::find_bundled(pass.name)->load();
        if (options_.pyramid == search::Pyramid::none && member.cascade().kind == cascade::FeatureKind::lbp)
          continue;
        indices[key] =
            store_model(pass.is_mirrored ? model::mirror_model(std::move(member)) : std::move(member));
      }
      group.passes.push_back(
          {indices[key], pass.angle, pass.weight, {pass.min_scale, pass.scale_stride, pass.scale_phase}});
    }
    group.votes_per_neighbor += ensemble.votes_per_neighbor;
    group.small_vote_weight = ensemble.small_vote_weight;
    group.margin = ensemble.margin;
    group.is_weighted = true;
  }

  void add_verified_passes(LabelGroup& group, const model::Model& model, std::span<const int> variants) {
    add_default_score(group, model, 2);
    const double own_factor = model.verified_scan().value().scale_factor;
    const double factor =
        options_.scale_factor.value_or(options_.thorough ? std::sqrt(own_factor) : own_factor);
    const search::ScaleSelection scales = {.min_scale = options_.thorough ? 1 / own_factor - 0.01 : 1,
                                           .factor = factor};
    const double weight = std::log(factor) / std::log(own_factor) / static_cast<double>(variants.size());
    for (const int variant : variants) {
      add_pass(group, {variant, 0, weight, scales});
      for (const double angle : options_.angles)
        add_pass(group, {variant, normalize_angle(angle), weight, scales});
    }
    if (!options_.thorough) return;
    add_pass(group, {variants[0], 30, weight, {.stride = 2, .factor = factor}});
    add_pass(group, {variants[1], -30, weight, {.stride = 2, .factor = factor}});
  }

  void add_dense_model(const model::LoadedModel& loaded, std::vector<LabelGroup>& groups) {
    const std::vector<std::string> labels = loaded.get_class_labels();
    check_argument(options_.pyramid == search::Pyramid::gaussian,
                   "the model for '{}' is a dense model, which needs --pyramid gaussian; omit --pyramid, or "
                   "name a cascade",
                   labels[0]);
    check_argument(labels.size() == 1 || loaded.label.empty(),
                   "the label '{}' is for a model of {} classes, whose boxes have the names of their "
                   "classes; omit the label",
                   loaded.label, labels.size());
    const int model_index = store_model(loaded.model);
    for (int class_index = 0; class_index < std::ssize(labels); ++class_index) {
      LabelGroup& group = get_or_add_group(groups, labels[class_index]);
      add_default_score(group, loaded.model, 1.3);
      group.reports_angles |=
          std::ranges::any_of(options_.angles, [](double angle) { return normalize_angle(angle) != 0; });
      for (Pass pass : list_dense_passes(options_)) {
        pass.model_index = model_index;
        pass.class_index = class_index;
        add_pass(group, pass);
      }
    }
  }

  int store_model(model::Model model) {
    models_.push_back(std::move(model));
    return static_cast<int>(models_.size()) - 1;
  }

  std::vector<model::Model>& models_;
  const DetectionOptions& options_;
};

model::LandmarkSchema collect_landmarks(const DetectorConfig& config) {
  model::LandmarkSchema schema;
  for (const std::vector<LabelGroup>* groups : {&config.enclosing_groups, &config.groups}) {
    for (const LabelGroup& group : *groups) {
      for (const Pass& pass : group.passes) {
        const model::KeypointSpec& spec = (*config.models)[pass.model_index].keypoints;
        if (spec.names.empty()) continue;
        check_argument(schema.by_label.try_emplace(group.label, spec).first->second == spec,
                       "the models with the label '{}' have different landmarks; give them different labels",
                       group.label);
      }
    }
  }
  check_argument(!schema.by_label.empty(),
                 "landmarks are requested, but no model has any; use face_cnn, or a dense model that was "
                 "trained on labels with keypoints");
  return schema;
}

}  // namespace

DetectorConfig DetectorConfig::make(std::span<const model::LoadedModel> requested,
                                    const model::LoadedModel* enclosing, const DetectionOptions& options) {
  options.validate();
  auto models = std::make_shared<std::vector<model::Model>>();
  DetectorConfig config{models};
  PassBuilder builder(*models, options);
  for (const model::LoadedModel& loaded : requested) builder.add_model(loaded, config.groups);
  if (enclosing) builder.add_model(*enclosing, config.enclosing_groups);

  if (options.landmarks) config.landmarks = collect_landmarks(config);
  const std::vector<std::string> labels = config.labels();
  for (const std::string& label : std::views::keys(options.min_score_by_label)) {
    check_argument(std::ranges::contains(labels, label),
                   "--min-score names the label '{}', which no model has; the labels are {}", label,
                   joined(labels, ", "));
  }
  return config;
}

std::vector<std::string> DetectorConfig::labels() const {
  std::vector<std::string> all;
  for (const std::vector<LabelGroup>* some : {&enclosing_groups, &groups}) {
    for (const LabelGroup& group : *some) {
      if (!std::ranges::contains(all, group.label)) all.push_back(group.label);
    }
  }
  return all;
}

std::map<std::string, double> DetectorConfig::get_confident_scores(const DetectionOptions& options) const {
  // A plain cascade has no default score. This is that of its weakest box with default options, rounded down.
  constexpr double kPlainMinScore = 0.44;
  std::map<std::string, double> scores;
  for (const std::vector<LabelGroup>* some : {&enclosing_groups, &groups}) {
    for (const LabelGroup& group : *some) {
      scores[group.label] = std::min(group.min_score < 1 ? group.min_score : kPlainMinScore,
                                     options.get_min_score(group.label).value_or(1));
    }
  }
  return scores;
}

bool DetectorConfig::has_network() const {
  return std::ranges::any_of(
      *models, [](const model::Model& model) { return model.dense() || model.verified_scan(); });
}

InputSpec DetectorConfig::input_spec() const {
  return std::ranges::contains(*models, InputSpec::luma_chroma, &model::Model::input) ? InputSpec::luma_chroma
                                                                                      : InputSpec::luma;
}

std::string_view get_default_model_name(search::Pyramid pyramid) {
  return pyramid == search::Pyramid::gaussian ? "face_cnn" : "face";
}

}  // namespace detect::engine

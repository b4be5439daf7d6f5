#include "core/model/catalog.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>
#include <vector>

#include "core/base/embedded.hpp"
#include "core/base/error.hpp"
#include "core/base/suggest.hpp"
#include "core/base/text.hpp"
#include "core/model/load.hpp"

namespace detect::model {

std::span<const EmbeddedFile> cascade_files();

namespace {

constexpr std::array<BundledModel, 24> kCatalog = {{
    {"face_cnn", "face_cnn.safetensors",
     "faces from any side, with landmarks; the default, and the most accurate", "face"},
    {"face_wild", "face_wild.xml", "faces from any side, by a cascade", "face"},
    {"face", "haarcascade_frontalface_alt.xml", "faces from the front; the best of OpenCV's"},
    {"face_alt2", "haarcascade_frontalface_alt2.xml", "faces from the front"},
    {"face_alt_tree", "haarcascade_frontalface_alt_tree.xml", "faces from the front; strict"},
    {"face_default", "haarcascade_frontalface_default.xml", "faces from the front; OpenCV's usual choice"},
    {"profile", "haarcascade_profileface.xml", "faces from one side"},
    {"eye", "haarcascade_eye.xml", "eyes"},
    {"eyeglasses", "haarcascade_eye_tree_eyeglasses.xml", "eyes, also behind glasses"},
    {"lefteye", "haarcascade_lefteye_2splits.xml", "left eyes"},
    {"righteye", "haarcascade_righteye_2splits.xml", "right eyes"},
    {"smile", "haarcascade_smile.xml", "smiles"},
    {"fullbody", "haarcascade_fullbody.xml", "standing people"},
    {"upperbody", "haarcascade_upperbody.xml", "heads and shoulders"},
    {"lowerbody", "haarcascade_lowerbody.xml", "legs"},
    {"cat", "haarcascade_frontalcatface.xml", "cats' faces"},
    {"cat_extended", "haarcascade_frontalcatface_extended.xml", "cats' faces"},
    {"plate", "haarcascade_russian_plate_number.xml", "Russian number plates"},
    {"plate_16stages", "haarcascade_licence_plate_rus_16stages.xml", "Russian number plates"},
    {"face_lbp", "lbpcascade_frontalface.xml", "faces from the front; the fastest"},
    {"face_lbp_improved", "lbpcascade_frontalface_improved.xml", "faces from the front, 45 pixels and up"},
    {"profile_lbp", "lbpcascade_profileface.xml", "faces from one side"},
    {"cat_lbp", "lbpcascade_frontalcatface.xml", "cats' faces"},
    {"silverware", "lbpcascade_silverware.xml", "upright cutlery"},
}};

/// The most accurate bundled model for a kind of object.
struct ObjectModel {
  std::string_view object;
  std::string_view model_name;
};

constexpr std::array<ObjectModel, 1> kObjectModels = {{{"face", "face_cnn"}}};

// Many different passes over half the scales find more than few over all. docs/results.md has the figures.
constexpr std::array<EnsemblePass, 13> kFacePasses = {{
    {"face", false, 0, 0.5, 0.8},
    {"face", true, 0, 1},
    {"face_alt2", false, 0, 1, 1, 2, 0},
    {"face_alt2", true, 0, 1, 1, 2, 1},
    {"face_alt2", false, 15, 1, 1, 2, 0},
    {"face_alt2", false, -15, 1, 1, 2, 0},
    {"face", false, 30, 1, 2, 2, 0},
    {"face", false, -30, 1, 2, 2, 0},
    {"profile", false, 0, 2, 2, 2, 0},
    {"profile", true, 0, 2, 2, 2, 0},
    {"profile", false, 15, 2, 2, 2, 1},
    {"profile", true, -15, 2, 2, 2, 1},
    {"face_lbp_improved", false, 0, 2},
}};

constexpr std::array<Ensemble, 1> kEnsembles = {{
    {.name = "face",
     .passes = kFacePasses,
     .votes_per_neighbor = 5,
     .small_vote_weight = 2.5,
     .margin = 1.0 / 16,
     .other_angle_weight = 1.5},
}};

std::array<std::string_view, 3> get_names(const BundledModel& bundled) {
  const size_t prefix_length = bundled.is_from_opencv() ? bundled.file_name.find('_') + 1 : 0;
  return {bundled.name, bundled.file_stem(), bundled.file_stem().substr(prefix_length)};
}

}  // namespace

std::string_view BundledModel::content() const {
  return embedded_content(cascade_files(), file_name);
}

Model BundledModel::load() const {
  return parse_model(content());
}

std::span<const BundledModel> get_bundled_models() {
  return kCatalog;
}

const BundledModel* find_bundled(std::string_view name) {
  const std::string requested = lower_case(name);
  for (const BundledModel& bundled : kCatalog) {
    if (std::ranges::contains(get_names(bundled), requested)) return &bundled;
  }
  return nullptr;
}

std::string list_objects() {
  return joined(kObjectModels | std::views::transform(&ObjectModel::object), ", ");
}

void add_object_model(std::string_view object, std::vector<std::string>& names) {
  const auto* entry = std::ranges::find(kObjectModels, lower_case(object), &ObjectModel::object);
  check_argument(entry != kObjectModels.end(),
                 "no bundled model finds '{}'; choose from: {}, or name a model with --model", object,
                 list_objects());
  if (!std::ranges::contains(names, entry->model_name)) names.emplace_back(entry->model_name);
}

std::string suggest_bundled(std::string_view name) {
  std::vector<std::string> names;
  for (const BundledModel& bundled : kCatalog) {
    for (const std::string_view known : get_names(bundled)) names.emplace_back(known);
  }
  return closest_name(name, names);
}

const Ensemble* find_ensemble(const Model& model) {
  for (const Ensemble& ensemble : kEnsembles) {
    if (find_bundled(ensemble.name)->load() == model) return &ensemble;
  }
  return nullptr;
}

}  // namespace detect::model

#include <algorithm>
#include <limits>

#include "core/model/safetensors.hpp"
#include "core/model/safetensors/graph_format.hpp"

namespace detect::model {
namespace {

constexpr int kDenseFormatVersion = 1;
constexpr const char* kVersionKey = "detect_version";

constexpr nn::TensorShape kMinProposerInput = {8, 8, 24};  ///< 32x32 pixels.
constexpr int64_t kMaxProposerMultiplyAdds = 20'000 * 32 * 32;
constexpr int64_t kMaxVerifierMultiplyAdds = 100'000'000;
constexpr int kMaxLogitThreshold = 4095;

std::vector<std::string> read_names(const JsonField& field, size_t min_count, size_t max_count) {
  std::vector<std::string> names;
  for (const JsonField& item : field.get_items(min_count, max_count)) {
    const std::string& name = item.get_string();
    if (name.empty() || name.size() > kMaxNameBytes || name.contains('\0'))
      item.reject("a name must have from 1 to {} bytes, and no NUL", kMaxNameBytes);
    if (std::ranges::contains(names, name)) item.reject("the name '{}' occurs twice", name);
    names.push_back(name);
  }
  return names;
}

KeypointSpec read_keypoints(const JsonField& field) {
  KeypointSpec keypoints = {read_names(field["names"], 0, kMaxKeypointCount)};
  const size_t count = keypoints.names.size();
  for (const JsonField& item : field["flip_indices"].get_items(count, count))
    keypoints.flip_indices.push_back(item.get_int(0, static_cast<int>(count) - 1));
  for (int k = 0; k < std::ssize(keypoints.flip_indices); ++k) {
    if (keypoints.flip_indices[keypoints.flip_indices[k]] != k)
      field["flip_indices"].reject("two flips must restore keypoint {}", k);
  }
  return keypoints;
}

DenseProposer read_proposer(const JsonField& field, const TensorReader& tensors, int class_count,
                            int keypoint_count) {
  const int min_size = field["min_size"].get_int(0, 1024);
  return {
      .graph = read_graph(field, "proposer", tensors,
                          {kMinProposerInput, true, kMaxProposerMultiplyAdds, class_count, keypoint_count}),
      .scale = field["scale"].get_real(1.0 / 64, 4),
      .level_ratio = field["level_ratio"].get_real(1.5, 16),
      .min_size = min_size,
      .max_size = field["max_size"].get_int(min_size + 1, 4096),
      .min_proposal_logit = field["min_proposal_logit"].get_int(-kMaxLogitThreshold, kMaxLogitThreshold),
      .min_verified_logit = field["min_verified_logit"].get_int(-kMaxLogitThreshold, kMaxLogitThreshold),
      .nms_iou_percent = field["nms_iou_percent"].get_int(20, 55)};
}

VerifierStage read_dense_verifier(const JsonField& field, const TensorReader& tensors, int class_count,
                                  int keypoint_count) {
  const PatchSpec patch = {field["patch_size"].get_int(16, 64), field["context"].get_int(16, 64),
                           PatchFormat::color_4x4};
  if (patch.size % 16 != 0) field["patch_size"].reject("it must be a multiple of 16, not {}", patch.size);
  return {patch,
          read_graph(field, "verifier", tensors,
                     {patch.tensor_shape(), false, kMaxVerifierMultiplyAdds, class_count, keypoint_count})};
}

}  // namespace

Model parse_safetensors(std::string_view content) {
  TensorReader file(content);
  if (!file.has_metadata(kVersionKey)) {
    fail(ErrorCode::bad_cascade,
         "its metadata has no key {}, so it holds another program's weights; use a file that 'detect train' "
         "wrote",
         kVersionKey);
  }
  const JsonField version_field = file.read_metadata(kVersionKey);
  if (const int version = version_field.get_int(1, std::numeric_limits<int>::max());
      version > kDenseFormatVersion)
    version_field.reject("the file has version {}, and only {} is supported; use a newer release of detect",
                         version, kDenseFormatVersion);

  Model model = {.input = InputSpec::luma_chroma,
                 .class_names = read_names(file.read_metadata("classes"), 1, kMaxClassCount),
                 .keypoints = read_keypoints(file.read_metadata("keypoints")),
                 .defaults = {file.read_metadata("defaults")["min_score"].get_real(0.001, 0.999)}};
  const auto class_count = static_cast<int>(model.class_names.size());
  const auto keypoint_count = static_cast<int>(model.keypoints.names.size());
  model.proposer = read_proposer(file.read_metadata("proposer"), file, class_count, keypoint_count);
  if (file.has_metadata("verifier"))
    model.verifier.push_back(
        read_dense_verifier(file.read_metadata("verifier"), file, class_count, keypoint_count));
  return model;
}

std::string serialize_safetensors(const Model& model) {
  TensorWriter file;
  file.add_metadata(kVersionKey, kDenseFormatVersion);
  file.add_metadata("classes", model.class_names);
  file.add_metadata("keypoints",
                    {{"names", model.keypoints.names}, {"flip_indices", model.keypoints.flip_indices}});
  file.add_metadata("defaults", {{"min_score", model.defaults.min_score.value()}});

  const auto& proposer = std::get<DenseProposer>(model.proposer);
  nlohmann::json json = write_graph(proposer.graph, "proposer", file);
  json["scale"] = proposer.scale;
  json["level_ratio"] = proposer.level_ratio;
  json["min_size"] = proposer.min_size;
  json["max_size"] = proposer.max_size;
  json["min_proposal_logit"] = proposer.min_proposal_logit;
  json["min_verified_logit"] = proposer.min_verified_logit;
  json["nms_iou_percent"] = proposer.nms_iou_percent;
  file.add_metadata("proposer", json);

  for (const VerifierStage& stage : model.verifier) {
    json = write_graph(stage.graph, "verifier", file);
    json["patch_size"] = stage.patch.size;
    json["context"] = stage.patch.context;
    file.add_metadata("verifier", json);
  }
  return file.serialize();
}

}  // namespace detect::model

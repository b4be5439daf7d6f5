#include "core/backends/cpu/nn/verifier_runner.hpp"

#include <atomic>
#include <ranges>

#include "core/backends/cpu/nn/network_executor.hpp"
#include "core/backends/cpu/pyramid/level_sampler.hpp"
#include "core/search/dense.hpp"
#include "core/search/patch.hpp"
#include "core/search/verify.hpp"

namespace detect::cpu {
namespace {

/// The patches of a batch share the loads of the weights, and their tensors should fit the L2 cache.
int choose_batch_size(const nn::Graph& graph, int group_size) {
  constexpr int64_t kMaxBatchBytes = 64 << 10;
  int64_t patch_bytes = 0;
  for (const nn::TensorShape& shape : nn::infer_shapes(graph)) patch_bytes += shape.element_count();
  return round_up(static_cast<int>(std::clamp<int64_t>(kMaxBatchBytes / patch_bytes, 1, 16)), group_size);
}

}  // namespace

/// One thread's memory.
class VerifierRunner::Workspace {
 public:
  explicit Workspace(const SimdKernels& kernels) : kernels_(kernels) {}

  void run_batch(const Stage& stage, const ActiveSearch& search, std::span<const FixedBox> boxes,
                 int32_t* outputs) {
    const nn::Graph& graph = stage.network.graph;
    const auto batch_size = static_cast<int>(boxes.size());
    const auto write_input = [&](const Rect& region, TensorBuffer& buffer) {
      const ptrdiff_t row_bytes = ptrdiff_t{graph.input.width} * graph.input.channel_count;
      input_.resize(graph.input.element_count());
      for (int item = 0; item < batch_size; ++item) {
        extract_input(stage.patch, search, boxes[item]);
        for (int y = 0; y < region.height; ++y)
          std::copy_n(&input_[y * row_bytes], region.width * graph.input.channel_count,
                      buffer.at(0, y, item));
      }
    };
    const auto read_tensor = [&](nn::TensorId tensor, const Rect&, const TensorBuffer& buffer) {
      for (int item = 0; tensor == std::ssize(graph.nodes) && item < batch_size; ++item)
        std::memcpy(outputs + item * stage.output_count, buffer.at(0, 0, item),
                    stage.output_count * sizeof(int32_t));
    };
    executor_.start(stage.network, graph.input.size(), whole(graph.input.size()), batch_size);
    executor_.advance(graph.input.height, std::ref(write_input), std::ref(read_tensor));
  }

 private:
  /// Sets `input_` to the input tensor of the patch around `box`.
  void extract_input(const model::PatchSpec& spec, const ActiveSearch& search, const FixedBox& box) {
    const auto resample = [&](int plane_index, ImageView source, const search::Level& level) {
      return samplers_[plane_index].resample(kernels_, source, level, whole(level.size));
    };
    switch (spec.format) {
      case model::PatchFormat::luma_2x2:
        search::compute_patch_taps(box, spec, search.plan.octaves, luma_);
        return search::normalize_patch(resample(0, search.pyramids.get_octave(luma_.octave).luma, luma_),
                                       input_.data());
      case model::PatchFormat::color_4x4:
        search::compute_color_patch_taps(box, spec, search.plan.octaves, luma_, chroma_);
        const InputImage& octave = search.pyramids.get_octave(luma_.octave);
        InputImage patch = resample(0, octave.luma, luma_);
        if (octave.has_chroma())
          patch = {patch.luma, resample(1, octave.cb, chroma_), resample(2, octave.cr, chroma_)};
        return search::normalize_color_patch(patch, input_.data());
    }
  }

  SimdKernels kernels_;
  NetworkExecutor executor_;
  std::array<LevelSampler, 3> samplers_;  ///< For luma, Cb and Cr.
  search::Level luma_;
  search::Level chroma_;
  std::vector<uint8_t> input_;
};

VerifierRunner::VerifierRunner(std::span<const model::Model> models, const SimdKernels& kernels,
                               const NetworkKernels& network_kernels, ThreadPool& pool)
    : models_(models), kernels_(kernels), pool_(pool) {
  for (const model::Model& model : models) {
    std::vector<Stage>& stages = stages_.emplace_back();
    for (const model::VerifierStage& stage : model.verifier) {
      stages.push_back({stage.patch, CompiledNetwork(stage.graph, network_kernels),
                        choose_batch_size(stage.graph, network_kernels.group_size),
                        nn::infer_shapes(stage.graph).back().channel_count});
    }
  }
}

VerifierRunner::~VerifierRunner() = default;

void VerifierRunner::run(ActiveSearch& search) {
  verify_windows(search);
  for (int index = 0; index < std::ssize(models_) && !search.plan.keeps_raw_proposals; ++index) {
    if (models_[index].dense() && !stages_[index].empty()) verify_dense_candidates(index, search);
  }
}

std::vector<int32_t> VerifierRunner::run_stage(const Stage& stage, const ActiveSearch& search,
                                               std::span<const FixedBox> boxes) {
  std::vector<int32_t> outputs(boxes.size() * stage.output_count);
  if (boxes.empty()) return outputs;
  const size_t batch_size = stage.batch_size;
  std::atomic<size_t> next_index = 0;
  pool_.share(divide_up(boxes.size(), batch_size), [&] {
    std::unique_ptr<Workspace> workspace = workspaces_.acquire(kernels_);
    for (size_t first = 0; (first = next_index.fetch_add(batch_size)) < boxes.size();) {
      workspace->run_batch(stage, search, boxes.subspan(first, std::min(batch_size, boxes.size() - first)),
                           &outputs[first * stage.output_count]);
    }
    workspaces_.release(std::move(workspace));
  });
  return outputs;
}

void VerifierRunner::verify_windows(ActiveSearch& search) {
  const auto forward = [&](int model_index, int stage_index, std::span<const search::Candidate> candidates) {
    std::vector<FixedBox> boxes(candidates.size());
    std::ranges::transform(candidates, boxes.begin(), &search::Candidate::box);
    const std::vector<int32_t> values = run_stage(stages_[model_index][stage_index], search, boxes);
    std::vector<search::VerifierOutputs> outputs(candidates.size());
    std::memcpy(outputs.data(), values.data(), values.size() * sizeof(int32_t));
    return outputs;
  };
  search::verify_windows(search.plan, models_, forward, search.result);
}

void VerifierRunner::verify_dense_candidates(int model_index, ActiveSearch& search) {
  std::vector<search::DenseCandidate*> candidates;
  std::vector<FixedBox> boxes;
  for (search::DenseCandidate& candidate : search.result.dense_candidates) {
    if (search.plan.dense_scans[candidate.window.scan].model_index != model_index ||
        candidate.logit < models_[model_index].dense()->min_verified_logit)
      continue;
    candidates.push_back(&candidate);
    boxes.push_back(candidate.box);
  }
  const Stage& stage = stages_[model_index][0];
  const std::vector<int32_t> values = run_stage(stage, search, boxes);
  for (const auto& [candidate, outputs] :
       std::views::zip(candidates, values | std::views::chunk(stage.output_count)))
    candidate->verifier_outputs.assign(outputs.begin(), outputs.end());
}

}  // namespace detect::cpu

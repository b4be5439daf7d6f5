// Training tasks and batches on generated images, with every kind of augmentation and label.
#pragma once

#include <cmath>
#include <random>

#include "core/train/dense/architecture.hpp"
#include "core/train/dense/shared/patch.h"

namespace detect::test {

namespace dense = train::dense;

inline dense::OptimizerState make_initial_state(const dense::TrainingTask& task) {
  const std::vector<float> zeros(task.layout.parameter_count());
  return {initialize_parameters(task.layout, task.loss, {.size = 1, .logit = -2}, 1), zeros, zeros};
}

inline dense::TrainingTask make_dense_task(const dense::Architecture& architecture, int crop_size,
                                           int batch_size) {
  const dense::LossConfig loss{.class_count = 2, .keypoint_count = 3, .keypoint_weight = 4};
  const nn::Graph graph = make_proposer_graph(architecture, loss);
  return {.layout = dense::NetworkLayout::from_graph(graph, {crop_size / 4, crop_size / 4}),
          .crop_size = crop_size,
          .batch_size = batch_size,
          .loss = loss,
          .heads = dense::make_head_configs(graph)};
}

/// The proposer's parameters are multiples of 1/128, so all back ends give it exactly the same outputs.
inline dense::TrainingTask make_verifier_task(dense::TrainingTask task, int width) {
  task.proposer = {task.layout, make_initial_state(task).parameters};
  for (float& parameter : task.proposer->parameters) parameter = std::round(parameter * 128) / 128;
  const nn::Graph graph = make_verifier_graph(width, task.loss);
  task.layout = dense::NetworkLayout::from_graph(graph, graph.input.size());
  return task;
}

/// Square images of `size` pixels, each a luma plane and then two chroma planes, which stand for all octaves.
class SyntheticImages {
 public:
  SyntheticImages(int image_count, int size)
      : image_count_(image_count), size_(size), pixels_(image_count * get_image_bytes()) {
    for (uint32_t i = 0; i < pixels_.size(); ++i)
      pixels_[i] = dense::hash_index(i / size / 8, i % size / 8) % 192 + dense::hash_index(0, i) % 32;
  }

  size_t get_image_bytes() const { return size_t{3} * size_ * size_ / 2; }
  const std::vector<uint8_t>& get_pixels() const { return pixels_; }

  /// Its crops take the images in turn.
  dense::Batch make_batch(const dense::TrainingTask& task, uint32_t seed) const {
    std::mt19937 random(seed);
    const auto draw = [&](float min, float max) {
      return min + (max - min) * static_cast<float>(random() % 1024) / 1024;
    };
    const auto crop_size = static_cast<float>(task.crop_size);
    dense::Batch batch;
    for (int i = 0; i < task.batch_size; ++i) {
      dense::Crop crop{
          .right = crop_size,
          .bottom = crop_size - 3,
          .blur_x = i % 4 == 1 ? 1.5F : 0,
          .gain = draw(0.7F, 1.2F),
          .tone_curve = draw(-0.3F, 0.3F),
          .chroma_gain = 0.5F,
          .noise_amplitude = i % 2 == 0 ? 3.0F : 0,
          .seed = static_cast<uint32_t>(random()),
          .first_object = static_cast<int>(batch.objects.size()),
          .object_count = 8,
          .occluder_count = i % 3 == 0 ? 1 : 0,
          .occluders = {{.from_crop = {0.125F, 0, -3, 0, 0.125F, -4}, .luma = 200, .cb = 100, .cr = 150}}};
      const float cos = draw(0.7F, 1.5F), sin = draw(-0.2F, 0.2F),
                  shift = draw(0, static_cast<float>(size_) / 4);
      const size_t offset = (seed * task.batch_size + i) % image_count_ * get_image_bytes();
      std::ranges::fill(crop.luma,
                        dense::PlaneView{offset, size_, size_, {cos, sin, shift, -sin, cos, shift}});
      std::ranges::fill(crop.chroma,
                        dense::PlaneView{offset + size_t{1} * size_ * size_,
                                         size_ / 2,
                                         size_ / 2,
                                         {cos / 2, sin / 2, shift / 2, -sin / 2, cos / 2, shift / 2}});
      batch.crops.push_back(crop);
      for (int k = 0; k < crop.object_count; ++k) {
        const float size = 8 * std::exp2(static_cast<float>(k) / 2);
        const dense::CenterBox box{draw(0, crop_size), draw(0, crop_size), size, size * draw(0.8F, 1.2F)};
        batch.objects.push_back({box, k == 1 ? -1 : k % 2, static_cast<int>(batch.keypoints.size())});
        for (int point = 0; point < task.loss.keypoint_count; ++point)
          batch.keypoints.push_back({box.x + draw(-0.4F, 0.4F) * size, box.y + draw(-0.4F, 0.4F) * size, 1});
      }
    }
    return batch;
  }

 private:
  size_t image_count_;
  int size_;
  std::vector<uint8_t> pixels_;
};

inline constexpr dense::StepRates kTestRates{.muon_rate = 0.01F,
                                             .adam_rate = 0.002F,
                                             .weight_decay = 0.01F,
                                             .first_moment_correction = 10,
                                             .second_moment_correction = 100};

/// The norm of the difference over that of `expected`. NaN fails every comparison.
inline double compute_relative_error(std::span<const float> actual, std::span<const float> expected) {
  double error = 0, norm = 1e-30;
  for (size_t i = 0; i < expected.size(); ++i) {
    error += std::pow(actual[i] - expected[i], 2);
    norm += std::pow(expected[i], 2);
  }
  return std::sqrt(error / norm);
}

}  // namespace detect::test

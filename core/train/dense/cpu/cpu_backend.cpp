#include "core/train/dense/cpu/cpu_backend.hpp"

#include <atomic>
#include <numeric>
#include <utility>

#include "core/train/dense/cpu/input.hpp"
#include "core/train/dense/cpu/optimizer.hpp"
#include "core/train/dense/shared/patch.h"
#include "core/train/dense/shared/update.h"

namespace detect::train::dense {
namespace {

/// The crops of a batch are dealt to this many partial sums at most, whatever the thread count.
constexpr size_t kMaxPartialSumCount = 32;

/// One thread's memory.
struct Worker {
  NetworkWorkspace network;
  std::optional<NetworkWorkspace> proposer;
};

struct PartialSum {
  TransposedParameters gradients;
  LossSum loss;
  std::vector<float> activation_maxima;
};

class CpuTrainer : public NetworkTrainer {
 public:
  CpuTrainer(const TrainingTask& task, const std::span<const uint8_t>& pixels, ThreadPool& pool)
      : task_(task),
        pixels_(pixels),
        pool_(pool),
        packed_(task.layout),
        gradients_(task.layout.parameter_count()) {
    while (partial_sums_.size() < std::min<size_t>(task.batch_size, kMaxPartialSumCount))
      partial_sums_.push_back({TransposedParameters(task.layout)});
    while (workers_.size() < std::min<size_t>(pool.size(), partial_sums_.size())) {
      workers_.push_back({NetworkWorkspace(task.layout)});
      if (task.proposer) workers_.back().proposer.emplace(task.proposer->layout);
    }
    if (!task.proposer) return;
    const auto& [layout, parameters] = *task.proposer;
    packed_proposer_.emplace(layout);
    for (size_t i = 0; i < layout.layers.size(); ++i)
      packed_proposer_->pack_layer(i, layout.layers[i], parameters, {});
  }

  void set_state(const OptimizerState& state) override { state_ = state; }
  OptimizerState get_state() override { return state_; }
  void enable_quantization(std::span<const float> weight_steps) override {
    weight_steps_.assign(weight_steps.begin(), weight_steps.end());
  }
  LossSum take_loss() override { return std::exchange(loss_, {}); }
  std::vector<float> get_gradients() override { return gradients_; }

  void train_step(const Batch& batch, const StepRates& rates) override {
    for_each_sample(batch, [&](NetworkWorkspace& network, PartialSum& sum) {
      network.run_backward(packed_, is_quantized(), sum.gradients);
    });
    for_each_layer([&](size_t index, const Layer& layer) {
      const std::span<float> total = partial_sums_[0].gradients.get_values(index);
      for (const PartialSum& sum : std::span(partial_sums_).subspan(1))
        std::ranges::transform(total, sum.gradients.get_values(index), total.begin(), std::plus());
      partial_sums_[0].gradients.copy_to(index, layer, gradients_);
    });
    int sample_count = 0;
    for (const PartialSum& sum : partial_sums_) {
      loss_.loss += sum.loss.loss;
      sample_count += static_cast<int>(sum.loss.sample_count);
    }
    loss_.sample_count += sample_count;
    const float scale = compute_gradient_scale(
        std::transform_reduce(gradients_.begin(), gradients_.end(), gradients_.begin(), 0.0F), sample_count);
    for_each_layer(
        [&](size_t, const Layer& layer) { update_layer(layer, gradients_, scale, rates, state_); });
  }

  std::vector<float> measure_activation_maxima(const Batch& batch) override {
    std::vector<float> maxima(task_.layout.channel_count());
    for (PartialSum& sum : partial_sums_) sum.activation_maxima = maxima;
    for_each_sample(batch, [&](const NetworkWorkspace& network, PartialSum& sum) {
      nn::TensorId id = 0;
      for (const Layer& layer : task_.layout.layers) {
        const Tensor& tensor = network.get_tensor(++id);
        if (layer.kind == LayerKind::head) continue;
        for (size_t i = 0; const float value : tensor.values.values()) {
          float& maximum = sum.activation_maxima[layer.first_channel + i++ % tensor.cell_pitch];
          maximum = std::max(maximum, value);
        }
      }
    });
    for (const PartialSum& sum : partial_sums_)
      std::ranges::transform(maxima, sum.activation_maxima, maxima.begin(), std::ranges::max);
    return maxima;
  }

 private:
  using SampleVisitor = std::function<void(NetworkWorkspace&, PartialSum&)>;

  bool is_quantized() const { return !weight_steps_.empty(); }

  void for_each_layer(const std::function<void(size_t, const Layer&)>& visit) {
    pool_.parallel_for(task_.layout.layers.size(),
                       [&](size_t index) { visit(index, task_.layout.layers[index]); });
  }

  /// Calls `visit` after the forward pass and the loss of each crop or patch.
  void for_each_sample(const Batch& batch, const SampleVisitor& visit) {
    for_each_layer([&](size_t index, const Layer& layer) {
      packed_.pack_layer(index, layer, state_.parameters, weight_steps_);
    });
    std::atomic<size_t> next_worker = 0, next_sum = 0;
    pool_.share(workers_.size(), [&] {
      Worker& worker = workers_[next_worker++];
      for (size_t first = 0; (first = next_sum++) < partial_sums_.size();) {
        PartialSum& sum = partial_sums_[first];
        sum.gradients.clear();
        sum.loss = {};
        for (size_t i = first; i < batch.crops.size(); i += partial_sums_.size()) {
          const Crop& crop = batch.crops[i];
          task_.proposer ? run_patches(batch, crop, worker, sum, visit)
                         : run_crop(batch, crop, worker, sum, visit);
        }
      }
    });
  }

  void run_crop(const Batch& batch, const Crop& crop, Worker& worker, PartialSum& sum,
                const SampleVisitor& visit) const {
    render_crop_input(pixels_.data(), crop, worker.network.get_tensor(0));
    worker.network.run_forward(packed_, is_quantized());
    const Object* objects = batch.objects.data() + crop.first_object;
    for (const HeadConfig& head : task_.heads) {
      const Tensor& tensor = worker.network.get_tensor(head.tensor);
      for (int row = 0; row < tensor.shape.height; ++row) {
        for (int column = 0; column < tensor.shape.width; ++column) {
          const int assigned = assign_cell(head, column, row, objects, crop.object_count);
          const int offset = tensor.get_offset(column, row);
          sum.loss.sample_count += assigned >= 0;
          sum.loss.loss +=
              compute_cell_loss(task_.loss, head, column, row, assigned, objects, batch.keypoints.data(),
                                tensor.values.data() + offset, tensor.gradients.data() + offset);
        }
      }
    }
    visit(worker.network, sum);
  }

  void run_patches(const Batch& batch, const Crop& crop, Worker& worker, PartialSum& sum,
                   const SampleVisitor& visit) const {
    const Object* objects = batch.objects.data() + crop.first_object;
    const Tensor& output = worker.network.get_tensor(static_cast<nn::TensorId>(task_.layout.layers.size()));
    for (const Patch& patch : select_patches(crop, objects, worker.proposer.value())) {
      render_patch_input(pixels_.data(), crop, patch.box, worker.network.get_tensor(0));
      worker.network.run_forward(packed_, is_quantized());
      ++sum.loss.sample_count;
      sum.loss.loss += compute_patch_loss(task_.loss, patch, objects, batch.keypoints.data(),
                                          output.values.data(), output.gradients.data());
      visit(worker.network, sum);
    }
  }

  std::vector<Patch> select_patches(const Crop& crop, const Object* objects,
                                    NetworkWorkspace& proposer) const {
    struct Cell {
      float priority;
      HeadConfig head;
      int column, row;
    };
    render_crop_input(pixels_.data(), crop, proposer.get_tensor(0));
    proposer.run_forward(packed_proposer_.value(), true);
    std::vector<Cell> cells;
    for (const HeadConfig& head : task_.heads) {
      const Tensor& tensor = proposer.get_tensor(head.tensor);
      for (int row = 0; row < tensor.shape.height; ++row) {
        for (int column = 0; column < tensor.shape.width; ++column) {
          cells.push_back(
              {compute_proposal_priority(task_.loss.class_count, head, crop.seed, tensor.values.data(),
                                         tensor.cell_pitch, tensor.shape.width, column, row),
               head, column, row});
        }
      }
    }
    std::ranges::stable_sort(cells, std::greater(), &Cell::priority);
    std::vector<Patch> patches;
    for (const auto& [priority, head, column, row] : std::span(cells).first(kPatchesPerCrop)) {
      const Tensor& tensor = proposer.get_tensor(head.tensor);
      patches.push_back(make_patch(head, column, row, tensor.values.data() + tensor.get_offset(column, row),
                                   crop.seed, objects, crop.object_count));
    }
    return patches;
  }

  const TrainingTask task_;
  const std::span<const uint8_t>& pixels_;
  ThreadPool& pool_;
  OptimizerState state_;
  std::vector<float> weight_steps_;
  PackedParameters packed_;
  std::optional<PackedParameters> packed_proposer_;
  std::vector<Worker> workers_;
  std::vector<PartialSum> partial_sums_;
  std::vector<float> gradients_;
  LossSum loss_;
};

class CpuTrainingBackend : public TrainingBackend {
 public:
  CpuTrainingBackend(ThreadPool& pool, size_t pixel_capacity)
      : pool_(pool), pixel_capacity_(pixel_capacity) {}

  size_t get_pixel_capacity() const override { return pixel_capacity_; }
  void set_pixels(std::span<const uint8_t> pixels) override { pixels_ = pixels; }
  std::unique_ptr<NetworkTrainer> make_trainer(const TrainingTask& task) override {
    return std::make_unique<CpuTrainer>(task, pixels_, pool_);
  }

 private:
  ThreadPool& pool_;
  size_t pixel_capacity_;
  std::span<const uint8_t> pixels_;
};

}  // namespace

std::unique_ptr<TrainingBackend> make_cpu_backend(ThreadPool& pool, size_t pixel_capacity) {
  return std::make_unique<CpuTrainingBackend>(pool, pixel_capacity);
}

}  // namespace detect::train::dense

// A device that runs whole training steps. The headers in shared/ have the arithmetic.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/train/dense/layout.hpp"
#include "core/train/dense/shared/types.h"

namespace detect::train::dense {

inline constexpr int kMaxObjectsPerCrop = 256;

/// All that a step takes from the host. It is a function of the seed and the step's index.
struct Batch {
  std::vector<Crop> crops;
  std::vector<Object> objects;
  std::vector<Keypoint> keypoints;
};

/// A trained dense network. Its parameters are quantized already, and it runs with `is_quantized`.
struct FrozenProposer {
  NetworkLayout layout;
  std::vector<float> parameters;
};

/// Both kinds of step render each crop with `render_sample`, normalize it as docs/dense.md says, and run the
/// dense network on `dequantize_input` of that.
///
/// The dense network's step sums `compute_cell_loss` over the cells of all heads. Its sample count is the
/// number of cells for which `assign_cell` gives an object.
///
/// The verifier's step takes `kPatchesPerCrop` cells of each crop by `compute_proposal_priority`. Each goes
/// through `make_patch`, `render_patch_sample`, `normalize_patch_luma` or `normalize_chroma`, the network and
/// `compute_patch_loss`. Its sample count is the number of patches.
struct TrainingTask {
  NetworkLayout layout;  ///< Of the network that learns. A verifier's last layer is its only head.
  int crop_size = 256;   ///< A multiple of 32.
  int batch_size = 16;   ///< The crops in each `Batch`.
  LossConfig loss{};
  std::vector<HeadConfig> heads;           ///< The dense network's, in both kinds of step.
  std::optional<FrozenProposer> proposer;  ///< Set if a verifier learns.
};

/// Each has `NetworkLayout::parameter_count` elements.
struct OptimizerState {
  std::vector<float> parameters;
  std::vector<float> first_moments;   ///< Muon's momentum, or Adam's.
  std::vector<float> second_moments;  ///< 0 for Muon's weights.

  bool operator==(const OptimizerState&) const = default;
};

struct LossSum {
  double loss = 0;
  int64_t sample_count = 0;
};

/// Trains one network. Calls come from one thread, and take effect in their order.
class NetworkTrainer {
 public:
  virtual ~NetworkTrainer() = default;

  virtual void set_state(const OptimizerState& state) = 0;
  virtual OptimizerState get_state() = 0;

  /// Turns on `is_quantized`, and `quantize_weight` with a step for each layer. Gradients with respect to the
  /// quantized weights update the unquantized ones.
  virtual void enable_quantization(std::span<const float> weight_steps) = 0;

  /// Computes the gradients, multiplies them by `compute_gradient_scale`, and updates the state. It may
  /// return before the device has finished, but has then copied `batch`, and few steps are pending.
  virtual void train_step(const Batch& batch, const StepRates& rates) = 0;

  /// Waits for the pending steps. Returns the sums over the steps since the last call.
  virtual LossSum take_loss() = 0;

  /// The gradients of the last step before `compute_gradient_scale`, by parameter.
  virtual std::vector<float> get_gradients() = 0;

  /// Runs only the forward pass. Returns each channel's maximum over the batch, at `Layer::first_channel`.
  /// The values for heads are not used.
  virtual std::vector<float> measure_activation_maxima(const Batch& batch) = 0;
};

class TrainingBackend {
 public:
  virtual ~TrainingBackend() = default;

  /// The maximum size of the pixel buffer, in bytes. A larger dataset is loaded one shard at a time.
  virtual size_t get_pixel_capacity() const = 0;

  /// Replaces the buffer that `PlaneView::offset` refers to, for all trainers. It stays valid until the next
  /// call. An empty one releases the last.
  virtual void set_pixels(std::span<const uint8_t> pixels) = 0;

  /// The back end outlives the trainer.
  virtual std::unique_ptr<NetworkTrainer> make_trainer(const TrainingTask& task) = 0;
};

}  // namespace detect::train::dense

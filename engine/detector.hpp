#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/backend_factory.hpp"
#include "engine/pending_detection.hpp"

namespace detect::engine {

struct DeviceOptions {
  search::DeviceChoice choice;
  bool profile = false;
  BackendLog log;
};

/// From an image to its detections: plans the passes, has a back end run them, and post-processes the
/// results. The program and both APIs detect through it. It is thread-safe.
class Detector {
 public:
  /// Opens a device. `pool` outlives the detector. Throws `no_device` or `device_failed`.
  Detector(DetectorConfig config, DetectionOptions options, const DeviceOptions& device, ThreadPool& pool);

  /// `backend` has the models of `config`, and outlives the detector.
  Detector(DetectorConfig config, DetectionOptions options, search::Backend& backend);

  /// In the order of records. Throws `bad_region`, `too_large`, or what the back end throws. With
  /// `wraps`, the image's left and right edges meet, and an object across them gets a box at each edge.
  std::vector<postprocess::Detection> detect(const InputImage& image, bool wraps = false) const;

  // The two halves of `detect`. A device works between them, so the pixels must outlive the pending
  // detection.
  PendingDetection start(const InputImage& image, bool wraps = false) const;
  std::vector<postprocess::Detection> finish(PendingDetection& pending) const;

  /// The boxes that one neighbor and any score give, except those that overlap a `kept` box of their label.
  /// They are in the order of records, and have no `parent`.
  std::vector<postprocess::Detection> find_weak_boxes(PendingDetection& pending,
                                                      std::span<const postprocess::Detection> kept) const;

  InputSpec input_spec() const { return config_.input_spec(); }
  const DetectorConfig& config() const { return config_; }
  const DetectionOptions& options() const { return options_; }
  search::Backend& backend() const { return backend_; }
  bool holds_gpu() const { return factory_ && factory_->holds_gpu(); }

 private:
  void start_searches(const InputImage& image, const std::vector<Region>& regions,
                      std::span<const LabelGroup> groups, PendingDetection& pending) const;
  /// Waits for the results, and returns the detections in each region.
  std::vector<std::vector<postprocess::Detection>> collect_regions(PendingDetection& pending,
                                                                   const DetectionOptions& options) const;
  /// Applies `min_score` and `largest`, and sorts.
  void filter_detections(std::vector<postprocess::Detection>& detections) const;

  DetectorConfig config_;
  DetectionOptions options_;
  RegionPlanner planner_{*config_.models, options_};
  std::optional<BackendFactory> factory_;
  std::unique_ptr<search::Backend> own_backend_;
  search::Backend& backend_;
};

}  // namespace detect::engine

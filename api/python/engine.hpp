#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/detector.hpp"

namespace detect::python {

/// A detector with threads of its own. Any number of threads may use it, but only in the process that made
/// it.
class Engine {
 public:
  struct Models {
    std::vector<model::LoadedModel> models;
    std::optional<model::LoadedModel> enclosing;

    engine::DetectorConfig create_config(const engine::DetectionOptions& options) const;
  };

  /// Throws `bad_argument`, `no_device` or `device_failed`.
  static std::shared_ptr<Engine> open(Models models, const engine::DetectionOptions& options,
                                      const search::DeviceChoice& choice, int threads);

  /// One that shares this one's threads and device, and so is quick to make. The options must ask for the
  /// same passes and pyramid.
  std::shared_ptr<Engine> with_options(const engine::DetectionOptions& options) const;

  const engine::Detector& detector() const;
  std::string device() const;

 private:
  struct Shared;

  Engine(std::shared_ptr<const Shared> shared, const engine::DetectionOptions* own_options);

  std::shared_ptr<const Shared> shared_;
  std::optional<engine::Detector> own_detector_;
};

}  // namespace detect::python

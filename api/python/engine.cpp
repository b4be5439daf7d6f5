#include "api/python/engine.hpp"

#include <utility>

#include "api/python/fork.hpp"

namespace detect::python {

struct Engine::Shared {
  Shared(Models requested, const engine::DetectionOptions& options, const search::DeviceChoice& choice,
         int threads)
      : models(std::move(requested)),
        pool(threads),
        detector(models.create_config(options), options, {choice}, pool) {}

  Models models;
  ThreadPool pool;
  engine::Detector detector;
};

engine::DetectorConfig Engine::Models::create_config(const engine::DetectionOptions& options) const {
  return engine::DetectorConfig::make(models, enclosing ? &*enclosing : nullptr, options);
}

Engine::Engine(std::shared_ptr<const Shared> shared, const engine::DetectionOptions* own_options)
    : shared_(std::move(shared)) {
  if (own_options)
    own_detector_.emplace(shared_->models.create_config(*own_options), *own_options,
                          shared_->detector.backend());
}

std::shared_ptr<Engine> Engine::open(Models models, const engine::DetectionOptions& options,
                                     const search::DeviceChoice& choice, int threads) {
  auto shared = std::make_shared<Shared>(std::move(models), options, choice, threads);
  return {new Engine(std::move(shared), nullptr), DeleteUnlessForked()};
}

std::shared_ptr<Engine> Engine::with_options(const engine::DetectionOptions& options) const {
  return {new Engine(shared_, &options), DeleteUnlessForked()};
}

const engine::Detector& Engine::detector() const {
  return own_detector_ ? *own_detector_ : shared_->detector;
}

std::string Engine::device() const {
  return shared_->detector.backend().name();
}

}  // namespace detect::python

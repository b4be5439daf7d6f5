#include "cl/scheduler/self_test.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <limits>
#include <random>

#include "cl/scheduler/opencl_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/base/overloaded.hpp"
#include "core/model/catalog.hpp"
#include "core/model/synthetic.hpp"
#include "core/operators/half.hpp"

namespace detect::opencl {
namespace {

/// The first stages of a real cascade, which some windows of any texture pass. They are repeated, so that
/// those windows reach the code for late stages too.
model::Model make_test_model(KernelFeature feature) {
  std::mt19937 random;
  if (feature == KernelFeature::dense) return model::make_synthetic_dense_model(random, 2, 3);
  model::Model model = model::find_bundled(feature == KernelFeature::haar ? "face" : "face_lbp")->load();
  std::vector<cascade::Stage>& stages = model.cascade().stages;
  constexpr int kDistinctCount = 3;
  stages.resize(3 * kDistinctCount);
  for (size_t i = kDistinctCount; i < stages.size(); ++i) stages[i] = stages[i - kDistinctCount];
  if (feature == KernelFeature::verifier) {
    stages.resize(kDistinctCount);
    model.verified_scan() = {kDistinctCount, kDistinctCount, 2, 1.25, {320, 360}};
    model.verifier = model::make_synthetic_verifier(random);
  }
  return model;
}

Image make_block_noise_image() {
  constexpr int kBlockSize = 5;
  Image image({150, 130});
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      std::minstd_rand random(1 + x / kBlockSize + 100 * (y / kBlockSize));
      random.discard(2);
      image.row(y)[x] = static_cast<uint8_t>(random() >> 8);
    }
  }
  return image;
}

search::SearchResult run_sorted(search::Backend& backend, const search::Search& search) {
  search::SearchResult result = backend.run({{&search, 1}}).at(0);
  result.sort();
  return result;
}

}  // namespace

std::set<KernelFeature> get_required_features(std::span<const model::Model> models) {
  std::set<KernelFeature> features;
  for (const model::Model& model : models) {
    const auto add_cascade = [&](const model::CascadeProposer& proposer) {
      features.insert(proposer.cascade.kind == cascade::FeatureKind::haar ? KernelFeature::haar
                                                                          : KernelFeature::lbp);
      if (!model.verifier.empty()) features.insert(KernelFeature::verifier);
    };
    const auto add_dense = [&](const model::DenseProposer&) { features.insert(KernelFeature::dense); };
    std::visit(Overloaded{add_cascade, add_dense}, model.proposer);
  }
  return features;
}

bool run_self_test(
    const std::function<std::unique_ptr<search::Backend>(search::BackendOptions)>& make_backend,
    KernelFeature feature, search::PlanKind kind) {
  const search::BackendOptions options = {
      std::make_shared<std::vector<model::Model>>(1, make_test_model(feature)), kind};
  const Image image = make_block_noise_image();
  const search::Plan plan = search::make_plan(
      image.size(), *options.models, std::array{0},
      {kind == search::PlanKind::scaled ? search::Pyramid::none : search::Pyramid::gaussian, 1.35});
  // Any texture will do as chroma.
  const auto [width, height] = operators::half_size(image.size());
  const search::Search search = {
      {image.view(), image.view().crop({0, 0, width, height}), image.view().crop({9, 7, width, height})},
      &plan};
  return run_sorted(*make_backend(options), search) ==
         run_sorted(*reference::make_reference_backend(options), search);
}

void check_device(const std::shared_ptr<Context>& context, const std::set<KernelFeature>& features,
                  search::PlanKind kind) {
  const Device& device = context->device();
  ThreadPool one_thread(1);
  Tuning tuning = Tuning::for_device(device);
  tuning.generated_read_count /= 10;  // Enough to try that code, and quick to compile.
  tuning.stream_count = 1;
  const auto make_backend = [&](search::BackendOptions options) {
    return make_opencl_backend(context, std::move(options), one_thread, tuning);
  };
  const auto passes = [&](KernelFeature feature) {
    // Only cascades have scaled plans.
    const search::PlanKind test_kind = feature == KernelFeature::dense ? search::PlanKind::pyramid : kind;
    const std::string key =
        std::format("self-test {}{}", static_cast<int>(feature), static_cast<int>(test_kind));
    const auto run_test = [&] {
      return run_self_test(make_backend, feature, test_kind) ? "passed" : "failed";
    };
    return context->get_or_compute(key, run_test) == "passed";
  };
  if (translate_errors(device.name, [&] { return std::ranges::all_of(features, passes); })) return;
  fail(ErrorCode::device_failed,
       "{} gives a wrong answer to a test search, so its driver ({}) is faulty; update the driver, or use "
       "--device cpu",
       device.name, device.platform);
}

}  // namespace detect::opencl

#include <atomic>

#include "core/backends/cpu/cpu_backend.hpp"
#include "core/backends/cpu/dense/tile_scheduler.hpp"
#include "core/backends/cpu/nn/network_kernels.hpp"
#include "core/backends/reference/dense_reference.hpp"
#include "core/model/synthetic.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/simd_targets.hpp"

namespace detect::test {
namespace {

TEST_CASE("the input tensor of a dense level equals the reference's", "[cpu][dense]") {
  for_each_simd_target([] {
    std::mt19937 random(3);
    cpu::DenseInputScratch scratch;
    for (int round = 0; round < 20; ++round) {
      const Size size = {32 * random_int(random, 1, 5), 32 * random_int(random, 1, 5)};
      Image luma = random_picture(random, size);
      // Black and white pixels give the extreme means and deviations.
      for (uint8_t& value : round % 2 == 0 ? luma.samples() : std::span<uint8_t>())
        value = random_int(random, 0, 17) < round ? 255 : 0;
      const Image cb = random_picture(random, {size.width / 2, size.height / 2});
      const Image cr = random_picture(random, cb.size());
      const InputImage level =
          round % 3 == 0 ? InputImage(luma.view()) : InputImage(luma.view(), cb.view(), cr.view());
      const std::vector<uint8_t> expected = reference::compute_dense_input(level);
      std::vector<uint8_t> actual(expected.size());
      const Size positions = {size.width / 4, size.height / 4};
      cpu::NetworkKernels::select()->compute_dense_input(
          level, whole(positions), {actual.data(), positions, 24 * positions.width}, scratch);
      CAPTURE(round, size.width, size.height);
      CHECK(std::ranges::mismatch(actual, expected).in1 - actual.begin() == std::ssize(expected));
    }
  });
}

TEST_CASE("a level is split only for an idle thread, below the claimed rows", "[cpu][dense]") {
  cpu::TileScheduler scheduler(4);
  scheduler.add_level(0, 0, {640, 960});
  const auto [index, tile] = scheduler.acquire_tile().value();
  CHECK(tile.region == Rect{0, 0, 640, 960});
  CHECK(scheduler.claim_rows(index, 320) == 960);

  const auto [stolen_index, stolen] = scheduler.acquire_tile().value();
  CHECK(stolen.region == Rect{0, 640, 640, 320});
  CHECK(scheduler.claim_rows(index, 600) == 640);
  CHECK(scheduler.claim_rows(stolen_index, 900) == 960);
  CHECK(!scheduler.acquire_tile());
}

TEST_CASE("dense scans report each window once, and can be canceled", "[cpu][dense]") {
  std::mt19937 random(4);
  const search::BackendOptions options =
      make_backend_options({model::make_synthetic_dense_model(random, 1, 0)});
  const Image image = random_picture(random, {75, 1301});
  const search::Plan plan = plan_for(image.size(), options);
  const std::array searches = {search::Search{image.view(), &plan}};
  ThreadPool pool(3);
  cpu::CpuBackend backend(options, pool);
  std::atomic<int64_t> window_count = 0;
  CHECK(backend.run_while({searches}, [&](int64_t count) { return (window_count += count) >= 0; }));
  CHECK(window_count == plan.window_count());

  window_count = 0;
  CHECK(!backend.run_while({searches}, [&](int64_t count) { return (window_count += count) < 0; }));
  CHECK(window_count < plan.window_count() / 2);
}

}  // namespace
}  // namespace detect::test

// What is particular to dense models on OpenCL: tiles, lists that grow, and shared submissions.
#include "cl/dense/dense_scan_layout.hpp"
#include "cl/dense/level_tiles.hpp"
#include "core/model/synthetic.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"
#include "test/support/searches.hpp"
#include "test/support/verifiers.hpp"

namespace detect::test {
namespace {

struct NoiseImage {
  NoiseImage(std::mt19937& random, Size size)
      : luma(noise_image(random, size)),
        cb(noise_image(random, {divide_up(size.width, 2), divide_up(size.height, 2)})),
        cr(noise_image(random, cb.size())) {}

  InputImage view() const { return {luma.view(), cb.view(), cr.view()}; }

  Image luma, cb, cr;
};

TEST_CASE("the cores of a level's tiles partition it, and their regions add the halo") {
  std::mt19937 random(1);
  for (int iteration = 0; iteration < 200; ++iteration) {
    const Size size = {32 * random_int(random, 1, 60), 32 * random_int(random, 1, 60)};
    const int halo = 32 * random_int(random, 1, 4);
    const int64_t max_area = random_int(random, 0, 1'000'000);
    CAPTURE(size.width, size.height, halo, max_area);
    std::vector<int> cover_counts(size.area() / 32 / 32);
    for (const auto& [region, core] : opencl::split_level(size, halo, max_area)) {
      REQUIRE(region.x == std::max(0, core.x - halo));
      REQUIRE(region.y == std::max(0, core.y - halo));
      REQUIRE(region.x + region.width == std::min(size.width, core.x + core.width + halo));
      REQUIRE(region.y + region.height == std::min(size.height, core.y + core.height + halo));
      REQUIRE(region.size().area() <= std::max<int64_t>(max_area, 9 * halo * halo));
      for (int y = core.y; y < core.y + core.height; y += 32) {
        for (int x = core.x; x < core.x + core.width; x += 32)
          ++cover_counts.at(y / 32 * size.width / 32 + x / 32);
      }
    }
    REQUIRE(std::ranges::all_of(cover_counts, [](int count) { return count == 1; }));
  }
}

TEST_CASE("tiles give the proposals of the whole level", "[opencl]") {
  std::mt19937 random(2);
  const model::Model model = model::make_synthetic_dense_model(random, 2, 1);
  const NoiseImage image(random, {430, 391});
  const MakeBackend make = make_opencl_factory([](opencl::Tuning& tuning) { tuning.work_bytes = 100'000; });
  REQUIRE(opencl::split_level({448, 416}, opencl::compute_tile_halo(model.dense()->graph), 100'000).size() >=
          9);
  CHECK(check_against_reference(make, model, image.view(), {.keeps_raw_proposals = true}) > 200);
  CHECK(check_against_reference(make, model, image.view(), {.dense_pass = {0.9, true}}) > 100);
}

TEST_CASE("the tensors of 100 megapixels stay within work_bytes", "[opencl]") {
  std::mt19937 random(7);
  const search::BackendOptions options =
      make_backend_options({model::make_synthetic_dense_model(random, 2, 1)});
  const opencl::Tuning tuning = opencl::Tuning::for_device(opencl_context()->device());
  const opencl::DeviceDenseModel model(*opencl_context(), options.models->front(), tuning);
  for (const Size size : {Size{12'000, 8'400}, {1'000'000, 100}}) {
    CAPTURE(size.width, size.height);
    const search::Plan plan = plan_for(size, options);
    // A layout reads no pixels.
    const std::array searches = {search::Search{ImageView{nullptr, size, size.width}, &plan}};
    opencl::PyramidLayout pyramid(searches, tuning.work_bytes);
    const opencl::DenseScanLayout scans(searches, model, 0, tuning.work_bytes, pyramid);
    CHECK(scans.sets.size() > 1);
    CHECK(scans.tensor_bytes <= tuning.work_bytes);
    CHECK(pyramid.tables.bytes.size() < 4 << 20);
  }
}

TEST_CASE("dense models and cascades share a submission", "[opencl]") {
  std::mt19937 random(3);
  model::Model unverified = model::make_synthetic_dense_model(random, 1, 0);
  unverified.verifier.clear();
  const search::BackendOptions options = make_backend_options(
      {model::make_synthetic_dense_model(random, 3, 2), model::Model::from_cascade(bundled("face", 2)),
       unverified, make_random_verified_model(random, 1)});
  const NoiseImage first(random, {97, 70}), second(random, {45, 121});
  const std::array plans = {search::make_plan(first.luma.size(), *options.models, std::array{1}, {}),
                            plan_for(first.luma.size(), options, {.angle = 25}),
                            plan_for(second.luma.size(), options, {.keeps_raw_proposals = true}),
                            search::make_plan(second.luma.size(), *options.models, std::array{0}, {})};
  // The two last searches have the same boxes, which must not suppress each other.
  const std::array searches = {
      search::Search{first.view(), &plans[0]}, search::Search{first.view(), &plans[1]},
      search::Search{second.view(), &plans[2]}, search::Search{second.luma.view(), &plans[3]},
      search::Search{second.luma.view(), &plans[3]}};
  const size_t initial_capacity = GENERATE(1, 1 << 16);
  const MakeBackend make =
      make_opencl_factory([&](opencl::Tuning& tuning) { tuning.initial_capacity = initial_capacity; });
  CHECK(check_against_reference(*make(options), options, searches) > 100);
}

TEST_CASE("frames with one plan get their own proposals, in color or gray", "[opencl]") {
  std::mt19937 random(4);
  const search::BackendOptions options =
      make_backend_options({model::make_synthetic_dense_model(random, 2, 1)});
  const auto backend =
      make_opencl_factory([](opencl::Tuning& tuning) { tuning.min_pinned_bytes = 500; })(options);
  const Allocate allocate_pinned = [&](size_t byte_count) { return backend->allocate(byte_count); };
  const auto plan = std::make_shared<search::Plan>(plan_for({70, 50}, options));
  for (int frame = 0; frame < 12; ++frame) {
    CAPTURE(frame);
    NoiseImage image(random, {70, 50});
    for (Image* plane : {&image.luma, &image.cb, &image.cr}) {
      if (random_int(random, 0, 1) == 0) *plane = Image::copy_of(plane->view(), allocate_pinned);
    }
    const search::Search search = {frame / 3 % 2 == 0 ? image.view() : image.luma.view(), plan.get(), plan};
    CHECK(check_against_reference(*backend, options, {&search, 1}) > 0);
  }
}

// It is small enough for an emulator. Its work-groups are smaller than the kernels' blocks of work.
TEST_CASE("a small search runs each of the dense kernels", "[opencl][oclgrind]") {
  std::mt19937 random(6);
  const model::Model model = model::make_synthetic_dense_model(random, 2, 1);
  const NoiseImage image(random, {37, 22});
  const auto context = make_limited_context([](opencl::DeviceLimits& limits) {
    limits.compute_unit_count = 1;
    limits.group_size = 16;
  });
  const MakeBackend make =
      make_opencl_factory([](opencl::Tuning& tuning) { tuning.initial_capacity = 64; }, context);
  CHECK(check_against_reference(make, model, image.view()) > 1);
  CHECK(check_against_reference(make, model, image.luma.view(), {.dense_pass = {0.8, true}}) > 1);
}

}  // namespace
}  // namespace detect::test

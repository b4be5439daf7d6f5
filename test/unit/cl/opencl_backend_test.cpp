#include "cl/scheduler/opencl_backend.hpp"

#include "cl/cascade/tile.hpp"
#include "core/model/catalog.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"
#include "test/support/searches.hpp"
#include "test/support/verifiers.hpp"

namespace detect::test {
namespace {

void enable_generated_stages(opencl::Tuning& tuning) {
  tuning.generated_read_count =
      opencl_context()->device().is_gpu
          ? opencl::Tuning::for_device(opencl_context()->device()).generated_read_count
          : 150;
}

TEST_CASE("generated stages find the reference's hits", "[opencl]") {
  const ImageView portrait = photo("astronaut.png").view().crop({100, 0, 301, 257});
  // Stumps, trees with tilted features, and LBP.
  for (const char* name : {"face", "eyeglasses", "face_lbp"}) {
    CAPTURE(name);
    CHECK(check_against_reference(make_opencl_factory(enable_generated_stages), bundled(name), portrait) > 0);
  }
  check_random_searches(make_opencl_factory(enable_generated_stages), 500,
                        opencl_context()->device().is_gpu ? 8 : 2);
}

TEST_CASE("networks of fixed shapes give the reference's boxes", "[opencl]") {
  const ImageView portrait = photo("astronaut.png").view().crop({150, 40, 150, 160});
  model::Model model = model::find_bundled("face_wild")->load();
  // PoCL takes a minute to compile all three, and its version 3.1 miscompiles the larger two.
  if (!opencl_context()->device().is_gpu) model.verifier.resize(1);
  const auto generate_few_stages = [](opencl::Tuning& tuning) { tuning.generated_read_count = 1; };
  const auto adjust_tuning =
      opencl_context()->device().is_gpu ? enable_generated_stages : +generate_few_stages;
  CHECK(check_against_reference(make_opencl_factory(adjust_tuning), model, portrait) > 0);

  // Tensor cores treat some shapes otherwise than those of the bundled networks.
  std::mt19937 random(21);
  for (int iteration = 0; iteration < (opencl_context()->device().is_gpu ? 8 : 0); ++iteration) {
    CAPTURE(iteration);
    const model::Model random_model = make_random_verified_model(random, 1 + iteration % 2);
    check_against_reference(make_opencl_factory(enable_generated_stages), random_model,
                            portrait.crop({40, 40, 60, 60}));
  }
}

TEST_CASE("LBP cells with no area find the reference's hits", "[opencl]") {
  cascade::Cascade cascade = bundled("face_lbp", 12);
  for (cascade::Stage& stage : cascade.stages) {
    Rect& cell = stage.trees.back()[0].feature.rects[0].rect;
    (stage.trees.size() % 2 == 0 ? cell.width : cell.height) = 0;
  }
  const ImageView portrait = photo("astronaut.png").view().crop({150, 40, 150, 160});
  CHECK(check_against_reference(make_opencl_factory(), cascade, portrait) > 0);
}

TEST_CASE("small sets and launches lose no hit", "[opencl]") {
  const auto shrink_buffers = [](opencl::Tuning& tuning) {
    tuning.work_bytes = 5000;
    tuning.max_tiles_per_launch = 3;
    tuning.initial_capacity = 1;
    tuning.staging_chunk_bytes = 300;
    tuning.min_bytes_per_thread = 100;
    tuning.max_pinned_bytes = 4000;
  };
  check_random_searches(make_opencl_factory(shrink_buffers), 200, 25);
}

TEST_CASE("smaller devices find the same hits", "[opencl]") {
  SECTION("32 KB of local memory, groups of 128") {
    const auto lower_limits = [](opencl::DeviceLimits& limits) {
      limits = {32 << 10, 128, 128 << 20, 1 << 30, 4, false};
    };
    check_random_searches(make_opencl_factory({}, make_limited_context(lower_limits)), 300, 25);
  }
  SECTION("16 KB of local memory, groups of 64") {
    const auto lower_limits = [](opencl::DeviceLimits& limits) {
      limits = {16 << 10, 64, 128 << 20, 1 << 29, 1, false};
    };
    const std::shared_ptr<opencl::Context> context = make_limited_context(lower_limits);
    check_random_searches(make_opencl_factory({}, context), 400, 25);
    CHECK(check_against_reference(make_opencl_factory(enable_generated_stages, context), bundled("face"),
                                  photo("astronaut.png").view()) > 20);
  }
  SECTION("groups with fewer work-items than a tile has rows") {
    const auto lower_limits = [](opencl::DeviceLimits& limits) { limits.group_size = 16; };
    check_random_searches(make_opencl_factory({}, make_limited_context(lower_limits)), 600, 10);
  }
  SECTION("groups of one") {
    const auto lower_limits = [](opencl::DeviceLimits& limits) { limits.group_size = 1; };
    check_random_searches(make_opencl_factory({}, make_limited_context(lower_limits)), 700, 10);
  }
}

TEST_CASE("a hundred repeats find the same hits", "[opencl]") {
  const ImageView face = photo("astronaut.png").view().crop({130, 30, 200, 180});
  for (const char* name : {"face", "face_lbp"}) {
    const search::BackendOptions options = options_for({bundled(name)});
    const search::Plan plan = plan_for(face.size, options);
    const std::array searches = {search::Search{face, &plan}};
    const std::unique_ptr<search::Backend> backend = make_opencl_factory(enable_generated_stages)(options);
    CHECK(check_against_reference(*backend, options, searches) > 0);
    const std::vector<search::SearchResult> first = run_sorted(*backend, searches);
    for (int repeat = 0; repeat < 100; ++repeat) REQUIRE(run_sorted(*backend, searches) == first);
  }
}

TEST_CASE("each frame gets its own hits, whatever its memory and whatever came before", "[opencl]") {
  const search::BackendOptions options = options_for({bundled("face", 4)});
  const auto shrink_chunks = [](opencl::Tuning& tuning) {
    tuning.staging_chunk_bytes = tuning.min_pinned_bytes = 3000;
    tuning.min_bytes_per_thread = 1000;
  };
  const std::unique_ptr<search::Backend> backend = make_opencl_factory(shrink_chunks)(options);
  const Allocate pinned = [&](size_t bytes) { return backend->allocate(bytes); };
  const Size size = {91, 70};
  const std::array plans = {std::make_shared<search::Plan>(plan_for(size, options)),
                            std::make_shared<search::Plan>(plan_for(size, options, {.angle = 30}))};
  std::mt19937 random(5);
  size_t hits = 0;
  for (int iteration = 0; iteration < 80; ++iteration) {
    CAPTURE(iteration);
    // The plans change every few iterations; the images, and which searches share one, in each.
    std::vector<Image> copies;
    std::vector<search::Search> searches;
    for (int i = 0; i <= iteration / 10 % 3; ++i) {
      ImageView image = photo("astronaut.png").view().crop({random_int(random, 0, 400), 60, 91, 70});
      const int kind = random_int(random, 0, i == 0 ? 2 : 5);
      if (kind < 2)
        image = copies.emplace_back(Image::copy_of(image, kind == 0 ? pinned : allocate_pixels)).view();
      const std::shared_ptr<search::Plan>& plan = plans[(iteration / 5 + i) % 2];
      searches.push_back({kind < 3 ? image : searches.back().image, plan.get(), plan});
    }
    hits += check_against_reference(*backend, options, searches);
  }
  CHECK(hits > 1000);
}

TEST_CASE("an image that several threads copy in several chunks arrives whole", "[opencl]") {
  const auto shrink_chunks = [](opencl::Tuning& tuning) {
    tuning.staging_chunk_bytes = 150'000;
    tuning.min_bytes_per_thread = 30'000;
  };
  const ImageView whole = photo("astronaut.png").view();
  for (const ImageView image : {whole, whole.crop({3, 1, 501, 509})}) {
    CHECK(check_against_reference(make_opencl_factory(shrink_chunks), bundled("face_lbp", 3), image,
                                  {.scale_factor = 2}) > 1000);
  }
}

TEST_CASE("an image that a device cannot hold fails with the remedy", "[opencl]") {
  const auto context =
      make_limited_context([](opencl::DeviceLimits& limits) { limits.max_buffer_bytes = 1 << 20; });
  std::mt19937 random(1);
  const Image large = noise_image(random, {1100, 1000});
  CHECK_THROWS_WITH(check_against_reference(make_opencl_factory({}, context), accept_all(), large.view(),
                                            {.min_size = {500, 500}}),
                    ContainsSubstring("can allocate 1 MiB at once") && ContainsSubstring("--device cpu"));
}

TEST_CASE("tiles fit the local memory") {
  for (const size_t kilobytes : {16, 32, 48}) {
    for (const char* name : {"face", "face_default", "face_lbp"}) {
      const opencl::Tile tile =
          opencl::Tile::choose(bundled(name), {.local_bytes = kilobytes << 10, .group_size = 256}, {});
      CHECK_FALSE(tile.has_global_tables);
      CHECK(tile.get_table_bytes() + tile.get_queue_bytes() < kilobytes << 10);
    }
  }
  cascade::Cascade large = accept_all();
  large.window = {200, 200};
  CHECK(opencl::Tile::choose(large, {.local_bytes = 48 << 10, .group_size = 256}, {}).has_global_tables);
}

// Small enough for an emulator, and still through every kernel and both kinds of tables and queues.
TEST_CASE("a small search runs each of the detector's kernels", "[opencl][oclgrind]") {
  const ImageView face = photo("astronaut.png").view().crop({165, 55, 120, 115});
  const search::PlanOptions few_levels = {.scale_factor = 1.45, .min_size = {35, 35}};
  const auto shrink_list = [](opencl::Tuning& tuning) { tuning.initial_capacity = 4; };
  const auto generate_few_stages = [](opencl::Tuning& tuning) { tuning.generated_read_count = 150; };
  CHECK(check_against_reference(make_opencl_factory(generate_few_stages), bundled("face", 9), face,
                                few_levels) > 0);
  CHECK(check_against_reference(make_opencl_factory(shrink_list),
                                cascade::mirror_cascade(bundled("eyeglasses", 3)), face, few_levels) > 0);
  CHECK(check_against_reference(make_opencl_factory(shrink_list), bundled("face_lbp", 8),
                                face.crop({0, 0, 70, 60}), {.scale_factor = 1.6, .angle = 20}) > 0);
  const auto tiny = make_limited_context([](opencl::DeviceLimits& limits) { limits.local_bytes = 6 << 10; });
  CHECK(check_against_reference(make_opencl_factory(shrink_list, tiny), bundled("upperbody", 2), face,
                                few_levels) > 0);
}

TEST_CASE("a small search runs each of the verifier's kernels", "[opencl][oclgrind]") {
  std::mt19937 random(8);
  model::Model model = make_random_verified_model(random, 2);
  for (model::VerifierStage& network : model.verifier) network.threshold = -32768;
  const ImageView image = photo("astronaut.png").view().crop({180, 80, 24, 20});
  const auto shrink_buffers = [](opencl::Tuning& tuning) { tuning.initial_capacity = 2; };
  const auto one_unit =
      make_limited_context([](opencl::DeviceLimits& limits) { limits.compute_unit_count = 1; });
  CHECK(check_against_reference(make_opencl_factory(shrink_buffers, one_unit), model, image) > 2);
  // The networks' values are then in global memory.
  const auto tiny = make_limited_context([](opencl::DeviceLimits& limits) { limits.local_bytes = 1 << 10; });
  CHECK(check_against_reference(make_opencl_factory(shrink_buffers, tiny), model, image) > 2);
}

}  // namespace
}  // namespace detect::test

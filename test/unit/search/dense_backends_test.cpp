// Whole searches with dense models. Each test is written once, and compares a back end with the reference.
#include "core/base/error.hpp"
#include "core/model/synthetic.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/graphs.hpp"
#include "test/support/opencl.hpp"
#include "test/support/simd_targets.hpp"
#include "test/support/verifiers.hpp"

namespace detect::test {
namespace {

#define DENSE_BACKEND_TEST(name, check)                      \
  TEST_CASE(name " (cpu)", "[backends][dense]") {            \
    for_each_cpu_backend(check);                             \
  }                                                          \
  TEST_CASE(name " (opencl)", "[backends][dense][opencl]") { \
    check(make_opencl_factory());                            \
  }

struct RandomColorImage {
  RandomColorImage(std::mt19937& random, Size size)
      : luma(random_picture(random, size)),
        cb(random_picture(random, {divide_up(size.width, 2), divide_up(size.height, 2)})),
        cr(random_picture(random, cb.size())) {}

  InputImage view() const { return {luma.view(), cb.view(), cr.view()}; }

  Image luma, cb, cr;
};

model::DenseProposer& get_dense_proposer(model::Model& model) {
  return std::get<model::DenseProposer>(model.proposer);
}

void check_dense_sizes(const MakeBackend& make) {
  std::mt19937 random(1);
  const search::BackendOptions options =
      make_backend_options({model::make_synthetic_dense_model(random, 3, 2)});
  const std::unique_ptr<search::Backend> backend = make(options);
  size_t candidate_count = 0;
  for (const Size size : {Size{1, 1}, {2, 70}, {45, 3}, {31, 33}, {32, 32}, {64, 96}, {65, 63}, {171, 97}}) {
    CAPTURE(size.width, size.height);
    const RandomColorImage image(random, size);
    const search::Plan plan = plan_for(size, options);
    const search::Plan raw_plan = plan_for(size, options, {.keeps_raw_proposals = true});
    candidate_count += check_against_reference(
        *backend, options,
        std::array{search::Search{image.view(), &plan}, search::Search{image.luma.view(), &plan},
                   search::Search{image.view(), &raw_plan}});
  }
  CHECK(candidate_count > 200);
}
DENSE_BACKEND_TEST("a dense model gives the reference's candidates in color and gray at any size",
                   check_dense_sizes)

void check_dense_passes(const MakeBackend& make) {
  size_t candidate_count = 0;
  for (unsigned seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    model::Model model =
        model::make_synthetic_dense_model(random, random_int(random, 1, 20), random_int(random, 0, 5));
    get_dense_proposer(model).scale = std::array{1.0, 0.5, 0.7, 1.3}[seed % 4];
    get_dense_proposer(model).level_ratio = seed % 3 == 0 ? 1.5 : 2;
    if (seed % 5 == 0) model.verifier.clear();
    const RandomColorImage image(random, {random_int(random, 20, 120), random_int(random, 20, 120)});
    // The view has a stride of its own.
    const InputImage part = image.view().crop({2, 4, image.luma.width() - 3, image.luma.height() - 4});
    candidate_count +=
        check_against_reference(make, model, part,
                                {.angle = std::array{0.0, 90.0, -17.5}[seed % 3],
                                 .dense_pass = {.zoom = seed <= 6 ? 1 : 1.4, .is_mirrored = seed % 2 == 0}});
  }
  CHECK(candidate_count > 100);
}
DENSE_BACKEND_TEST("resampled, mirrored and rotated dense levels give the reference's candidates",
                   check_dense_passes)

void check_dense_graphs(const MakeBackend& make) {
  size_t candidate_count = 0;
  for (unsigned seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    model::Model model = model::make_synthetic_dense_model(random, 1, 0);
    get_dense_proposer(model).graph = make_random_proposer_graph(random);
    model::VerifierStage& stage = model.verifier[0];
    stage.graph = make_random_patch_graph(random);
    stage.patch.size = 4 * stage.graph.input.width;
    const RandomColorImage image(random, {random_int(random, 20, 40), random_int(random, 20, 40)});
    candidate_count += check_against_reference(make, model, image.view());
  }
  CHECK(candidate_count > 20);
}
DENSE_BACKEND_TEST("dense models with random graphs give the reference's candidates", check_dense_graphs)

void check_dense_tiles(const MakeBackend& make) {
  std::mt19937 random(2);
  const model::Model model = model::make_synthetic_dense_model(random, 2, 1);
  for (const Size size : {Size{4200, 40}, {40, 2100}}) {
    CAPTURE(size.width, size.height);
    const RandomColorImage image(random, size);
    for (const search::DensePass pass : {search::DensePass{}, {.zoom = 0.6, .is_mirrored = true}}) {
      CHECK(check_against_reference(make, model, image.view(),
                                    {.dense_pass = pass, .keeps_raw_proposals = true}) > 20);
    }
  }
}
DENSE_BACKEND_TEST("the tiles of a long dense level give the whole level's proposals", check_dense_tiles)

void check_dense_with_cascades(const MakeBackend& make) {
  std::mt19937 random(3);
  const search::BackendOptions options = make_backend_options(
      {model::make_synthetic_dense_model(random, 2, 0), model::Model::from_cascade(bundled("face_lbp", 4)),
       model::make_synthetic_dense_model(random, 1, 3), make_random_verified_model(random, 2)});
  const RandomColorImage image(random, {90, 70});
  const search::Plan plan = plan_for(image.luma.size(), options);
  const std::array searches = {search::Search{image.view(), &plan}};
  const std::unique_ptr<search::Backend> backend = make(options);
  check_against_reference(*backend, options, searches);
  const search::SearchResult result = backend->run({searches})[0];
  CHECK(!result.windows.empty());
  CHECK(!result.dense_candidates.empty());
}
DENSE_BACKEND_TEST("dense models and cascades share a plan", check_dense_with_cascades)

void check_dense_hit_limit(const MakeBackend& make) {
  std::mt19937 random(4);
  const search::BackendOptions options =
      make_backend_options({model::make_synthetic_dense_model(random, 2, 0)});
  const RandomColorImage image(random, {100, 200});
  const search::Plan raw_plan = plan_for(image.luma.size(), options, {.keeps_raw_proposals = true});
  const std::unique_ptr<search::Backend> backend = make(options);
  const int64_t proposal_count =
      std::ssize(backend->run({std::array{search::Search{image.view(), &raw_plan}}})[0]);
  REQUIRE(proposal_count > 0);

  const search::Plan plan = plan_for(image.luma.size(), options);
  const std::array searches = {search::Search{image.view(), &plan}};
  CHECK_NOTHROW(backend->run({searches, proposal_count}));
  CHECK_THROWS_AS(backend->run({searches, proposal_count - 1}), Error);
  // The back end is still usable.
  check_against_reference(*backend, options, searches);
}
DENSE_BACKEND_TEST("max_hits counts dense proposals before suppression", check_dense_hit_limit)

}  // namespace
}  // namespace detect::test

#include "test/support/searches.hpp"

#include <numeric>

#include "core/backends/reference/reference_backend.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

/// A length at which the windows end at a tile's edge or just beside it, or any other.
int awkward_length(std::mt19937& random, int window) {
  if (random_int(random, 0, 2) == 0) return random_int(random, 1, 150);
  return window - 1 + (32 << random_int(random, 0, 3)) + random_int(random, -2, 2);
}

search::PlanOptions random_options(std::mt19937& random) {
  const std::array factors = {1.1, 1.2, 1.3, 1.7, 2.0};
  const std::array angles = {0.0, 0.0, 0.0, 0.0, 90.0, -17.5};
  const int least = random_int(random, 0, 3) == 0 ? random_int(random, 10, 70) : 0;
  return {.pyramid = random_int(random, 0, 1) == 0 ? search::Pyramid::gaussian : search::Pyramid::linear,
          .scale_factor = factors[random_int(random, 0, 4)],
          .min_size = {least, least},
          .angle = angles[random_int(random, 0, 5)],
          .margin = random_int(random, 0, 5) == 0 ? 3 : 0};
}

}  // namespace

search::BackendOptions make_backend_options(std::vector<model::Model> models) {
  return {std::make_shared<const std::vector<model::Model>>(std::move(models))};
}

search::BackendOptions options_for(std::vector<cascade::Cascade> cascades) {
  std::vector<model::Model> models(cascades.size());
  std::ranges::transform(cascades, models.begin(), model::Model::from_cascade);
  return make_backend_options(std::move(models));
}

search::Plan plan_for(Size image, const search::BackendOptions& cascades,
                      const search::PlanOptions& options) {
  std::vector<int> all(cascades.models->size());
  std::iota(all.begin(), all.end(), 0);
  return search::make_plan(image, *cascades.models, all, options);
}

std::vector<search::SearchResult> run_sorted(search::Backend& backend,
                                             std::span<const search::Search> searches) {
  std::vector<search::SearchResult> hits = backend.run({searches});
  for (search::SearchResult& result : hits) result.sort();
  return hits;
}

size_t check_against_reference(search::Backend& backend, const search::BackendOptions& cascades,
                               std::span<const search::Search> searches) {
  const std::vector<search::SearchResult> expected =
      run_sorted(*reference::make_reference_backend(cascades), searches);
  const std::vector<search::SearchResult> found = run_sorted(backend, searches);
  REQUIRE(found.size() == expected.size());
  size_t total = 0;
  for (size_t i = 0; i < found.size(); ++i) {
    search::WindowHits differing;
    std::ranges::set_symmetric_difference(found[i].windows, expected[i].windows,
                                          std::back_inserter(differing));
    const search::WindowHit first = differing.empty() ? search::WindowHit{} : differing[0];
    CAPTURE(backend.name(), i, found[i].size(), expected[i].size(), first.scan, first.y, first.x);
    CHECK(differing.empty());
    CHECK((found[i].candidates == expected[i].candidates));
    CHECK((found[i].dense_candidates == expected[i].dense_candidates));
    total += expected[i].size();
  }
  return total;
}

size_t check_against_reference(const MakeBackend& make, cascade::Cascade cascade, ImageView image,
                               const search::PlanOptions& options) {
  return check_against_reference(make, model::Model::from_cascade(std::move(cascade)), image, options);
}

size_t check_against_reference(const MakeBackend& make, model::Model model, const InputImage& image,
                               const search::PlanOptions& options) {
  const search::BackendOptions cascades = make_backend_options({std::move(model)});
  const search::Plan plan = plan_for(image.size(), cascades, options);
  return check_against_reference(*make(cascades), cascades, std::array{search::Search{image, &plan}});
}

void check_random_searches(const MakeBackend& make, unsigned seed, int count) {
  size_t total = 0;
  for (const unsigned last = seed + count; seed < last; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::vector<cascade::Cascade> some = {random_cascade(random, random_kind(random))};
    if (seed % 3 == 0) some.push_back(cascade::mirror_cascade(random_cascade(random, random_kind(random))));
    const Size window = some[0].window;
    const search::BackendOptions cascades = options_for(std::move(some));

    // Two searches at once, one of them a view with a stride of its own.
    const Image picture =
        random_picture(random, {awkward_length(random, window.width), awkward_length(random, window.height)});
    const ImageView part =
        picture.view().crop({picture.width() / 3, 0, (picture.width() + 1) / 2, (picture.height() + 1) / 2});
    const search::Plan whole_plan = plan_for(picture.size(), cascades, random_options(random));
    const search::Plan part_plan = plan_for(part.size, cascades, random_options(random));
    total += check_against_reference(
        *make(cascades), cascades,
        std::array{search::Search{picture.view(), &whole_plan}, search::Search{part, &part_plan}});
  }
  CHECK(total > 0);
}

cascade::Cascade accept_all() {
  const cascade::Node node = {.feature = {{{{{0, 0, 1, 1}, 1}}}}, .left = {.leaf = 1}, .right = {.leaf = 1}};
  return {cascade::FeatureKind::lbp, {3, 3}, {cascade::Stage{{cascade::Tree{node}}, 0}}};
}

}  // namespace detect::test

#include "core/postprocess/dense_nms.hpp"

#include "test/support/catch.hpp"

namespace detect::test {
namespace {

postprocess::ScoredBox make_scored_box(double x, double score, double zoom) {
  return {.box = {x, 0, 100, 100}, .score = score, .pass = {.zoom = zoom}};
}

TEST_CASE("a box that greedy suppression drops does not suppress others") {
  const auto kept = postprocess::apply_greedy_nms(
      {make_scored_box(60, 0.7, 1), make_scored_box(30, 0.8, 1), make_scored_box(0, 0.9, 1)}, 40);
  REQUIRE(kept.size() == 2);
  CHECK(kept[0].box.x == 0);
  CHECK(kept[1].box.x == 60);
}

TEST_CASE("an object gets the mean of its best passes, each counted once") {
  const auto averaged = postprocess::average_passes(
      {make_scored_box(0, 0.8, 1), make_scored_box(20, 0.7, 1), make_scored_box(10, 0.4, 2),
       make_scored_box(20, 0.1, 0.5), make_scored_box(500, 0.6, 2)},
      40, 2);
  REQUIRE(averaged.size() == 2);
  CHECK(averaged[0].score == Approx(0.6));
  CHECK(averaged[0].box.x == Approx(2));
  CHECK(averaged[1].score == Approx(0.3));
  CHECK(averaged[1].box.x == 500);
}

}  // namespace
}  // namespace detect::test

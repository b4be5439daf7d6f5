#include "engine/option_table.hpp"

#include "test/support/catch.hpp"

namespace detect::test {
namespace {

using SerializedOptions = std::map<std::string, std::string>;

TEST_CASE("options are serialized as released jobs store them", "[options]") {
  const engine::DetectionOptions options = {.pyramid = search::Pyramid::linear,
                                            .scale_factor = 1.25,
                                            .min_neighbors = 0,
                                            .min_size = {.percent = 2.5},
                                            .max_size = {.pixels = {40, 60}},
                                            .region = Rect{-1, 2, 30, 40},
                                            .equalize = true,
                                            .max_candidates = 1000,
                                            .mirror = true,
                                            .angles = {-30, 7.5},
                                            .thorough = true,
                                            .largest = true,
                                            .min_score = 0.5,
                                            .min_score_by_label = {{"eye", 0.75}}};
  CHECK(engine::serialize_options(options, false) == SerializedOptions{{"pyramid", "linear"},
                                                                       {"scale-factor", "1.25"},
                                                                       {"min-neighbors", "0"},
                                                                       {"min-size", "2.5%"},
                                                                       {"max-size", "40x60"},
                                                                       {"roi", "-1,2,30,40"},
                                                                       {"equalize", "on"},
                                                                       {"max-candidates", "1000"},
                                                                       {"mirror", "on"},
                                                                       {"angles", "-30,7.5"},
                                                                       {"thorough", "on"},
                                                                       {"largest", "on"},
                                                                       {"min-score", "0.5, eye=0.75"}});
}

TEST_CASE("a cascade's default value is stored only if the model has defaults of its own", "[options]") {
  const engine::DetectionOptions options = {.scale_factor = 1.1, .min_neighbors = 3, .min_score = 0};
  CHECK(engine::serialize_options(options, false).empty());
  CHECK(engine::serialize_options(options, true) ==
        SerializedOptions{{"scale-factor", "1.1"}, {"min-neighbors", "3"}, {"min-score", "0"}});
  CHECK(engine::serialize_options({.min_score_by_label = {{"face", 1}}}, true) ==
        SerializedOptions{{"min-score", "the model's own, face=1"}});
}

}  // namespace
}  // namespace detect::test

#include <algorithm>

#include "core/backends/reference/forward.hpp"
#include "core/base/error.hpp"
#include "core/model/catalog.hpp"
#include "core/model/xml_format.hpp"
#include "core/postprocess/weighted_nms.hpp"
#include "core/search/patch.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/verifiers.hpp"

namespace detect::test {
namespace {

TEST_CASE("a verifier survives a round trip through XML", "[verifier]") {
  std::mt19937 random(6);
  for (int networks = 1; networks <= model::kMaxVerifierStageCount; ++networks) {
    const model::Model model = make_random_verified_model(random, networks);
    const model::Model parsed = model::parse_xml(model::serialize_xml(model));
    CHECK((parsed.verifier == model.verifier));
    CHECK((parsed.verified_scan() == model.verified_scan()));
    CHECK((parsed.defaults == model.defaults));
  }
}

TEST_CASE("a damaged verifier is refused, with the location", "[verifier]") {
  const std::string xml = model::serialize_xml(model::find_bundled("face_wild")->load());
  const auto get_error = [&](const std::string& tag, const std::string& text) {
    std::string changed = xml;
    const size_t start = changed.find("<" + tag + ">", changed.find("<verifier>")) + tag.size() + 2;
    try {
      model::parse_xml(changed.replace(start, changed.find("</" + tag + ">", start) - start, text));
    } catch (const Error& error) {
      return std::string(error.what());
    }
    return std::string("none");
  };
  CHECK_THAT(get_error("version", "2"), ContainsSubstring("use a newer release"));
  CHECK_THAT(get_error("afterStages", "99"), ContainsSubstring("verifier/afterStages"));
  CHECK_THAT(get_error("leastStages", "0"), ContainsSubstring("verifier/leastStages"));
  CHECK_THAT(get_error("scaleFactor", "1"), ContainsSubstring("must be from 1.05 to 2"));
  CHECK_THAT(get_error("minScore", "1"), ContainsSubstring("verifier/minScore"));
  CHECK_THAT(get_error("object", "1 1"), ContainsSubstring("verifier/object"));
  CHECK_THAT(get_error("networks", ""), ContainsSubstring("the list is empty"));
  CHECK_THAT(get_error("side", "26"), ContainsSubstring("multiple of 4"));
  CHECK_THAT(get_error("side", "28"), ContainsSubstring("output must be 1x1x5"));
  CHECK_THAT(get_error("stride", "3"), ContainsSubstring("input_size=12, kernel=2, stride=3"));
  CHECK_THAT(get_error("outputs", "8"), ContainsSubstring("multiple of 16"));
  CHECK_THAT(get_error("shift", "32"), ContainsSubstring("layers[0]/shift"));
  CHECK_THAT(get_error("biases", "1 2"), ContainsSubstring("expected 16 numbers"));
  CHECK_THAT(get_error("weights", "00"), ContainsSubstring("expected 512 hexadecimal digits"));
  for (const char* weight : {"80", "0g", "-1"})
    CHECK_THAT(get_error("weights", weight + std::string(510, '0')), ContainsSubstring("invalid weight"));
  CHECK(get_error("weights", std::string(512, 'F')) == "none");
}

search::VerifierOutputs run_on_patch(const model::VerifierStage& network, ImageView patch) {
  std::vector<uint8_t> input(patch.size.area());
  search::normalize_patch(patch, input.data());
  return run_stage(network, input);
}

TEST_CASE("a mirrored network says the same of the mirror image, but moves the other way", "[verifier]") {
  std::mt19937 random(7);
  for (int round = 0; round < 20; ++round) {
    const model::VerifierStage network = make_random_stage(random);
    Image patch = Image::copy_of(
        photo("astronaut.png").view().crop({190 + round, 90, network.patch.size, network.patch.size}));
    search::VerifierOutputs expected = run_on_patch(network, patch.view());
    expected[model::kDeltaX] *= -1;
    for (int y = 0; y < network.patch.size; ++y)
      std::reverse(patch.row(y), patch.row(y) + network.patch.size);
    CHECK(run_on_patch(model::mirror_stage(network), patch.view()) == expected);
  }
}

TEST_CASE("a patch lies evenly around its box, on whichever octave", "[verifier]") {
  const std::array<Size, 3> octaves = {{{400, 301}, {200, 151}, {100, 76}}};
  search::Level level;
  search::compute_patch_taps(FixedBox::from_rect({100, 50, 8, 8}), {.size = 8}, octaves, level);
  CHECK(level.octave == 0);
  CHECK(level.columns[0].position == 100 * 256);
  CHECK(level.rows[7].position == 57 * 256);

  // Octave 2 has its first pixel on pixel (3, 0), and the patch its first on (1.5, 1.5), and then every
  // fourth.
  search::compute_patch_taps(FixedBox::from_rect({0, 0, 32, 32}), {.size = 8}, octaves, level);
  CHECK(level.octave == 2);
  CHECK(level.columns[0].position == 0);
  CHECK(level.columns[1].position == 160);
  CHECK(level.rows[1].position == 352);
}

TEST_CASE("candidates of one object become one box, and neighbors stay apart", "[verifier]") {
  const std::vector<postprocess::WeightedCandidate> candidates = {
      {FixedBox::from_rect({100, 100, 40, 50}), 1024, 3},
      {FixedBox::from_rect({104, 100, 40, 50}), 1024, 1},
      {FixedBox::from_rect({110, 120, 16, 20}), 512, 9},
      {FixedBox::from_rect({138, 100, 40, 50}), 0, 1}};
  const std::vector<postprocess::Detection> found = apply_weighted_nms(candidates, false);
  REQUIRE(found.size() == 2);
  CHECK(found[0] ==
        postprocess::Detection{.box = {101, 100, 40, 50}, .neighbors = 4, .score = 0.794, .angle = 0});
  CHECK(found[1] ==
        postprocess::Detection{.box = {138, 100, 40, 50}, .neighbors = 1, .score = 0.5, .angle = 0});
  CHECK(apply_weighted_nms(candidates, true).size() == 4);
}

}  // namespace
}  // namespace detect::test

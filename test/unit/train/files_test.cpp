// The cascade's XML, .vec files and checkpoints.
#include "core/base/files.hpp"
#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/cascade/parse.hpp"
#include "core/cascade/write.hpp"
#include "core/model/xml_format.hpp"
#include "core/train/dataset/vec.hpp"
#include "core/train/progress/checkpoint.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

TEST_CASE("a cascade that is written and read is the same", "[train]") {
  for (const char* name : {"face_alt2", "face_lbp", "eyeglasses"}) {
    const cascade::Cascade cascade = bundled(name, 5);
    CHECK(parse_cascade(cascade::serialize_cascade(cascade)) == cascade);
  }
  // The shortest decimal form of this float gives its neighbor if it is parsed as a double.
  cascade::Cascade cascade = bundled("face", 1);
  cascade.stages[0].threshold = 0x1.5c87fap-84F;
  CHECK(parse_cascade(cascade::serialize_cascade(cascade)) == cascade);
}

std::string make_vec_file(char count, int examples) {
  std::string bytes = {count, 0, 0, 0, 48, 0, 0, 0, 0, 0, 0, 0};
  for (int crop = 0; crop < examples; ++crop) {
    bytes += '\0';
    for (int pixel = 0; pixel < 48; ++pixel) bytes += {static_cast<char>(200 * crop + pixel % 8 * 5), 0};
  }
  return bytes;
}

TEST_CASE("a .vec file has as many examples as its length allows", "[train]") {
  const train::PatchSet examples = train::parse_vec(make_vec_file(100, 2) + "cut", {8, 6});
  REQUIRE(examples.size() == 2);
  CHECK(examples[1].row(1)[2] == 210);

  CHECK_THROWS_WITH(train::parse_vec(make_vec_file(2, 2), {}), ContainsSubstring("look like --window 8x6"));
  CHECK_THROWS_WITH(train::parse_vec(make_vec_file(2, 2), {24, 24}),
                    ContainsSubstring("48 pixels each, not the 576 of 24x24"));
  CHECK_THROWS_WITH(train::parse_vec(make_vec_file(2, 0), {8, 6}), ContainsSubstring("holds no examples"));
  CHECK_THROWS_WITH(train::parse_vec("some text, and no more", {8, 6}), ContainsSubstring("not a .vec file"));
  CHECK_THROWS_WITH(train::parse_vec(make_vec_file(2, 2).replace(200, 2, "xx"), {8, 6}),
                    ContainsSubstring("example 2 has"));
}

std::string read_stored_checkpoint() {
  return read_file(source_file("test/fuzz/seeds/checkpoint/version-1")).value_or("");
}

TEST_CASE("a checkpoint of version 1 loads completely", "[train]") {
  const auto checkpoint = train::Checkpoint::parse(read_stored_checkpoint());
  CHECK(checkpoint.settings == std::map<std::string, std::string>{{"mirror", ""}, {"window", "6x6"}});
  CHECK(checkpoint.dataset_checksum == "0123abcd");
  const train::State state = checkpoint.state.value_or(train::State{});
  CHECK(state.model.cascade().stages.size() == 1);
  CHECK(state.mining.negatives.size() == 2);
  CHECK(state.mining.total_cost == 123456);
  CHECK(state.mining.false_positive_rate == 0.25);
  CHECK(state.verified_stage_count == 1);
  CHECK(state.verifier_view_count == 16);
  CHECK(train::Checkpoint::parse(checkpoint.bytes()) == checkpoint);
}

TEST_CASE("a checkpoint that is truncated, modified or inconsistent is rejected", "[train]") {
  const std::string bytes = read_stored_checkpoint();
  for (size_t offset = 0; offset < bytes.size(); offset += 7) {
    CHECK_THROWS_AS(train::Checkpoint::parse(bytes.substr(0, offset)), Error);
    CHECK_THROWS_AS(train::Checkpoint::parse(std::string(bytes).replace(offset, 1, "~")), Error);
  }
  const auto parse_modified = [&](std::string_view old, std::string_view replacement) {
    std::string body = bytes.substr(0, bytes.size() - 9);
    body.replace(body.find(old), old.size(), replacement);
    return train::Checkpoint::parse(body + hash_text(body) + "\n");
  };
  CHECK_NOTHROW(parse_modified("0.25", "0.75"));
  CHECK_THROWS_WITH(parse_modified("state 1", "state 2"), "a newer release of detect wrote it");
  for (const auto& [old, replacement] : {std::pair("0.25", "-nan"),
                                         {"0.25", "0.00"},
                                         {"123456", "-23456"},
                                         {"<width>6", "<width>7"},
                                         {"0 0 6 6", "0 0 9 6"},
                                         {"views 2", "views 9999"}}) {
    CHECK_THROWS_WITH(parse_modified(old, replacement), "it is damaged");
  }
}

}  // namespace
}  // namespace detect::test

#include "core/model/safetensors.hpp"

#include <functional>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/image/bytes.hpp"
#include "core/model/synthetic.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

using nlohmann::json;

std::string make_file() {
  std::mt19937 random(1);
  return model::serialize_safetensors(model::make_synthetic_dense_model(random, 2, 3));
}

std::string edit_header(const std::function<void(json&)>& edit) {
  const std::string file = make_file();
  const size_t length = little_endian(file, 0, 4);
  json header = json::parse(file.substr(8, length));
  edit(header);
  const std::string text = header.dump();
  return little_endian_bytes(text.size(), 4) + std::string(4, '\0') + text + file.substr(8 + length);
}

/// Sets the value at a JSON `pointer` within one metadata string.
std::string edit_metadata(const std::string& key, const std::string& pointer, const json& value) {
  return edit_header([&](json& header) {
    json parsed = json::parse(header["__metadata__"][key].get<std::string>());
    parsed[json::json_pointer(pointer)] = value;
    header["__metadata__"][key] = parsed.dump();
  });
}

void check_error(const std::string& file, const std::string& expected) {
  CHECK_THROWS_WITH(model::parse_safetensors(file), ContainsSubstring(expected));
}

TEST_CASE("a dense model survives a round trip through its file", "[model]") {
  std::mt19937 random(2);
  for (const int keypoint_count : {0, 5}) {
    model::Model model = model::make_synthetic_dense_model(random, 3, keypoint_count);
    model.class_names[0] = "ça \"va\"\n";
    std::get<model::DenseProposer>(model.proposer).scale = 0.3;
    CHECK((model::parse_safetensors(model::serialize_safetensors(model)) == model));
    model.verifier.clear();
    CHECK((model::parse_safetensors(model::serialize_safetensors(model)) == model));
  }
}

TEST_CASE("an invalid metadata value is refused with its key", "[model]") {
  check_error(edit_metadata("detect_version", "", 2), "use a newer release");
  check_error(edit_metadata("classes", "/1", "class0"), "classes[1]: the name 'class0' occurs twice");
  check_error(edit_metadata("classes", "/2", "third"), "proposer.heads[2]");
  check_error(edit_metadata("keypoints", "/flip_indices/0", 1), "keypoints.flip_indices");
  check_error(edit_metadata("defaults", "/min_score", "high"), "defaults.min_score: expected a number");
  check_error(edit_metadata("proposer", "/scale", 100), "proposer.scale: it is 100");
  check_error(edit_metadata("proposer", "/nodes/0/op", "pool"), "nodes[0].op: expected conv or upsample_add");
  check_error(edit_metadata("proposer", "/nodes/1/inputs/0", 2), "nodes[1].inputs[0]");
  check_error(edit_metadata("proposer", "/nodes/0/padding", 0), "kernel_size=3, padding=0");
  check_error(edit_metadata("proposer", "/nodes/0/stride", 2), "limit of 32 pixels");
  check_error(edit_metadata("proposer", "/nodes/0/output_channels", 20), "multiple of 16, not 20");
  check_error(edit_metadata("proposer", "/nodes/5/inputs/1", 4), "nodes[5].inputs: the second must have");
  check_error(edit_metadata("proposer", "/heads/0/kind", "class"), "one class head and one box head");
  check_error(edit_metadata("proposer", "/heads/0/tensor", 6), "it must be the output of a conv");
  check_error(edit_metadata("verifier", "/patch_size", 32),
              "verifier.nodes[3]: its output must have one position");
  check_error(edit_header([](json& header) { header["__metadata__"]["proposer"] = "{"; }),
              "proposer: it is not valid JSON");
  check_error(edit_header([](json& header) { header.erase("__metadata__"); }), "another program's weights");
}

TEST_CASE("a graph past the limit on work is refused before its tensors are read", "[model]") {
  check_error(edit_header([](json& header) {
                json proposer = json::parse(header["__metadata__"]["proposer"].get<std::string>());
                proposer["nodes"][0].update({{"kernel_size", 7}, {"padding", 3}, {"output_channels", 512}});
                header["__metadata__"]["proposer"] = proposer.dump();
              }),
              "multiply-adds for 32x32 pixels");
}

TEST_CASE("an invalid tensor is refused with its name", "[model]") {
  const std::string name = "proposer.1.weight";
  check_error(edit_header([&](json& header) { header.erase(name); }), "tensor proposer.1.weight is missing");
  check_error(edit_header([&](json& header) { header[name]["dtype"] = "F32"; }),
              name + ".dtype: expected I8");
  check_error(edit_header([&](json& header) { header[name]["shape"][0] = 16; }), "needs [32, 3, 3, 16]");
  check_error(edit_header([&](json& header) { header[name]["data_offsets"][0] = 0; }),
              "must span 4608 bytes");

  std::string file = make_file();
  check_error(file.substr(0, file.size() - 1), "tensor verifier.3.bias: the file ends");
  check_error(file.substr(0, 100), "header is truncated");
  file[8 + little_endian(file, 0, 4)] = '\x80';
  check_error(file, "tensor proposer.0.weight: its values must be from -127 to 127");
}

}  // namespace
}  // namespace detect::test

#include <format>

#include "core/cascade/parse.hpp"

#include "core/base/error.hpp"
#include "core/model/catalog.hpp"
#include "core/model/load.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

const std::string kNewFormat = R"(<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType><width>8</width><height>6</height>
<stages><_><stageThreshold>-1.</stageThreshold><weakClassifiers><_>
<internalNodes>0 1 0 .5 <!-- a comment --> -1 -2 1 2.5e-001</internalNodes>
<leafValues>1 2 +3</leafValues></_></weakClassifiers></_></stages>
<features><_><rects><_>0 0 8 6 -1.</_><_>0 3 8 3 2.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 2 2.</_></rects><tilted>1</tilted></_></features>
</cascade></opencv_storage>)";

const std::string kOldFormat = R"(<opencv_storage><any type_id="opencv-haar-classifier"><size>8 6</size>
<stages><_><trees><_>
<_><feature><rects><_>0 0 8 6 -1.</_><_>0 3 8 3 2.</_></rects><tilted>0</tilted></feature>
<threshold>.5</threshold><left_val>1</left_val><right_node>1</right_node></_>
<_><feature><rects><_>2 0 2 2 -1.</_><_>2 0 1 2 2.</_></rects><tilted>1</tilted></feature>
<threshold>.25</threshold><left_val>2</left_val><right_val>3</right_val></_>
</_></trees><stage_threshold>-1</stage_threshold><parent>-1</parent><next>-1</next></_></stages>
</any></opencv_storage>)";

std::string with(std::string xml, const std::string& old, const std::string& replacement) {
  return xml.replace(xml.find(old), old.size(), replacement);
}

TEST_CASE("both formats give the same cascade") {
  const cascade::Cascade cascade = parse_cascade(kNewFormat);
  CHECK(cascade.window == Size{8, 6});
  const cascade::Tree& tree = cascade.stages.at(0).trees.at(0);
  REQUIRE(tree.size() == 2);
  CHECK(tree[0].left.leaf == 1);
  CHECK(tree[0].right.node == 1);
  CHECK(tree[1].threshold == 0.25F);
  CHECK(tree[1].right.leaf == 3);
  CHECK(tree[1].feature.tilted);
  CHECK(to_xml(parse_cascade(kOldFormat)) == to_xml(cascade));
}

TEST_CASE("nodes in any order come out with parents first") {
  const std::string xml =
      with(with(kNewFormat, "0 1 0 .5", "0 2 0 .5"), "2.5e-001<", "2.5e-001 1 -3 0 .125<");
  const cascade::Tree tree = parse_cascade(with(xml, "+3", "3 4")).stages[0].trees[0];
  REQUIRE(tree.size() == 3);
  CHECK(tree[tree[0].right.node].threshold == 0.125F);
  CHECK(tree[1].left.node == 2);
  CHECK(tree[2].threshold == 0.25F);
}

TEST_CASE("the child fields of a file of stumps are ignored, as by OpenCV") {
  const std::string xml =
      with(with(kNewFormat, "0 1 0 .5 <!-- a comment --> -1 -2", "-1 0"), "1 2 +3", "1 2");
  const cascade::Node stump = parse_cascade(xml).stages[0].trees[0][0];
  CHECK(stump.left.leaf == 1);
  CHECK(stump.right.leaf == 2);
}

TEST_CASE("a bad cascade is rejected with its location and cause") {
  const auto check = [](const std::string& xml, const std::string& message) {
    CHECK_THROWS_WITH(parse_cascade(xml), ContainsSubstring(message));
  };
  check(with(kNewFormat, "0 3 8 3", "1 3 8 3"),
        "line 6, features[0]/rects[1]: the rectangle extends to (9, 3), outside the 8x6 window");
  check(with(kNewFormat, "2 0 2 2", "1 0 2 2"),
        "features[1]/rects[0]: the tilted rectangle extends to (-1, 2)");
  check(with(kNewFormat, "2 0 2 2", "2 3 2 2"), "the tilted rectangle extends to (2, 7)");
  check(with(kNewFormat, "0 3 8 3", "0 3 -8 3"), "the width is -8, but must be an integer from 0 to 1024");
  check(with(kNewFormat, "0 3 8 3", "0 2.5 8 3"), "y is 2.5");
  check(with(kNewFormat, "8 3 2.", "8 3"), "expected 5 numbers, found 4");
  check(with(kNewFormat, "8 3 2.", "8 3 1e30"), "the weight is 1e+30");
  check(with(kNewFormat, "-2 1 2.5", "-2 2 2.5"),
        "line 4, stages[0]/weakClassifiers[0]/internalNodes: the feature index is 2");
  check(with(kNewFormat, "-1 -2 1", "-1 -3 1"), "a child is -3, but must be an integer from -2 to 1");
  check(with(kNewFormat, "-1 -2 1", "1 -2 1"), "the tree has a cycle through node 1");
  check(with(kNewFormat, " 2.5e-001", ""), "expected 4 numbers for each node, found 7 in total");
  check(with(kNewFormat, "1 2 +3", "1 2"), "leafValues: expected 3 numbers, found 2");
  for (const char* number : {"nan", "inf", ".Nan", "1e39", "0,5"}) {
    check(with(kNewFormat, "+3", number), std::format("'{}' is not a finite number", number));
  }
  check(with(kNewFormat, "<width>8", "<width>2000"),
        "the width is 2000, but must be an integer from 3 to 1024");
  check(with(kNewFormat, "<height>6</height>", ""), "<height> is missing");
  check(with(kNewFormat, "HAAR", "HOG"), "this is a HOG cascade");
  check(with(kNewFormat, "HAAR", "LBP"), "<rect> is missing");
  check(kNewFormat.substr(0, 300), "the XML is truncated or corrupt");
  check("<opencv_storage><params><stageType>BOOST</stageType></params></opencv_storage>", "use cascade.xml");
  check(with(kOldFormat, "<right_node>1", "<right_node>2"), "the child is 2");
  check(with(kOldFormat, "<left_val>2</left_val>", "<left_node>1</left_node>"), "the tree has a cycle");

  cascade::Cascade lbp = bundled("face_lbp", 1);
  lbp.stages[0].trees[0][0].feature.rects[0].rect = {1, 0, 8, 8};
  check(to_xml(lbp), "the rectangle extends to (25, 0), outside the 24x24 window");
}

TEST_CASE("bundled models are found by any of their names") {
  CHECK(model::get_bundled_models().size() == 24);
  for (const model::BundledModel& entry : model::get_bundled_models()) {
    CHECK(model::find_bundled(entry.name) == &entry);
    CHECK(model::find_bundled(entry.file_stem()) == &entry);
  }
  CHECK(model::find_bundled("FrontalFace_Alt")->name == "face");
  const model::LoadedModel loaded = model::load_model("eye.xml");
  CHECK(loaded.label == "eye");
  CHECK(loaded.notice == "there is no file eye.xml here; using the bundled haarcascade_eye");
  CHECK_THROWS_WITH(model::load_model("fcae"), ContainsSubstring("did you mean 'face'?"));
  CHECK_THROWS_WITH(model::load_model("giraffe"), !ContainsSubstring("did you mean"));
  CHECK_THROWS_WITH(model::load_model("./face.xml"), ContainsSubstring("cascade ./face.xml: No such file"));
}

}  // namespace
}  // namespace detect::test

#include <format>
#include <random>

#include "core/evaluation/class_map.hpp"
#include "core/evaluation/report.hpp"
#include "core/evaluation/results.hpp"
#include "test/support/fixtures.hpp"
#include "test/unit/io/annotations/support.hpp"

namespace detect::test {
namespace {

BoxF make_square(double x, double size = 20) {
  return {x, 0, size, size};
}

TEST_CASE("the highest score matches an object, and a crowd absorbs any number", "[evaluate]") {
  const io::PlacedBoxes ground_truth{{make_square(0), make_square(100)}, {make_square(200, 100)}};
  const std::vector<evaluation::ScoredBox> boxes = {{make_square(0), 0.5},   {make_square(2), 0.9},
                                                    {make_square(210), 0.3}, {make_square(290), 0.3},
                                                    {make_square(291), 0.3}, {make_square(110), 1}};
  const evaluation::Matching matching = evaluation::Matcher(ground_truth).match(boxes, 0.5);
  using enum evaluation::MatchResult;
  CHECK(matching.results ==
        std::vector{false_positive, true_positive, ignored, ignored, false_positive, false_positive});
  CHECK(matching.is_object_matched == std::vector{true, false});
  CHECK(evaluation::Matcher(ground_truth).match(boxes, 0.3).is_object_matched == std::vector{true, true});
}

TEST_CASE("the counts are of the detections, and the curve includes the weak ones", "[evaluate]") {
  std::vector<evaluation::ScoredBox> boxes = {{make_square(0), 0.9}, {make_square(500, 8), 0.8}};
  std::vector<evaluation::ScoredBox> with_weak = boxes;
  with_weak.push_back({make_square(100, 40), 0.4});
  // 18 false positives and one true positive are tied. The tenth false positive is halfway through them.
  with_weak.insert(with_weak.end(), 18, {make_square(900), 0.1});
  with_weak.push_back({make_square(200, 40), 0.1});
  evaluation::Evaluator evaluator;
  evaluator.add({{{make_square(0), make_square(100, 40), make_square(200, 40), make_square(300, 300)}},
                 boxes,
                 with_weak});
  evaluator.add({});
  const evaluation::Report report = evaluator.make_report();
  CHECK(report.average_precision == Approx((26 + 25 * 2.0 / 3 + 25 * 3.0 / 22) / 101));
  CHECK(format_report(report) == R"(Found 1 of 4 objects (25.0%) in 2 images, with 1 false box.
50.0% of the boxes are right, at an overlap of 0.5.

Size in pixels   Objects    Found  Missed   False
under 16               0        -       0       1
16 to 31               1   100.0%       0       0
32 to 63               2     0.0%       2       0
256 and more           1     0.0%       1       0

Best balance: --min-neighbors 1 --min-score 0.4 finds 2 (50.0%) with 1 false box.
Average precision: 45.6%
Found with 10, 31, 65 false boxes: 62.5%, 75.0%, 75.0%
)");
}

TEST_CASE("without objects, all ratios are 0", "[evaluate]") {
  CHECK_THAT(evaluation::format_report_json(evaluation::Evaluator().make_report()),
             ContainsSubstring(R"("precision":0.0,"recall":0.0,"average_precision":0.0)") &&
                 ContainsSubstring(R"("best":null)"));
}

TEST_CASE("a box tree gives the matches of an exhaustive search", "[evaluate]") {
  int match_count = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    // A coarse grid gives duplicate boxes and tied IoUs.
    const double step = seed % 2 == 0 ? 4 : 3.7;
    const auto sample_box = [&] {
      const auto sample = [&](int min, int max) { return step * random_int(random, min, max); };
      return BoxF{sample(0, 5), sample(0, 5), sample(1, 4), sample(1, 4)};
    };
    std::vector<BoxF> boxes(3 * seed);
    std::ranges::generate(boxes, sample_box);
    const double threshold = std::array{0.1, 0.5, 0.75}[seed % 3];
    const evaluation::BoxTree full_tree(boxes);
    evaluation::BoxTree tree = full_tree;
    std::vector<bool> is_removed(boxes.size());
    for (int query_index = 0; query_index < 100; ++query_index) {
      const BoxF query = sample_box();
      std::optional<size_t> expected;
      double best_iou = threshold;
      bool is_covered = false;
      for (size_t i = 0; i < boxes.size(); ++i) {
        is_covered |= compute_intersection_area(query, boxes[i]) / query.area() >= threshold;
        if (is_removed[i] || compute_iou(query, boxes[i]) < best_iou) continue;
        best_iou = compute_iou(query, boxes[i]);
        expected = i;
      }
      REQUIRE(full_tree.covers(query, threshold) == is_covered);
      const auto match = tree.find_best_match(query, threshold);
      REQUIRE(match.transform([](const auto& best) { return best.box_index; }) == expected);
      if (match) tree.remove_box(*match);
      if (!expected) continue;
      is_removed[*expected] = true;
      ++match_count;
    }
  }
  CHECK(match_count > 500);
}

TEST_CASE("detector labels are assigned to classes", "[evaluate]") {
  using LabelSet = std::set<std::string>;
  io::Labels ground_truth{.classes = {{"cat", "", 5}, {"dog", "", 0}}, .chosen_class = "cat"};
  const auto assign = [&](const LabelSet& labels) {
    return evaluation::ClassMap(ground_truth, labels).get_assigned_labels();
  };
  CHECK(assign({"dog", "x"}) == LabelSet{"dog", "x"});
  ground_truth.classes[1].boxes = 1;
  CHECK(assign({"dog", "x"}) == LabelSet{"x"});
  CHECK(assign({"Cat", "dog", "x"}) == LabelSet{"Cat"});
  ground_truth.chosen_class.clear();
  CHECK(assign({"Cat", "dog", "x"}) == LabelSet{"Cat", "dog"});
}

TEST_CASE("several classes get a row each, and share the regions that are ignored for all", "[evaluate]") {
  const evaluation::ClassMap class_map({.classes = {{"cat", "", 1}, {"dog\x1b", "", 1}}}, {"cat", "dog\x1b"});
  const io::LabelledImage image = {.boxes = {{make_square(0), false, {.label = "cat"}},
                                             {make_square(100), false, {.label = "dog\x1b"}},
                                             {make_square(200), true, {.label = "__ignore__"}}}};
  // The first has an IoU of 2/3, so it is a true positive at four of the ten thresholds.
  const std::vector<evaluation::ImageDetections::Detection> detections = {
      {"cat", {make_square(4), 0.9}},
      {"cat", {make_square(100), 0.8}},
      {"cat", {make_square(200), 0.95}},
      {"dog\x1b", {make_square(200), 0.7}}};
  const evaluation::Report report = class_map.evaluate(
      std::array{class_map.split_by_class(image, {300, 20}, 1, {detections, detections})}, 0.5);
  CHECK(report.ignored_count == 1);
  CHECK_THAT(format_report(report),
             ContainsSubstring("  Objects    Found  Missed   False    AP 0.5  AP 0.5-0.95  Class\n"
                               "        1   100.0%       0       1    100.0%        40.0%  cat\n"
                               "        1     0.0%       1       0      0.0%         0.0%  dog\uFFFD\n"
                               "                                       50.0%        20.0%  (mean)\n"));
}

TEST_CASE("results find their images by id, by stem, or by the end of their path", "[evaluate]") {
  const DataSet set;
  replace_file("truth.json", coco_of({"x/007.jpg", "y/007.jpg", "b.jpg"}));
  io::Labels ground_truth = io::read_labels("truth.json", {.need_images = false});
  const auto counts = [&](const std::string& text) {
    replace_file("results.json", text);
    std::string digits;
    for (const io::LabelledImage& image : evaluation::read_results("results.json", ground_truth))
      digits += std::to_string(image.boxes.size());
    return digits;
  };
  const auto result = [](const char* id) {
    return std::format("[{{\"image_id\":{},\"bbox\":[1,2,3,4],\"score\":1}}]", id);
  };
  CHECK(counts("[]") == "000");
  CHECK(counts(result("1")) == "010");
  CHECK(counts(result("\"b\"")) == "001");
  CHECK_THROWS_WITH(counts(result("7")), ContainsSubstring("is that of several"));
  CHECK_THROWS_WITH(counts(result("9")), ContainsSubstring("is that of none"));

  const std::string some = R"({"file":"/old/y/007.jpg","boxes":[{"x":1,"y":1,"width":1,"height":1}]}
                              {"file":"/old/b.jpg","boxes":[]})";
  CHECK(counts(some + R"({"file":"x/007.jpg","boxes":[]})") == "010");
  CHECK_THROWS_WITH(counts(some), ContainsSubstring("no record for 1 of the 3"));
}

}  // namespace
}  // namespace detect::test

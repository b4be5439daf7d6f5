#include "core/io/annotations/placing.hpp"

#include <algorithm>
#include <format>

#include "core/image/orientation.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/annotations/write.hpp"
#include "test/unit/io/annotations/support.hpp"

namespace detect::test {
namespace {

TEST_CASE("a box turns as its pixels do", "[labels]") {
  Image stored(Size{7, 4});
  std::ranges::fill(stored.bytes(), 0);
  stored.row(1)[1] = stored.row(1)[2] = 255;
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const Image turned = image::upright(stored.view(), orientation);
    const Rect box =
        io::pixels_under(io::upright(BoxF{1, 1, 2, 1}, stored.size(), orientation), turned.size());
    CHECK(box.size().area() == 2);
    CHECK((turned.row(box.y)[box.x] == 255 && turned.row(box.bottom() - 1)[box.right() - 1] == 255));
  }
}

TEST_CASE("stored coordinates are rotated, and a size must match", "[labels]") {
  io::LabelledImage image{.format = io::LabelFormat::coco, .size = {40, 30}, .boxes = {{{1, 2, 3, 4}}}};
  CHECK(io::upright_boxes(image, {40, 30}, 6) == std::vector<BoxF>{{1, 2, 3, 4}});
  CHECK_THROWS_WITH(io::upright_boxes(image, {30, 40}, 6), ContainsSubstring("--label-orientation"));
  image.label_orientation = io::LabelOrientation::stored;
  CHECK(io::upright_boxes(image, {30, 40}, 6) == std::vector<BoxF>{{24, 1, 4, 3}});
  CHECK(io::upright_boxes(image, {40, 30}, 3) == std::vector<BoxF>{{36, 24, 3, 4}});
  CHECK(io::LabelTransform(image, {30, 40}, 6).to_upright(io::LabeledKeypoint{1, 2, true}) ==
        io::LabeledKeypoint{28, 1, true});
  CHECK_THROWS_WITH(io::upright_boxes(image, {30, 40}, 1),
                    ContainsSubstring("of 40x30, and this one is 30x40"));
  image.format = io::LabelFormat::records;
  CHECK_THROWS_AS(io::upright_boxes(image, {30, 40}, 6), Error);
}

TEST_CASE("bad boxes are counted and left out", "[labels]") {
  const io::LabelledImage image{
      .boxes = {{{-5, -5, 9, 9}}, {{1, 2, 0, 4}}, {{1, 2, -3, -4}}, {{10, 0, 5, 5}}, {{1, 1, 2, 2}, true}},
      .origin = "f"};
  const io::PlacedBoxes placed = io::place_boxes(image, {10, 10}, 1);
  CHECK(placed.objects == std::vector<BoxF>{{-5, -5, 9, 9}});
  CHECK(placed.ignored == std::vector<BoxF>{{1, 1, 2, 2}});
  CHECK(placed.bad.text() ==
        "left out 2 boxes with no area and 1 box outside the image, first the box at 1,2 in f; correct or "
        "delete them");
}

TEST_CASE("what is written reads back to the same boxes and names", "[labels]") {
  const std::vector<std::string> classes = {"no", "<a href=\"x\">&amp; 'b': #ä\\"};
  CHECK(io::parse_yolo_set(io::yolo_data_yaml(classes), "f").classes.names == classes);
  const io::YoloClasses list = io::parse_class_list(io::yolo_class_list(classes), "f");
  CHECK(io::plain_text("a\n\xFF") == "a\uFFFD\uFFFD");

  std::mt19937 random(1);
  for (const int most : {10, 20'000, 16'000'000}) {
    io::Record record{.file = "\xFF.jpg", .size = {random_int(random, most / 2, most), most}};
    for (int i = 0; i < 50; ++i) {
      const int x = random_int(random, 0, record.size.width - 1), y = random_int(random, 0, most - 1);
      record.boxes.push_back(
          {{x, y, random_int(random, 1, record.size.width - x), random_int(random, 1, most - y)},
           classes[i % 2]});
    }
    io::CocoWriter coco;
    std::string coco_text = std::format("{}{}", io::CocoWriter::start(), coco.add(record));
    coco_text += coco.finish();
    const std::vector<io::LabelledImage> read = {
        io::parse_json_labels(coco_text, "f").images.at(0),
        io::parse_voc(io::voc_text(record, "a.jpg"), "f").value_or(io::LabelledImage{}),
        io::parse_yolo(io::yolo_text(record, classes), "f", list)};
    CHECK(read[0].file == record.file);
    for (const io::LabelledImage& image : read) {
      std::vector<postprocess::Detection> boxes;
      for (const BoxF& box : io::upright_boxes(image, record.size, 1))
        boxes.push_back({io::pixels_under(box, record.size), image.boxes[boxes.size()].details.label});
      CHECK(boxes == record.boxes);
    }
  }
}

}  // namespace
}  // namespace detect::test

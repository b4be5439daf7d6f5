#include <format>

#include "test/unit/io/annotations/support.hpp"

namespace detect::test {
namespace {

constexpr const char* kWholeImage = "0 0.5 0.5 1 1\n";

TEST_CASE("the images of a COCO file are found where tools put them", "[labels]") {
  const auto found = [](const char* file, const char* name, std::initializer_list<const char*> images) {
    const DataSet set(images);
    replace_file(file, coco_of({name}));
    const io::LabelledImage image = io::read_all_labels(file, {}).images.at(0);
    return image.not_found.empty() ? image.file : image.not_found;
  };
  CHECK(found("d/_annotations.coco.json", "a.jpg", {"d/a.jpg", "d/x/a.jpg", "a.jpg"}) == "d/a.jpg");
  CHECK(found("d/annotations/instances_default.json", "x/a.jpg", {"d/images/x/a.jpg"}) == "d/images/x/a.jpg");
  CHECK(found("d/annotations/instances_val.json", "a.jpg", {"d/images/val/a.jpg", "d/images/train/a.jpg"}) ==
        "d/images/val/a.jpg");
  CHECK(found("d/annotations/instances_val2017.json", "a.jpg", {"d/val2017/a.jpg", "d/train2017/a.jpg"}) ==
        "d/val2017/a.jpg");
  CHECK(found("d/result.json", "images\\\\a.jpg", {"d/images/a.jpg"}) == "d/images/a.jpg");
  CHECK(found("d/result.json", "../../media/upload/3/a.jpg", {"d/images/a.jpg"}) == "d/images/a.jpg");
  CHECK(found("d/result.json", "C:\\\\Me\\\\A.JPG", {"d/a.jpg"}) == "d/a.jpg");
  CHECK(found("out/c.json", "photos/a.jpg", {"photos/a.jpg"}) == "photos/a.jpg");
  CHECK(found("d/c.json", "a.jpg", {"d/masks/a.png", "e/a.jpg"}) == "not found");
  CHECK(found("d/c.json", "a.jpg", {"d/x/a.jpg", "d/y/a.jpg"}) == "found twice, as d/x/a.jpg and d/y/a.jpg");
}

TEST_CASE("a missing image does not take another's file, and all are listed", "[labels]") {
  const DataSet set({"d/x/a.jpg", "else/where/b.jpg"});
  replace_file("d/c.json", coco_of({"x/a.jpg", "y/a.jpg", "b.jpg"}));
  CHECK(all_at("d", {.images = {"else"}}) ==
        "d/x/a.jpg: a 1,2 3x4 | y/a.jpg: not found | else/where/b.jpg: a 1,2 3x4");
  try {
    io::read_labels("d", {});
    FAIL("it was not refused");
  } catch (const io::ListedError& error) {
    CHECK(error.lines() == std::vector<std::string>{"y/a.jpg: not found (d/c.json, image id 1)",
                                                    "b.jpg: not found (d/c.json, image id 2)"});
  }
  replace_file("d/other.json", coco_of({}));
  CHECK_THROWS_WITH(all_at("d"), ContainsSubstring("name one of them: d/c.json, d/other.json"));
}

TEST_CASE("a VOC file is for the image of its stem, whatever it says", "[labels]") {
  const DataSet set({"d/JPEGImages/a.jpg", "d/JPEGImages/b.JPG", "d/JPEGImages/c.jpg",
                     "d/JPEGImages/none.jpg", "d/SegmentationClass/a.png"});
  replace_file("d/Annotations/a.xml", voc_of("A", "<filename>b.JPG</filename><path>C:\\x\\b.JPG</path>"));
  replace_file("d/Annotations/b.xml", voc_of("B"));
  replace_file("d/Annotations/gone.xml", voc_of("G", "<filename>a.jpg</filename>"));
  replace_file("d/Annotations/renamed.xml", voc_of("C", "<filename>c.jpg</filename>"));
  replace_file("d/ImageSets/Main/train.txt", "a  1\nb -1\n");
  for (const char* path : {"d", "d/Annotations/"}) {
    CHECK(all_at(path) ==
          "d/JPEGImages/a.jpg: A 1,2 3x4 | d/JPEGImages/b.JPG: B 1,2 3x4 | d/Annotations/gone: not found | "
          "d/JPEGImages/c.jpg: C 1,2 3x4 | d/JPEGImages/none.jpg: ");
  }
}

TEST_CASE("a folder of YOLO files has the nearest class list", "[labels]") {
  const DataSet set({"d/obj/a.jpg", "d/obj/b.jpg", "d/obj/c.jpg", "d/train.jpg", "e/train/images/1.png",
                     "e/val/images/1.png"});
  replace_file("d/obj.names", "cone\n");
  replace_file("d/train.txt", "obj/a.jpg\n");
  replace_file("d/README.txt", "5 images were labelled\n");
  replace_file("d/obj/a.txt", kWholeImage);
  replace_file("d/obj/b.txt", "");
  const io::Labels labels = io::read_labels("d", {});
  CHECK(labels_text(labels) == "d/obj/a.jpg: cone 0,0 1x1 | d/obj/b.jpg:  | d/obj/c.jpg: ");
  CHECK((labels.images[1].labelled && !labels.images[2].labelled));
  REQUIRE(labels.notes.size() == 2);
  CHECK_THAT(labels.notes[0],
             ContainsSubstring("1 image in folders with no labels at all, such as d/train.jpg"));
  CHECK(labels.notes[1] == "no label file, and so no objects, for 1 image, such as d/obj/c.jpg");

  replace_file("e/data.yaml", "names: [cell]");
  replace_file("e/val/labels/1.txt", kWholeImage);
  CHECK(all_at("e/val/labels", {.inputs = {"e"}}) == "e/val/images/1.png: cell 0,0 1x1");
  replace_file("e/val/images/empty/2.png", "");
  CHECK(all_at("e/val") == "e/val/images/1.png: cell 0,0 1x1 | e/val/images/empty/2.png: ");
  replace_file("e/val/images/1.jpg", "");
  CHECK_THAT(all_at("e/val/labels"), ContainsSubstring("found twice"));
}

TEST_CASE("a data.yaml leads to its parts", "[labels]") {
  const DataSet set(
      {"d/train/images/a.jpg", "d/valid/images/b.jpg", "d/valid/images/none/c.jpg", "valid/images/z.jpg"});
  replace_file("d/train/labels/a.txt", kWholeImage);
  replace_file("d/valid/labels/b.txt", kWholeImage);
  replace_file("d/list.txt", "data/valid/images/b.jpg\n./valid/images/none/c.jpg\n");
  for (const char* val : {"val: ../valid/images", "path: C:\\d\nval: valid\\images",
                          "val: [/content/x/valid/images/]", "path: ../d\nvalid: valid", "val: list.txt"}) {
    replace_file("d/data.yaml", std::format("names: [x]\ntrain: train/images\n{}", val));
    CHECK(all_at("d/data.yaml") == "d/valid/images/b.jpg: x 0,0 1x1 | d/valid/images/none/c.jpg: ");
  }
  CHECK(all_at("d/data.yaml", {.usual_split = "train"}) == "d/train/images/a.jpg: x 0,0 1x1");
  CHECK(all_at("d", {.split = "train"}) == "d/train/images/a.jpg: x 0,0 1x1");
  CHECK_THROWS_WITH(all_at("d/data.yaml", {.split = "test"}),
                    ContainsSubstring("no part `test`; give --split train"));
  CHECK_THROWS_WITH(all_at("d/valid", {.split = "val"}), ContainsSubstring("--split picks a part"));
}

TEST_CASE("several classes are chosen, each under one spelling", "[labels]") {
  const DataSet set({"d/a.jpg", "d/b.jpg", "d/c.jpg"});
  replace_file("d/a.xml", voc_of("Cat"));
  replace_file("d/b.xml", voc_of("dog"));
  replace_file("d/c.xml", voc_of("CAT"));
  const io::Labels all = io::read_labels("d", {.allows_several_classes = true});
  CHECK(labels_text(io::read_labels("d", {.class_names = {"dog", "cat"}, .allows_several_classes = true})) ==
        labels_text(all));
  CHECK(labels_text(all) == "d/a.jpg: Cat 1,2 3x4 | d/b.jpg: dog 1,2 3x4 | d/c.jpg: Cat 1,2 3x4");
  CHECK(labels_text(io::read_labels("d", {.class_names = {"dog"}, .allows_several_classes = true})) ==
        "d/a.jpg:  | d/b.jpg: dog 1,2 3x4 | d/c.jpg: ");
  CHECK_THROWS_WITH(io::read_labels("d", {.class_names = {"dog", "Cat"}}),
                    ContainsSubstring("only one class"));
}

TEST_CASE("keypoints are read from COCO and YOLO", "[labels]") {
  using Keypoints = std::vector<io::LabeledKeypoint>;
  const DataSet set({"d/images/a.jpg"});
  replace_file("c.json", R"({"images": [{"id": 1, "file_name": "d/images/a.jpg"}],
      "categories": [{"id": 1, "name": "face", "keypoints": ["left_eye", "right_eye"]}],
      "annotations": [{"image_id": 1, "category_id": 1, "bbox": [1, 2, 3, 4], "keypoints": [2, 3, 1, 0, 0, 0]}]})");
  const io::Labels coco = io::read_labels("c.json", {});
  CHECK(coco.classes.at(0).keypoint_names == std::vector<std::string>{"left_eye", "right_eye"});
  CHECK((coco.images.at(0).boxes.at(0).keypoints == Keypoints{{2, 3, true}, {}}));

  replace_file("d/data.yaml", "names: [face]\nkpt_shape: [2, 3]\nflip_idx: [1, 0]");
  replace_file("d/labels/a.txt", "0 .5 .5 1 1 .25 .5 2 0 0 0");
  const io::Labels yolo = io::read_labels("d", {});
  CHECK(yolo.classes.at(0).keypoint_flip_indices == std::vector{1, 0});
  CHECK((yolo.images.at(0).boxes.at(0).keypoints == Keypoints{{0.25, 0.5, true}, {}}));
  replace_file("d/labels/a.txt", "0 .5 .5 1 1 .25 .5 2");
  CHECK_THROWS_WITH(io::read_labels("d", {}), ContainsSubstring("kpt_shape [2, 3] needs 6"));
}

TEST_CASE("one class is chosen, and an image has one entry", "[labels]") {
  const DataSet set({"d/a.jpg", "d/b.jpg"});
  replace_file("d/a.xml", voc_of("Cat"));
  replace_file("d/a.txt", "A caption.");
  CHECK(io::read_labels("d", {}).chosen_class == "Cat");
  replace_file("d/a.txt", kWholeImage);
  replace_file("d/b.xml", voc_of("dog"));
  CHECK_THROWS_WITH(io::read_labels("d", {}),
                    "d has boxes of 2 classes; pick one with --class: 'Cat' (1), 'dog' (1)");
  CHECK_THROWS_WITH(io::read_labels("d", {{"cow"}}), ContainsSubstring("no class 'cow'"));
  CHECK(labels_text(io::read_labels("d", {{"cat"}})) == "d/a.jpg: Cat 1,2 3x4 | d/b.jpg: ");

  replace_file("d/b.xml", voc_of("CAT"));
  CHECK(labels_text(io::read_labels("d", {{"Cat"}})) == "d/a.jpg: Cat 1,2 3x4 | d/b.jpg: CAT 1,2 3x4");

  replace_file("d/info.dat", "\xEF\xBB\xBF./a.jpg 1 1 2 3 4\rd\\a.jpg 2 1 2 3 4 5 6 7 8");
  CHECK(labels_text(io::read_labels("d/info.dat", {{"car"}})) == "d/a.jpg: car 1,2 3x4; car 5,6 7x8");
}

TEST_CASE("a COCO file beside other label files is passed over, unless no box may be lost", "[labels]") {
  const DataSet set({"d/a.jpg"});
  replace_file("d/a.xml", voc_of("x"));
  replace_file("d/all.json", coco_of({"a.jpg"}));
  CHECK(all_at("d") == "d/a.jpg: x 1,2 3x4");
  CHECK(all_at("d", {.takes_all = true}) == "d/a.jpg: x 1,2 3x4 | d/a.jpg: a 1,2 3x4");
}

TEST_CASE("what LabelMe is told to ignore is ignored for every class", "[labels]") {
  const DataSet set({"a.jpg"});
  replace_file("a.json", R"({"imagePath":"a.json","shapes":[{"label":"x","points":[[0,0],[1,1]]},
                                                            {"label":"__ignore__","points":[[0,0],[2,2]]}]})");
  CHECK(labels_text(io::read_labels("a.json", {{"x"}})) == "a.jpg: x 0,0 1x1; __ignore__ 0,0 2x2 ignored");
  CHECK(io::read_labels(".", {}).chosen_class == "x");
}

TEST_CASE("a record's name is taken as it is", "[labels]") {
  const DataSet set({"d/sub/a.jpg", "d/b.jpg"});
  replace_file(
      "d/r",
      R"({"file":"d/a.jpg","boxes":[]}{"file":"./d/b.jpg","boxes":[]}{"file":"sub/a.jpg","boxes":[]})");
  CHECK(all_at("d/r", {.inputs = {"d"}}) == "d/a.jpg: not found | ./d/b.jpg:  | d/sub/a.jpg: ");
}

}  // namespace
}  // namespace detect::test

#include <format>

#include "core/io/annotations/parse.hpp"

#include "test/unit/io/annotations/support.hpp"

namespace detect::test {
namespace {

std::string of_json(const std::string& text) {
  return labels_text(io::parse_json_labels(text, "f"));
}

std::string of_voc(const std::string& text) {
  return boxes_text(io::parse_voc(text, "f").value_or(io::LabelledImage{}));
}

std::string with_annotation(const std::string& members) {
  return R"({"annotations":[{"id":17,)" + members +
         R"(}],"images":[{"id":1,"file_name":"a"}],"categories":[{"id":0,"name":"all"},{"id":1,"name":"cat"}]})";
}

TEST_CASE("records need little, and null is as good as absent", "[labels]") {
  const std::string record = R"({"file":"a","frame":null,"width":9.0,"height":8.0,"error":null,"later":[{}],
    "reviewed":true,"boxes":[{"x":1.4,"y":-2,"width":3,"height":0,"label":null,"angle":null,"parent":null}]})";
  for (const std::string& text : {record + record, std::format("[{},\r\n{}]\n", record, record)})
    CHECK(of_json(text) == "a: box 1,-2 3x0 | a: box 1,-2 3x0");
  const io::LabelledImage image = io::parse_json_labels(record, "f").images.at(0);
  CHECK((image.reviewed && !image.failed && !image.frame && image.size == Size{9, 8}));
  CHECK(io::parse_json_labels(R"({"file":"a","boxes":null,"error":{}})", "f").images.at(0).failed);
}

TEST_CASE("a fault in JSON is told with its place", "[labels]") {
  const std::string good = R"({"file":"a","boxes":[]})";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[\n" + good + ",\n" + R"({"file":"a","boxes":[{"x":"ten"}]})" + ",\n" + good + "]",
       R"(f, line 3: record 2: "x" must be a number, not "ten")"},
      {good + "\n" + R"({"file":"a","boxes":[],"boxes":[]})", R"(f, line 2: "boxes" is there twice)"},
      {R"({"file":"a","boxes":[{"x":1,"y":1,"width":1}]})", R"("height" must be a number in {)"},
      {R"({"file":"a","boxes":[],"x":1,"y":1})", "a box stands outside the list"},
      {R"({"file":"a","boxes":[[1,2,3,4]]})", R"("x" must be a number in [1,2,3,4])"},
      {good + "\n\n" + R"({"file":"a",)", "f, line 3: syntax error"},
      {std::string(200'000, '['), "f, line 1: brackets are nested more than 64 deep"},
      {with_annotation("\"segmentation\":[[1\xFF]]"), "f, line 1: syntax error"},
      {R"({"file":"a","frame":NaN})", "write null"},
      {"[1]", "an object in braces must stand here, not 1"},
      {R"([{"id":1,"annotations":[{"result":[]}]}])", "have your tool export COCO"},
      {with_annotation(R"("image_id":2,"category_id":1,"bbox":[1,2,3,4])"),
       "annotation id 17: its image_id 2"},
      {with_annotation(R"("image_id":1,"category_id":5,"bbox":[1,2,3,4])"),
       "image id 1: an annotation has the category_id 5"},
      {with_annotation(R"("image_id":1,"bbox":[1,2,3])"), R"(annotation id 17: "bbox" must be four numbers)"},
      {with_annotation(R"("image_id":1,"bbox":[1,2,3,1e300])"), "must be four numbers"},
      {with_annotation(R"("image_id":1,"segmentation":{"counts":"x"})"), "neither a \"bbox\" nor a polygon"},
      {R"({"images":[{"id":1,"file_name":"a"},{"id":1,"file_name":"b"}],"annotations":[]})", "both a and b"},
      {R"({"images":[]})", R"(needs a list of "annotations")"},
      {R"({"shapes":[{"points":[[1,2]]},{"points":[1,2]}]})", R"(shape 2: "points" must be)"},
  };
  for (const auto& [text, message] : cases) CHECK_THROWS_WITH(of_json(text), ContainsSubstring(message));
}

TEST_CASE("COCO as tools write it", "[labels]") {
  const auto box = [](const std::string& members) {
    return of_json(with_annotation(R"("image_id":1.0,"category_id":"1",)" + members));
  };
  CHECK(box(R"("bbox":[1.5,2,"3",4],"iscrowd":null)") == "a: cat 1.5,2 3x4");
  CHECK(box(R"("bbox":[1,2,3,4],"iscrowd":1,"segmentation":{"counts":[1]})") == "a: cat 1,2 3x4 ignored");
  CHECK(box(R"("bbox":[],"segmentation":[[1,5,4,2,2,3],[9,9,8,8,9,8]])") == "a: cat 1,2 8x7");
  CHECK(box(R"("bbox":[10,10,4,2],"attributes":{"rotation":90.0})") == "a: cat 11,9 2x4");
  CHECK(of_json(R"({"images":[{"id":10,"file_name":"a"},{"id":9,"file_name":"b"}],"annotations":[]})") ==
        "b:  | a: ");
}

TEST_CASE("each LabelMe shape counts as its bounding box", "[labels]") {
  CHECK(of_json(R"({"imagePath":"a","imageData":"AAAA","shapes":[
    {"label":"r","points":[[9,2],[1,6]],"shape_type":"rectangle"},
    {"label":"c","points":[[10,10],[13,14]],"shape_type":"circle"},
    {"label":"p","points":[[1,1],[5,2],[3,7]]}]})") == "a: r 1,2 8x4; c 5,5 10x10; p 1,1 4x6");
}

TEST_CASE("VOC as tools write it", "[labels]") {
  CHECK(
      of_voc(R"(<?xml version="1.0"?><annotation><size><width>0</width></size><object><name> a &amp; b </name>
    <difficult>1</difficult><part><name>hand</name><bndbox/></part>
    <bndbox><ymax>6.5</ymax><xmax>1<!-- -->4</xmax><xmin> 1 </xmin><ymin><![CDATA[2]]></ymin></bndbox></object></annotation>)") ==
      "a & b 1,2 13x4.5 ignored");
  CHECK_FALSE(io::parse_voc("<opencv_storage/>", "f"));
  const auto object = [](const std::string& inner) {
    return of_voc("<annotation>\n<object>" + inner + "</object></annotation>");
  };
  CHECK_THROWS_WITH(object("<bndbox>\n<xmin>1,5</xmin></bndbox>"),
                    "f, line 3: <xmin> must be a number, not '1,5'");
  CHECK_THROWS_WITH(object("<bndbox/><bndbox/>"), ContainsSubstring("<bndbox> is there twice"));
  CHECK_THROWS_WITH(object("<object/>"), ContainsSubstring("lies within another"));
  CHECK_THROWS_WITH(object(""), ContainsSubstring("f, line 2: this <object> has no <bndbox>"));
  CHECK_THROWS_WITH(object("<name>"), ContainsSubstring("f, line 2: start-end tags mismatch"));
}

TEST_CASE("YOLO's lines are boxes or polygons", "[labels]") {
  const io::YoloClasses classes{io::parse_class_list("cat\r\nold dog \r\n\r\n", "names")};
  const auto line = [&](const std::string& text) { return boxes_text(io::parse_yolo(text, "f", classes)); };
  CHECK(line("1 0.5 0.5 0.5 0.25\r\n\r\n0.0\t.5 .5 1 1e0 0.9") == "old dog 0.25,0.375 0.5x0.25; cat 0,0 1x1");
  CHECK(line("0 0.25 0.5 0.75 0.5 0.5 1") == "cat 0.25,0.5 0.5x0.5");
  CHECK(boxes_text(io::parse_yolo("7 .5 .5 1 1 .2 .2 2", "f", {.keypoints = io::YoloKeypoints{1, 3}})) ==
        "7 0,0 1x1");
  CHECK_THROWS_WITH(line("\n2 .5 .5 1 1"), ContainsSubstring("f, line 2: class 2 has no name in names"));
  CHECK_THROWS_WITH(line("0 0,5 0,5 1 1"), ContainsSubstring("'0,5' is no number"));
  CHECK_THROWS_WITH(line("0 nan .5 1 1"), ContainsSubstring("'nan' is no number"));
  CHECK_THROWS_WITH(line("0 50 50 20 20"), ContainsSubstring("look like pixels"));
  CHECK_THROWS_WITH(line("0 .5 .5 1"), ContainsSubstring("3 numbers follow the class"));
}

TEST_CASE("the names of a data.yaml are a list or a map, and stay text", "[labels]") {
  const std::vector<std::string> names = {"no", "007"};
  CHECK(io::parse_yolo_set("names: [no, 007]", "f").classes.names == names);
  CHECK(io::parse_yolo_set("names:\r  1: 007\r  0: 'no'\r", "f").classes.names == names);
  CHECK_THROWS_WITH(io::parse_yolo_set("names:\n  0: a\n  0: b", "f"),
                    ContainsSubstring("f, line 3: class 0 is there twice"));
  CHECK_THROWS_WITH(io::parse_yolo_set("names: {4000000000: a}", "f"), ContainsSubstring("below 100000"));
  CHECK_THROWS_WITH(io::parse_yolo_set("names: " + std::string(200'000, '['), "f"),
                    ContainsSubstring("f, line 1"));
}

TEST_CASE("an info.dat's paths may hold spaces", "[labels]") {
  const auto read = [](const std::string& text) { return labels_text({io::parse_info_dat(text, "f")}); };
  CHECK(read("# cars\r\nday 2\\a 1.jpg  2  1 2 3 4\t5 6 7 8\r\n\r\n\"b.jpg\" 0") ==
        "day 2\\a 1.jpg: object 1,2 3x4; object 5,6 7x8 | b.jpg: ");
  CHECK_THROWS_WITH(read("a.jpg 0\nb.jpg 2 1 2 3 4"),
                    ContainsSubstring("f, line 2: the number of boxes is 2, and 4"));
  CHECK_THROWS_WITH(read("a.jpg"), ContainsSubstring("is no line of an info.dat"));
}

}  // namespace
}  // namespace detect::test

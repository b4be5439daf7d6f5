// libFuzzer target: any bytes as a label file of each format, whose boxes are then placed and scored.
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/evaluation/evaluator.hpp"
#include "core/io/annotations/parse.hpp"

namespace {

using namespace detect;

/// Every box is accounted for, and the ratios are in [0, 1].
void use(io::LabelledImage image) {
  const Size size = image.size.empty() ? Size{640, 480} : Size{image.size.height, image.size.width};
  image.label_orientation = io::LabelOrientation::stored;
  image.error.clear();
  const io::PlacedBoxes placed =
      io::place_boxes(image, image.is_record() && !image.size.empty() ? image.size : size, 6);
  if (placed.objects.size() + placed.ignored.size() + placed.bad.count() != image.boxes.size()) std::abort();
  std::vector<evaluation::ScoredBox> boxes;
  boxes.reserve(placed.objects.size());
  for (const BoxF& box : placed.objects) boxes.push_back({box, 1});
  evaluation::Evaluator evaluator;
  evaluator.add({placed, boxes, boxes});
  const evaluation::Report report = evaluator.make_report();
  const bool is_precision_in_range = report.average_precision >= 0 && report.average_precision <= 1;
  if (report.true_positive_count > report.object_count || !is_precision_in_range) std::abort();
}

template <class Read>
void allowing_refusal(const Read& read) {
  try {
    for (const io::LabelledImage& image : read()) use(image);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument || !std::string_view(error.what()).starts_with("file"))
      std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using Images = std::vector<io::LabelledImage>;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  allowing_refusal([&] { return Images{io::parse_voc(text, "file").value_or(io::LabelledImage{})}; });
  allowing_refusal([&] { return Images{io::parse_xmp_regions(text, "file").value_or(io::LabelledImage{})}; });
  // The other formats are refused for a zero before they are parsed.
  if (text.find('\0') != std::string_view::npos) return 0;
  allowing_refusal([&] { return io::parse_json_labels(text, "file").images; });
  allowing_refusal([&] { return io::parse_csv_labels(text, "file"); });
  allowing_refusal([&] { return io::parse_info_dat(text, "file"); });
  allowing_refusal([&] { return Images{io::parse_yolo(text, "file", io::parse_class_list(text, "file"))}; });
  allowing_refusal([&] {
    return Images{io::parse_yolo("0 .5 .5 .2 .2", "file", io::parse_yolo_set(text, "file").classes)};
  });
  return 0;
}

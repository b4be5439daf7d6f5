#include "app/commands/evaluation_printer.hpp"

#include <ranges>

#include "app/sinks/images/labeled_inputs.hpp"
#include "core/evaluation/mistakes.hpp"
#include "core/render/copies.hpp"

namespace detect::app {

EvaluationPrinter::EvaluationPrinter(const io::Labels& ground_truth, double iou_threshold,
                                     const ImageTarget& mistakes, io::FileWriter& files, bool overwrite,
                                     Console& console)
    : ground_truth_(ground_truth), iou_threshold_(iou_threshold), mistakes_(mistakes), console_(console) {
  if (mistakes) writer_.emplace(std::vector{mistakes}, io::Sources{}, files, overwrite);
}

void EvaluationPrinter::on_start(std::span<io::Input> inputs, std::span<const size_t> image_indices) {
  std::vector<io::Input> named_inputs = create_labeled_inputs(ground_truth_.images, "", {});
  NameCollisionDetector collisions;
  for (const auto [input, image_index] : std::views::zip(inputs, image_indices)) {
    input = std::move(named_inputs[image_index]);
    collisions.check_input(input);
    sources_.listed.push_back(input.file);
  }
  progress_.emplace(sources_, io::Shard{}, console_);
}

void EvaluationPrinter::on_image(pipeline::Frame& frame, const evaluation::ImageBoxes& boxes,
                                 std::span<const std::string> class_names) {
  const evaluation::MistakeOverlay overlay =
      make_mistake_overlay(boxes, class_names, iou_threshold_, frame.record.size);
  // The output of an earlier run is replaced, or it would show mistakes that no longer occur.
  if (!overlay.has_mistakes && !writer_.value().has_marked_image(mistakes_, frame)) return;
  const io::DecodedImage& image = frame.image.value();
  writer_.value().save(mistakes_, frame, [&](ImageFormat format) {
    return render::changed_copy(image, render::draw_outlines(image.color.view(), overlay.outlines).view(),
                                format);
  });
}

}  // namespace detect::app

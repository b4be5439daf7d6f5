// What `detect train` writes is an ordinary cascade: OpenCV loads it, and finds the boxes of `--pyramid
// linear`.
#include <fstream>
#include <opencv2/core/ocl.hpp>
#include <opencv2/objdetect.hpp>

#include "core/model/xml_format.hpp"
#include "core/train/verifier/training_plan.hpp"
#include "engine/detector.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/training.hpp"

namespace detect::test {
namespace {

TEST_CASE("a trained cascade gives the same boxes in OpenCV", "[train]") {
  const ScratchFolder scratch;
  ThreadPool pool(2);
  cv::ocl::setUseOpenCL(false);
  Image image = Image::copy_of(photo("chelsea.png").view());
  const cv::Mat gray(image.height(), image.width(), CV_8U, image.row(0));

  for (const cascade::FeatureKind kind : {cascade::FeatureKind::haar, cascade::FeatureKind::lbp}) {
    cascade::Cascade cascade = train_badge_cascade(kind, 3, make_cpu_backend_factory(pool), pool);
    CHECK(cascade.has_trees());
    // OpenCV ignores a verifier, and runs all stages.
    model::Model model = model::Model::from_cascade(cascade);
    if (kind == cascade::FeatureKind::haar) {
      train::add_empty_verifier(model, {cascade.window}, 2);
      model.verifier = model::load_model("face_wild").model.verifier;
    }
    std::ofstream(scratch / "badge.xml") << model::serialize_xml(model);
    for (const int neighbors : {0, 3}) {
      std::vector<cv::Rect> found;
      cv::CascadeClassifier(scratch / "badge.xml").detectMultiScale(gray, found, 1.1, neighbors);
      std::vector<Rect> expected(found.size());
      std::ranges::transform(found, expected.begin(),
                             [](const cv::Rect& r) { return Rect{r.x, r.y, r.width, r.height}; });

      const engine::DetectionOptions options = {.pyramid = search::Pyramid::linear,
                                                .min_neighbors = neighbors};
      const engine::DetectorConfig config = engine::DetectorConfig::make(
          std::array{model::load_model(scratch / "badge.xml")}, nullptr, options);
      const auto detections =
          engine::Detector(config, options, *make_cpu_backend_factory(pool)({config.models}))
              .detect(image.view());
      std::vector<Rect> actual(detections.size());
      std::ranges::transform(detections, actual.begin(), &postprocess::Detection::box);

      CHECK(actual.size() > (neighbors == 0 ? 100 : 0));
      std::ranges::sort(actual);
      std::ranges::sort(expected);
      CHECK(actual == expected);
    }
  }
}

}  // namespace
}  // namespace detect::test

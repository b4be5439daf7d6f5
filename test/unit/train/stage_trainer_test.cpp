#include <hwy/targets.h>

#include "cl/scheduler/opencl_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/train/progress/checkpoint.hpp"
#include "test/support/catch.hpp"
#include "test/support/opencl.hpp"
#include "test/support/training.hpp"

namespace detect::test {
namespace {

TEST_CASE("the stages are the same on any number of threads, instruction set and back end", "[train]") {
  for (const cascade::FeatureKind kind : {cascade::FeatureKind::haar, cascade::FeatureKind::lbp}) {
    ThreadPool one(1);
    const cascade::Cascade expected = train_badge_cascade(kind, 2, reference::make_reference_backend, one);
    ThreadPool three(3);
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
      CAPTURE(hwy::TargetName(target));
      hwy::SetSupportedTargetsForTest(target);
      const bool is_same = train_badge_cascade(kind, 2, make_cpu_backend_factory(three), three) == expected;
      hwy::SetSupportedTargetsForTest(0);
      CHECK(is_same);
    }
  }
}

TEST_CASE("mining on OpenCL gives the stages of the CPU", "[train][opencl]") {
  ThreadPool pool(2);
  const auto translate_errors = [&](search::BackendOptions options) {
    opencl::Tuning tuning = opencl::Tuning::for_device(opencl_context()->device());
    tuning.generated_read_count = 0;  // As for any cascade that is short-lived.
    return opencl::make_opencl_backend(opencl_context(), std::move(options), pool, tuning);
  };
  CHECK(train_badge_cascade(cascade::FeatureKind::haar, 3, translate_errors, pool) ==
        train_badge_cascade(cascade::FeatureKind::haar, 3, make_cpu_backend_factory(pool), pool));
}

TEST_CASE("a training that resumes from a checkpoint equals an uninterrupted one", "[train]") {
  ThreadPool pool(2);
  const train::Dataset dataset = make_badge_dataset(pool);
  const train::Options options = {.effort = train::Effort::quick};
  const train::StageTrainer trainer(dataset, options, make_cpu_backend_factory(pool), pool);
  const train::State halfway = add_stages(trainer, trainer.make_initial_state(), 2);
  CHECK(halfway.mining.false_positive_rate < 0.3);
  CHECK(halfway.positive_pass_rate > 0.8);

  train::State restored =
      train::Checkpoint::parse(train::Checkpoint{.state = halfway}.bytes()).state.value_or(train::State{});
  REQUIRE(trainer.can_resume_from(restored));
  CHECK(add_stages(trainer, restored, 1) == add_stages(trainer, halfway, 1));

  restored.mining.negatives.pixels.resize(restored.mining.negatives.pixels.size() + 144);
  CHECK_FALSE(trainer.can_resume_from(restored));
}

TEST_CASE("a window is a negative if it overlaps no box", "[train]") {
  const train::AnnotatedImage image = {Image({400, 400}), {{100, 100, 100, 100}}, {{300, 0, 100, 400}}};
  const auto is_background = [&](const BoxF& window) {
    return train::is_background(window, image, {{24, 24}, 1.15});
  };
  CHECK(is_background({0, 0, 100, 100}));
  CHECK(is_background({130, 130, 30, 30}));  // A part of an object.
  CHECK_FALSE(is_background({120, 110, 100, 100}));
  CHECK_FALSE(is_background({320, 200, 30, 30}));  // One of a crowd.
}

TEST_CASE("the window has the objects' aspect ratio, and fits the small ones", "[train]") {
  const auto choose_window = [](double width, double height) {
    return train::choose_window_size(std::vector<BoxF>(5, {0, 0, width, height}), 1);
  };
  CHECK(choose_window(100, 40) == Size{38, 15});
  CHECK(choose_window(18, 18) == Size{18, 18});
  CHECK(choose_window(3, 3) == Size{14, 14});
  CHECK(choose_window(2, 900) == Size{8, 76});
}

TEST_CASE("boxes follow their objects through each augmentation", "[train]") {
  train::AnnotatedImage image = {Image({301, 200}), {{200, 60, 40, 40}}};
  std::ranges::fill(image.gray.bytes(), 0);
  for (int y = 60; y < 100; ++y) std::fill_n(image.gray.row(y) + 200, 40, 255);

  int checked_count = 0;
  for (uint64_t seed = 0; seed < 45; ++seed) {
    CAPTURE(seed);
    train::Random random(seed, train::RandomStreamId::view);
    const train::AnnotatedImage augmented =
        seed % 3 == 0 ? train::augment_image(image, true, random)
        : seed % 3 == 1
            ? train::sample_region(image, 31'000, random)
            : train::paste_object(train::crop_object(image.gray.view(), image.objects[0], {.window = {8, 8}}),
                                  image.gray.view().crop({0, 0, 30, 20}), random);
    const BoxF& box = augmented.objects.at(0);
    if (compute_intersection_area(box, to_box(whole(augmented.gray.size()))) < box.area() - 0.01) continue;
    train::Point sum;
    double bright_count = 0;
    for (int y = 0; y < augmented.gray.height(); ++y) {
      const uint8_t* row = augmented.gray.row(y);
      for (int x = 0, width = augmented.gray.width(); x < width; ++x) {
        if (row[x] < 128) continue;
        sum = {sum.x + x + 0.5, sum.y + y + 0.5};
        ++bright_count;
      }
    }
    CHECK(sum.x / bright_count == Approx(train::get_center(box).x).margin(0.6));
    CHECK(sum.y / bright_count == Approx(train::get_center(box).y).margin(0.6));
    CHECK(bright_count == Approx(box.area()).epsilon(0.12));
    ++checked_count;
  }
  CHECK(checked_count > 30);
}

}  // namespace
}  // namespace detect::test

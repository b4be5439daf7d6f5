#include "test/benchmark/detection_benchmark.hpp"

#include <unistd.h>

#include <atomic>
#include <format>
#include <fstream>
#include <iomanip>
#include <opencv2/core/ocl.hpp>
#include <opencv2/objdetect.hpp>

#include "cl/scheduler/opencl_backend.hpp"
#include "core/backends/cpu/cpu_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/model/catalog.hpp"
#include "engine/detector.hpp"
#include "test/benchmark/timing.hpp"

namespace detect::benchmark {
namespace {

using Detections = std::vector<postprocess::Detection>;
using MakeBackend = std::function<std::unique_ptr<search::Backend>(search::BackendOptions)>;

/// A cascade and options, on one back end.
class Contender {
 public:
  Contender(const std::string& cascade, const engine::DetectionOptions& options, const MakeBackend& make,
            bool profile = false)
      : recipe_(engine::DetectorConfig::make(std::array{model::load_model(cascade)}, nullptr, options)),
        options_(options),
        backend_(make({recipe_.models, search::to_plan_kind(options.pyramid), profile})),
        finder_(recipe_, options, *backend_) {}

  search::Backend& backend() const { return *backend_; }
  Detections find(ImageView gray, engine::DetectionStats* stats = nullptr) const {
    engine::PendingDetection searched = finder_.start(gray);
    Detections found = finder_.finish(searched);
    if (stats) *stats += searched.stats;
    return found;
  }
  /// In the memory that `detect` would decode it to.
  Image own_copy(ImageView gray) const {
    return Image::copy_of(gray, [this](size_t bytes) { return backend_->allocate(bytes); });
  }
  Detections candidates(ImageView gray) const {
    engine::DetectionOptions raw = options_;
    raw.min_neighbors = 0;
    return engine::Detector(recipe_, raw, *backend_).detect(gray);
  }

 private:
  engine::DetectorConfig recipe_;
  engine::DetectionOptions options_;
  std::unique_ptr<search::Backend> backend_;
  engine::Detector finder_;
};

MakeBackend on_cpu(ThreadPool& pool) {
  return [&pool](search::BackendOptions options) {
    return std::make_unique<cpu::CpuBackend>(std::move(options), pool);
  };
}

/// `cpu` with all threads, and the OpenCL device.
std::vector<MakeBackend> fast_backends(const Setup& setup, ThreadPool& pool) {
  std::vector<MakeBackend> all = {on_cpu(pool)};
  if (setup.device)
    all.emplace_back([&](search::BackendOptions options) {
      return opencl::make_opencl_backend(opencl::open_device(*setup.device), std::move(options), pool,
                                         opencl::Tuning::for_device(*setup.device));
    });
  return all;
}

cv::CascadeClassifier opencv_classifier(const std::string& cascade) {
  const cv::FileStorage storage(std::string(model::find_bundled(cascade)->content()),
                                cv::FileStorage::READ | cv::FileStorage::MEMORY);
  cv::CascadeClassifier classifier;
  classifier.read(storage.getFirstTopLevelNode());
  return classifier;
}

cv::Mat opencv_view(ImageView gray) {
  return {gray.size.height, gray.size.width, CV_8U, const_cast<uint8_t*>(gray.data),
          static_cast<size_t>(gray.stride)};
}

/// Where the pixels are: anywhere, or where `detect` decodes them to.
enum class Memory { ordinary, pinned };

class FrameTable {
 public:
  FrameTable(std::string cascade, ImageView gray, std::ostream& out)
      : cascade_(std::move(cascade)), gray_(gray), out_(out) {
    out_ << '\n' << std::left << std::setw(52) << cascade_ + ", ms a frame" << std::right;
    for (const char* title : {"total", "ratio", "upload", "pyramid", "cascade", "verifier", "read", "group"})
      out_ << std::setw(9) << title;
    out_ << '\n';
  }

  /// The first row is what the ratios refer to.
  void add_opencv(int threads, bool opencl, const Detections& expected) {
    cv::setNumThreads(threads);
    cv::ocl::setUseOpenCL(opencl);
    if (opencl && !cv::ocl::useOpenCL()) return;
    cv::CascadeClassifier classifier = opencv_classifier(cascade_);
    const cv::Mat pixels = opencv_view(gray_);
    std::vector<cv::Rect> found;
    const auto run = [&](int neighbors) {
      if (!opencl) return classifier.detectMultiScale(pixels, found, 1.1, neighbors);
      cv::UMat uploaded;
      pixels.copyTo(uploaded);
      classifier.detectMultiScale(uploaded, found, 1.1, neighbors);
    };
    run(0);
    const size_t candidates = found.size();
    const bool same = std::ranges::is_permutation(
        found, expected, {}, [](const cv::Rect& r) { return Rect{r.x, r.y, r.width, r.height}; },
        &postprocess::Detection::box);
    // OpenCV's OpenCL path is known to stray from its CPU path; it is timed all the same, and marked.
    if (!same && !opencl) return refuse("the reference, against OpenCV,");
    start_row(opencl ? "OpenCV, OpenCL" : std::format("OpenCV, threads: {}", threads),
              median_seconds([&] { run(3); }));
    out_ << (same ? "" : std::format("  other candidates: {} for {}", candidates, expected.size()))
         << std::endl;
  }

  void add(const std::string& variant, const engine::DetectionOptions& options, const MakeBackend& make,
           const Detections& expected, Memory memory = Memory::ordinary) {
    const auto copy_for = [&](const Contender& contender) {
      return memory == Memory::pinned ? contender.own_copy(gray_) : Image::copy_of(gray_);
    };
    const Contender contender(cascade_, options, make);
    const Image gray = copy_for(contender);
    const std::string name = std::format("{}, {}{}", contender.backend().name(), variant,
                                         memory == Memory::pinned ? ", pinned" : "");
    if (contender.candidates(gray.view()) != expected) return refuse(name);
    const double seconds = median_seconds([&] { contender.find(gray.view()); });
    start_row(name, seconds);

    // Timing the phases slows a device, so they come from runs of their own.
    const Contender profiled(cascade_, options, make, true);
    const Image again = copy_for(profiled);
    const int runs = std::clamp(static_cast<int>(0.2 / seconds), 1, 100);
    if (runs > 1) profiled.find(again.view());
    profiled.backend().take_phases();
    engine::DetectionStats stats;
    for (int run = 0; run < runs; ++run) profiled.find(again.view(), &stats);
    const search::Phases phases = profiled.backend().take_phases();
    for (const double phase : {phases.upload, phases.pyramid, phases.cascade, phases.verifier,
                               phases.read_back, stats.group_seconds})
      add_cell(1000 * phase / runs);
    out_ << std::endl;
  }

  bool is_right() const { return right_; }

 private:
  void start_row(const std::string& name, double seconds) {
    if (first_seconds_ == 0) first_seconds_ = seconds;
    out_ << std::left << std::setw(52) << name.substr(0, 51) << std::right;
    add_cell(1000 * seconds);
    add_cell(first_seconds_ / seconds);
  }

  void add_cell(double value) {
    out_ << std::fixed << std::setprecision(value < 10 ? 3 : 1) << std::setw(9) << value;
  }

  void refuse(const std::string& name) {
    out_ << name << " gives WRONG OUTPUT, and gets no time" << std::endl;
    right_ = false;
  }

  std::string cascade_;
  ImageView gray_;
  std::ostream& out_;
  double first_seconds_ = 0;
  bool right_ = true;
};

Detections reference_candidates(const std::string& cascade, const engine::DetectionOptions& options,
                                ImageView gray) {
  return Contender(cascade, options, reference::make_reference_backend).candidates(gray);
}

int64_t resident_megabytes() {
  int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * sysconf(_SC_PAGESIZE) >> 20;
}

}  // namespace

bool time_frame(const Setup& setup, ImageView gray, std::ostream& out) {
  ThreadPool one(1);
  ThreadPool all(setup.threads);
  const engine::DetectionOptions linear = {.pyramid = search::Pyramid::linear};
  bool right = true;
  for (const std::string& cascade : setup.cascades) {
    const Detections ours = reference_candidates(cascade, {}, gray);
    FrameTable table(cascade, gray, out);
    // OpenCV cannot run a verifier.
    if (!setup.has_opencv || !model::find_bundled(cascade)->is_from_opencv()) {
      table.add("gaussian", {}, on_cpu(one), ours);
      for (const MakeBackend& make : fast_backends(setup, all)) table.add("gaussian", {}, make, ours);
      if (setup.device) table.add("gaussian", {}, fast_backends(setup, all).back(), ours, Memory::pinned);
      right &= table.is_right();
      continue;
    }
    const Detections opencvs = reference_candidates(cascade, linear, gray);
    table.add_opencv(1, false, opencvs);
    table.add("linear", linear, on_cpu(one), opencvs);
    table.add("gaussian", {}, on_cpu(one), ours);
    table.add_opencv(setup.threads, false, opencvs);
    // OpenCV's kernels run out of resources on the larger cascades with tilted features.
    if (setup.device && cascade.starts_with("face")) table.add_opencv(setup.threads, true, opencvs);
    for (const MakeBackend& make : fast_backends(setup, all)) {
      table.add("linear", linear, make, opencvs);
      table.add("gaussian", {}, make, ours);
    }
    if (setup.device) table.add("gaussian", {}, fast_backends(setup, all).back(), ours, Memory::pinned);
    if (cascade == setup.cascades[0]) table.add("gaussian", {}, reference::make_reference_backend, ours);
    right &= table.is_right();
  }
  return right;
}

bool time_other_searches(const Setup& setup, ImageView gray, std::ostream& out) {
  ThreadPool pool(setup.threads);
  std::vector<std::pair<std::string, engine::DetectionOptions>> searches = {{"one pass", {}},
                                                                            {"thorough", {.thorough = true}}};
  if (model::load_model(setup.cascades[0]).model.cascade().kind == cascade::FeatureKind::haar)
    searches.emplace_back("none", engine::DetectionOptions{.pyramid = search::Pyramid::none});
  FrameTable table(setup.cascades[0], gray, out);
  for (const auto& [name, options] : searches) {
    const Detections expected = reference_candidates(setup.cascades[0], options, gray);
    for (const MakeBackend& make : fast_backends(setup, pool)) table.add(name, options, make, expected);
  }
  return table.is_right();
}

bool time_default_model(std::span<const Image> images, std::ostream& out) {
  ThreadPool one(1);
  cv::setNumThreads(1);
  cv::ocl::setUseOpenCL(false);
  cv::CascadeClassifier stock = opencv_classifier("face");
  const std::string model(engine::get_default_model_name(search::Pyramid::gaussian));
  const Contender ours(model, {}, on_cpu(one));
  const bool right = ours.candidates(images[0].view()) == reference_candidates(model, {}, images[0].view());

  // They take turns, so that both meet the same load on the machine.
  double opencvs_seconds = 0;
  double our_seconds = 0;
  Stopwatch watch;
  for (const Image& image : images) {
    std::vector<cv::Rect> found;
    stock.detectMultiScale(opencv_view(image.view()), found, 1.1, 3);
    opencvs_seconds += watch.lap();
    ours.find(image.view());
    our_seconds += watch.lap();
  }
  const double to_ms = 1000 / static_cast<double>(images.size());
  out << "ms a photo, of " << images.size() << ": OpenCV with face " << to_ms * opencvs_seconds << "; "
      << model << " on " << ours.backend().name() << " "
      << (right ? std::format("{:g}, ratio {:g}", to_ms * our_seconds, opencvs_seconds / our_seconds)
                : "gives WRONG OUTPUT")
      << std::endl;
  return right;
}

std::optional<double> time_stream(const Setup& setup, std::span<const Image> images, int64_t count,
                                  std::ostream& out) {
  ThreadPool pool(setup.threads);
  const std::string& cascade = setup.cascades[0];
  const Contender reference(cascade, {}, reference::make_reference_backend);
  std::vector<Detections> expected(images.size());
  pool.parallel_for(images.size(), [&](size_t i) { expected[i] = reference.find(images[i].view()); });

  const Contender contender(cascade, {}, fast_backends(setup, pool).back());
  std::vector<Image> copies;
  copies.reserve(images.size());
  for (const Image& image : images) copies.push_back(contender.own_copy(image.view()));
  std::atomic<bool> right = true;
  const auto stream = [&](int64_t length) {
    pool.parallel_for(length, [&](size_t i) {
      if (contender.find(copies[i % images.size()].view()) != expected[i % images.size()]) right = false;
    });
  };
  stream(count / 10);
  const int64_t memory_before = resident_megabytes();
  const Stopwatch watch;
  stream(count);
  const double rate = static_cast<double>(count) / watch.seconds();
  out << contender.backend().name() << ", " << cascade << ", " << count << " images from " << setup.threads
      << " threads: " << (right ? std::format("{} a second", static_cast<int>(rate)) : "WRONG OUTPUT")
      << "; host memory went from " << memory_before << " to " << resident_megabytes() << " MiB" << std::endl;
  return right ? std::optional(rate) : std::nullopt;
}

}  // namespace detect::benchmark

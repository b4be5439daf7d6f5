#include "core/pipeline/pipeline.hpp"

#include <atomic>
#include <format>
#include <future>

#include "core/base/files.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

/// The most that a counter has reached.
class PeakCounter {
 public:
  void add(int64_t change) {
    const std::lock_guard lock(mutex_);
    peak_ = std::max(peak_, value_ += change);
  }
  int64_t get_peak() const { return peak_; }

 private:
  std::mutex mutex_;
  int64_t value_ = 0;
  int64_t peak_ = 0;
};

/// Inputs whose pictures are 10 pixels high, and as bright as their frame's number.
struct PipelineRun {
  PipelineRun() {
    options.extra_memory_factor = 0;
    options.decode.allocate_plane = [this](size_t bytes) {
      pixels.add(static_cast<int64_t>(bytes));
      return std::shared_ptr<uint8_t[]>(new uint8_t[bytes], [this, bytes](const uint8_t* memory) {
        pixels.add(-static_cast<int64_t>(bytes));
        delete[] memory;
      });
    };
    stages.list = [this](const std::function<bool(io::Input)>& take) {
      for (const io::Input& input : inputs) {
        if (!take(input)) return;
        ++listed;
      }
    };
    stages.write = [this](const pipeline::Frame& frame) {
      written.push_back(describe_frame(frame));
      return true;
    };
  }

  static std::string describe_frame(const pipeline::Frame& frame) {
    return std::format("{}{}{}", frame.input_index,
                       frame.record.frame ? std::format(".{}", *frame.record.frame) : "",
                       frame.record.error ? "!" : "");
  }

  io::Input& add(const std::string& content) {
    const std::string file = folder / std::to_string(inputs.size());
    replace_file(file, content);
    return inputs.emplace_back(io::Input{file});
  }
  void add_photo(size_t width = 10) {
    expected.push_back(std::to_string(inputs.size()));
    add(std::format("P5 {} 10 255\n{}", width, std::string(10 * width, '\0')));
  }
  io::Input& add_video(int frames, size_t width = 10, const std::string& tail = "") {
    std::string content = std::format("YUV4MPEG2 W{} H10 Cmono\n", width);
    for (int i = 0; i < frames; ++i) {
      content += "FRAME\n" + std::string(10 * width, static_cast<char>(i));
      expected.push_back(std::format("{}.{}", inputs.size(), i));
    }
    return add(content + tail);
  }

  void set_process(const std::function<void(pipeline::Frame&)>& function) {
    stages.process = [function](pipeline::Frame& frame) {
      function(frame);
      return pipeline::Continuation();
    };
  }

  void run(int cores) const {
    ThreadPool pool(cores);
    pipeline::run_pipeline(stages, options, pool);
  }

  ScratchFolder folder;
  std::vector<io::Input> inputs;
  pipeline::Stages stages;
  pipeline::PipelineOptions options;
  std::atomic<int> listed = 0;
  PeakCounter pixels;
  std::vector<std::string> expected;
  std::vector<std::string> written;
};

TEST_CASE_METHOD(PipelineRun, "frames are written in order, within the limits", "[pipeline]") {
  const int cores = GENERATE(1, 2, 7);
  options.keep_pixels = GENERATE(false, true);
  options.memory_budget = GENERATE(3000, 1'000'000);
  std::mt19937 random(cores);
  for (int i = 0; i < 60; ++i) {
    const size_t width = random_int(random, 0, 9) == 0 ? 500 : random_int(random, 1, 100);
    random_int(random, 0, 3) == 0 ? void(add_video(random_int(random, 1, 40), width)) : add_photo(width);
  }
  PeakCounter computing;
  stages.finish = [&](const pipeline::Frame& frame) {
    computing.add(1);
    for (int turns = frame.image->gray.width() % 4; turns > 0; --turns) std::this_thread::yield();
    computing.add(-1);
  };
  set_process(stages.finish);
  int wrong_pixels = 0;
  stages.write = [&, write = stages.write](pipeline::Frame& frame) {
    wrong_pixels += options.keep_pixels
                        ? !frame.image || frame.image->gray.row(9)[0] != frame.record.frame.value_or(0)
                        : frame.image.has_value();
    return write(frame);
  };
  run(cores);
  CHECK(written == expected);
  CHECK(wrong_pixels == 0);
  CHECK(computing.get_peak() <= cores);
  // A frame that is over the budget goes alone. Frames that wait with their pixels cannot give way to it.
  constexpr size_t kLargest = 5000;
  const size_t bound = options.keep_pixels ? std::max(options.memory_budget, kLargest) + kLargest
                                           : std::max(options.memory_budget, kLargest);
  CHECK(static_cast<size_t>(pixels.get_peak()) <= bound);
}

TEST_CASE_METHOD(PipelineRun, "later frames go on while one takes long, but only so far", "[pipeline]") {
  for (int i = 0; i < 300; ++i) add_photo();
  std::promise<void> tenth_is_finished;
  std::future_status status{};
  int listed_meanwhile = 0;
  set_process([&, tenth = tenth_is_finished.get_future().share()](const pipeline::Frame& frame) {
    if (frame.input_index > 0) return;
    status = tenth.wait_for(kTimeout);
    listed_meanwhile = listed;
  });
  stages.finish = [&](const pipeline::Frame& frame) {
    if (frame.input_index == 10) tenth_is_finished.set_value();
  };
  run(2);
  CHECK(status == std::future_status::ready);
  CHECK(listed_meanwhile <= 32);
  CHECK(pixels.get_peak() <= 300);
  CHECK(written == expected);
}

TEST_CASE_METHOD(PipelineRun, "even one core decodes on while a device has the frames before", "[pipeline]") {
  options.is_asynchronous = [] { return true; };
  add_video(20);
  PeakCounter on_device;
  stages.process = [&](const pipeline::Frame&) -> pipeline::Continuation {
    on_device.add(1);
    return [&] { on_device.add(-1); };
  };
  run(1);
  CHECK(written == expected);
  CHECK(on_device.get_peak() == 4);
}

TEST_CASE_METHOD(PipelineRun, "a failure is one frame's, and skips the stages after it", "[pipeline]") {
  add("no picture");
  add_video(3, 10, "FRAME\ncut");
  add_video(0);
  add_photo();
  set_process([](const pipeline::Frame& frame) {
    if (frame.record.frame == 0) fail(ErrorCode::bad_region, "in process");
  });
  std::atomic<int> finished = 0;
  stages.finish = [&](const pipeline::Frame& frame) {
    ++finished;
    if (frame.record.frame == 1) throw std::bad_alloc();
  };
  run(3);
  CHECK(written == std::vector<std::string>{"0!", "1.0!", "1.1!", "1.2", "1.3!", "2.0!", "3"});
  CHECK(finished == 3);
}

TEST_CASE_METHOD(PipelineRun, "a continuation precedes finish, and is destroyed before the pixels",
                 "[pipeline]") {
  add_video(3);
  int destroyed_with_pixels = 0;
  stages.process = [&](pipeline::Frame& frame) -> pipeline::Continuation {
    const std::shared_ptr<void> guard(nullptr,
                                      [&](void*) { destroyed_with_pixels += frame.image.has_value(); });
    return [&frame, guard] {
      if (frame.record.frame == 1) fail(ErrorCode::device_failed, "in the continuation");
      frame.serialized_record = "continued";
    };
  };
  std::vector<std::string> finished;
  stages.finish = [&](const pipeline::Frame& frame) { finished.push_back(frame.serialized_record); };
  run(1);
  CHECK(written == std::vector<std::string>{"0.0", "0.1!", "0.2"});
  CHECK(finished == std::vector<std::string>{"continued", "continued"});
  CHECK(destroyed_with_pixels == 3);
}

TEST_CASE_METHOD(PipelineRun, "frames that are done are skipped, and so is a break that is known",
                 "[pipeline]") {
  add_video(6).done = {{0, 2}, {3, 5}};
  add_video(2).done = {{0, 2}};
  add_video(2, 10, "FRAME\ncut").done = {{1, 3}};
  add_video(2, 10, "FRAME\ncut").done = {{0, 2}};
  add_video(2).done = {{0, INT64_MAX}};
  run(2);
  CHECK(written == std::vector<std::string>{"0.2", "0.5", "2.0", "3.2!"});
}

TEST_CASE_METHOD(PipelineRun, "a run ends early when it is told to, or when a stage breaks", "[pipeline]") {
  for (int i = 0; i < 100; ++i) add_video(3);
  options.memory_budget = 150;
  const auto breaks = [](const pipeline::Frame& frame) {
    if (frame.input_index == 2) throw std::logic_error("broken");
  };
  SECTION("told to") {
    stages.write = [&, write = stages.write](pipeline::Frame& frame) {
      return write(frame) && written.size() < 5;
    };
    run(4);
    CHECK(written.size() == 5);
  }
  SECTION("in process") {
    set_process(breaks);
    CHECK_THROWS_WITH(run(4), "broken");
  }
  SECTION("in writing") {
    stages.write = [&](const pipeline::Frame& frame) { return breaks(frame), true; };
    CHECK_THROWS_WITH(run(4), "broken");
  }
  CHECK(listed < 100);
}

}  // namespace
}  // namespace detect::test

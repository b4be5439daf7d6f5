// The arithmetic has its own tests; these show that the public forms reach it.
#include "detect/operators.hpp"

#include <numeric>

#include "test/support/catch.hpp"
#include "test/support/opencl.hpp"
#include "test/unit/api/support.hpp"

namespace detect::v1 {
namespace {

using Bytes = std::vector<uint8_t>;
using Floats = std::vector<float>;

std::array<int, 4> numbers(const Rect& rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}

void check_resize(const Operators& operators) {
  const Bytes row = {0, 30, 60, 90};
  const auto six = [&](const ResizeOptions& options) {
    Bytes out(6);
    operators.resize({row.data(), 4, 1}, {out.data(), 6, 1}, options);
    return out;
  };
  CHECK(six({}) == Bytes{0, 15, 35, 55, 75, 90});
  CHECK(six({.sampling = Sampling::top_left, .align_corners = true}) == Bytes{0, 18, 36, 54, 72, 90});
  CHECK(six({.interpolation = Interpolation::nearest}) == Bytes{0, 30, 30, 60, 90, 90});
  CHECK(six({.border = {Border::constant, 60}}) == Bytes{10, 15, 35, 55, 75, 85});

  // Two images of two channels, whose rows of two pixels become one pixel.
  const Floats batch = {1, 2, 4, 8, 16, 32, 64, 128};
  Floats out(4);
  operators.resize({batch.data(), 2, 1, 2, 2}, {out.data(), 1, 1, 2, 2});
  CHECK(out == Floats{2.5, 5, 40, 80});
  operators.resize({batch.data(), 2, 1, 2, 2, Layout::planar}, {out.data(), 1, 1, 2, 2, Layout::planar});
  CHECK(out == Floats{1.5, 6, 24, 96});
  operators.resize({batch.data(), 2, 1, 1, 2, Layout::planar, 4},
                   {out.data(), 1, 1, 1, 2, Layout::planar, 3});
  CHECK(out == Floats{1.5, 6, 24, 24});
}

void check_conv(const Operators& operators) {
  const Floats batch = {1, 2, 3, 4, 5, 6, 7, 8};
  const Kernel per_channel = {2, 1, {2, 20, 4, 200}, 1, 0, 2, 0.5};
  Floats out(8, -1);
  CHECK(numbers(operators.conv({batch.data(), 2, 1, 2, 2}, {out.data(), 2, 1, 2, 2}, per_channel)) ==
        std::array{1, 0, 1, 1});
  CHECK(out == Floats{-1, -1, 7.5, 420.5, -1, -1, 19.5, 860.5});
  out.assign(8, 1000);
  operators.merge_conv({batch.data(), 2, 1, 2, 2, Layout::planar}, {out.data(), 2, 1, 2, 2, Layout::planar},
                       per_channel);
  CHECK(out == Floats{1000, 1005.5, 1000, 1430.5, 1000, 1017.5, 1000, 1870.5});

  const Bytes row = {0, 30, 240};
  Bytes sum(3);
  operators.filter({row.data(), 3, 1}, {sum.data(), 3, 1}, {Kernel::parse("1,1,1"), Kernel::parse("1")},
                   {Border::constant, 3});
  CHECK(sum == Bytes{11, 120, 255});
}

void check_pyramid(const Operators& operators) {
  Bytes ramp(64);
  for (int i = 0; i < 64; ++i) ramp[i] = i % 8 * 30;
  const std::vector<PyramidLevel> levels = operators.pyramid({ramp.data(), 8, 8}, {.levels = 2});
  REQUIRE(levels.size() == 2);
  CHECK(levels[0].pixels == ramp);
  CHECK(Bytes(levels[1].pixels.begin(), levels[1].pixels.begin() + 4) == Bytes{31, 90, 150, 198});
  CHECK(numbers(levels[1].valid) == std::array{0, 0, 4, 4});
  CHECK(operators.pyramid({ramp.data(), 8, 8}, {PyramidKind::orb, 2})[1].width == 7);
}

void check_corners(const Operators& operators) {
  Bytes square(32 * 32);
  for (int y = 8; y < 24; ++y) std::fill_n(&square[32 * y + 8], 16, 255);
  const std::vector<Corner> corners = operators.corners({square.data(), 32, 32}, {.threshold = 0.001F});
  REQUIRE(corners.size() == 4);
  CHECK(std::pair(corners[1].x, corners[1].y) == std::pair(23, 8));
  CHECK(corners[1].strength == Approx(0.097191).margin(1e-6));
  Floats scores(square.size());
  const Rect valid = operators.harris_scores({square.data(), 32, 32}, {scores.data(), 32, 32},
                                             {.border = {Border::undefined}});
  CHECK(numbers(valid) == std::array{2, 2, 28, 28});
  CHECK(scores[32 * 8 + 23] == corners[1].strength);
}

void check_all(const Operators& operators) {
  check_resize(operators);
  check_conv(operators);
  check_pyramid(operators);
  check_corners(operators);
}

TEST_CASE("library: the operators (cpu)", "[api]") {
  check_all(Operators());
}

TEST_CASE("library: the operators (opencl)", "[api][opencl]") {
  const std::string name = test::opencl_context()->device().name;
  const Operators operators("opencl");
  CHECK(operators.device() == name);
  check_all(operators);
}

TEST_CASE("library: the operators refuse bad arguments, and write nothing", "[api]") {
  const Operators operators;
  Floats memory(64);
  std::iota(memory.begin(), memory.end(), 0.0F);
  const Floats before = memory;
  const Images<float> source = {memory.data(), 2, 2, 2, 2};
  float* const spare = &memory[32];
  const auto conv = [&](const Images<float>& target, const Kernel& kernel = Kernel::parse("2")) {
    return error_of([&] { operators.conv(source, target, kernel); });
  };
  CHECK(conv({nullptr, 2, 2, 2, 2}) == ErrorCode::bad_argument);
  CHECK(conv({spare, 3, 2, 2, 2}) == ErrorCode::bad_argument);
  CHECK(conv({spare, 2, 2, 2, 1}) == ErrorCode::bad_argument);
  CHECK(conv({spare, 2, 2, 2, 2, Layout::planar}) == ErrorCode::bad_argument);
  CHECK(conv({spare, 2, 2, 2, 2, Layout::interleaved, 3}) == ErrorCode::bad_argument);
  CHECK(conv({spare, 2, 2, 2, 2, Layout::interleaved, PTRDIFF_MAX}) == ErrorCode::bad_argument);
  CHECK(conv({&memory[8], 2, 2, 2, 2}) == ErrorCode::bad_argument);  // On the second source image.
  CHECK(conv({spare, 2, 2, 2, 2}, {1, 1, {1, 2, 3}}) == ErrorCode::bad_argument);
  CHECK(conv({spare, 2, 2, 2, 2}, {}) == ErrorCode::bad_argument);
  CHECK(memory == before);
  CHECK_FALSE(conv({spare, 2, 2, 2, 2}));

  const Bytes pixels(12);
  CHECK(error_of([&] { operators.corners({pixels.data(), 2, 2, 3}); }) == ErrorCode::bad_argument);
  CHECK(error_of([&] { operators.pyramid({pixels.data(), 2, 2}, {.levels = -1}); }) ==
        ErrorCode::bad_argument);
  CHECK(error_of([] { Kernel::parse("1,2;3"); }) == ErrorCode::bad_argument);
  CHECK(error_of([] { const Operators missing("opencl:999"); }) == ErrorCode::no_device);
}

}  // namespace
}  // namespace detect::v1

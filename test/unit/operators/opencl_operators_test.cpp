// What only a device can get wrong.
#include <future>

#include "test/unit/operators/support.hpp"

namespace detect::test {
namespace {

struct Results {
  std::vector<Guarded<uint8_t>> bytes;
  std::vector<Guarded<float>> floats;
  std::vector<operators::HarrisCorner> corners;
};

/// Runs each kernel once, on small images that have both an inside and edges.
Results tour(operators::Operators& operators, operators::Border border, unsigned seed) {
  constexpr Size kSize = {67, 29};
  std::mt19937 random(seed);
  Guarded<uint8_t> gray(random, kSize);
  Guarded<uint8_t> color(random, {11, 9}, 3, 2);
  Guarded<float> floats(random, {18, 9}, 3);
  Results results;
  const auto new_bytes = [&](auto... shape) { return results.bytes.emplace_back(random, shape...).stack(); };
  const auto new_floats = [&](auto... shape) {
    return results.floats.emplace_back(random, shape...).stack();
  };

  for (const operators::PyramidKind kind : {operators::PyramidKind::half, operators::PyramidKind::orb}) {
    std::vector<View<uint8_t>> levels;
    for (const Size size : operators::pyramid_sizes({48, 27}, kind, 3))
      levels.push_back(new_bytes(size).first);
    operators.pyramid(gray.view().crop({0, 0, 48, 27}), levels, kind, border);
  }
  for (const operators::Interpolation interpolation :
       {operators::Interpolation::bilinear, operators::Interpolation::nearest}) {
    const operators::ResizeOptions options = {.interpolation = interpolation, .border = border};
    operators.resize(color.stack(), new_bytes(Size{15, 13}, 3, 2), options);
    operators.resize(floats.stack(), new_floats(Size{7, 11}, 3), options);
  }
  const operators::ConvKernel wide = operators::ConvKernel::centered({16, 2}, std::vector(32, 0.7F));
  const std::array kernels = {operators::ConvKernel::parse("sharpen"), wide};
  operators.filter(color.view(), new_bytes(Size{11, 9}, 3).first, kernels, border);
  const View<float> sums = new_floats(Size{18, 9}, 3).first;
  operators.conv(floats.view(), sums, kernels[0]);
  operators.merge_conv(floats.view(), sums, kernels[1]);
  results.corners = operators.corners(gray.view(), {.border = border});
  return results;
}

void check_against_plain(const Results& results, operators::Border border, unsigned seed) {
  const Results plain = tour(*operators::make_plain_operators(), border, seed);
  for (size_t i = 0; i < plain.bytes.size(); ++i) {
    CAPTURE(i);
    CHECK(results.bytes[i] == plain.bytes[i]);
  }
  for (size_t i = 0; i < plain.floats.size(); ++i) {
    CAPTURE(i);
    CHECK(results.floats[i] == plain.floats[i]);
  }
  CHECK(plain.corners.size() > 10);
  CHECK(results.corners == plain.corners);
}

TEST_CASE("each operator's kernel gives the reference's bytes on a small image",
          "[operators][opencl][oclgrind]") {
  for (const operators::Border border :
       {operators::Border{}, operators::Border{operators::Border::constant, 77}}) {
    check_against_plain(tour(*make_opencl_operators(opencl_context()), border, 1), border, 1);
  }
}

TEST_CASE("the operators run in groups of 64", "[operators][opencl][oclgrind]") {
  const auto small = make_limited_context([](opencl::DeviceLimits& limits) { limits.group_size = 64; });
  check_against_plain(tour(*make_opencl_operators(small), {}, 2), {}, 2);
}

TEST_CASE("threads share one set of operators", "[operators][opencl]") {
  const std::unique_ptr<operators::Operators> operators = make_opencl_operators(opencl_context());
  std::array<std::future<Results>, 6> running;
  for (unsigned i = 0; i < running.size(); ++i)
    running[i] = std::async(std::launch::async, [&, i] { return tour(*operators, {}, i); });
  for (unsigned i = 0; i < running.size(); ++i) check_against_plain(running[i].get(), {}, i);
}

TEST_CASE("an image too large for the device is reported with the remedy", "[operators][opencl]") {
  const auto small =
      make_limited_context([](opencl::DeviceLimits& limits) { limits.max_buffer_bytes = 1 << 20; });
  std::mt19937 random(3);
  CHECK_THROWS_WITH(make_opencl_operators(small)->corners(noise_image(random, {1024, 512}).view()),
                    ContainsSubstring("use --device cpu"));
}

}  // namespace
}  // namespace detect::test

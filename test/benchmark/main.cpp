// Times every back end beside OpenCV in one run. docs/performance.md has the method and the figures.
#include <hwy/targets.h>

#include <iostream>
#include <set>

#include "app/cli/values.hpp"
#include "app/commands/help.hpp"
#include "core/base/cores.hpp"
#include "core/io/image/decode.hpp"
#include "core/io/inputs/walk.hpp"
#include "core/model/catalog.hpp"
#include "test/benchmark/detection_benchmark.hpp"
#include "test/benchmark/folder_benchmark.hpp"
#include "test/benchmark/operators_benchmark.hpp"

namespace detect::benchmark {
namespace {

struct Arguments {
  std::vector<std::string> cascades = {"face_wild", "face",      "face_default",
                                       "face_lbp",  "face_alt2", "upperbody"};
  std::set<std::string> parts = {"frame", "searches", "stream", "links", "photos", "model", "operators"};
  std::string folder;
  int64_t frames = 0;
  bool without_opencl = false;
  bool without_opencv = false;
  app::AboutOptions about;

  app::Syntax syntax() {
    const auto set_cascades = [this](const std::string& value) {
      cascades.clear();
      for (const std::string_view name : app::split(value, ",")) {
        if (!model::find_bundled(name))
          fail(ErrorCode::bad_argument, "no bundled cascade is called {}", name);
        cascades.emplace_back(model::find_bundled(name)->name);
      }
    };
    const auto set_parts = [this](const std::string& value) {
      const std::vector<std::string_view> names = app::split(value, ",");
      std::erase_if(parts, [&](const std::string& part) { return std::ranges::count(names, part) == 0; });
      if (parts.size() != names.size()) fail(ErrorCode::bad_argument, "--help lists the parts");
    };
    return {
        "[OPTIONS] IMAGE",
        "Times every back end beside OpenCV, and prints no time for wrong output.",
        {{"Options",
          {{"--cascades", "A,B,...", "Bundled cascades; parts other than frame use the first.", set_cascades},
           {"--only", "A,B,...", "Some of frame, searches, stream, links, photos, model and operators.",
            set_parts},
           {"--folder", "DIR",
            "Images for the parts photos, which streams them, and model, which compares the default with "
            "OpenCV on one core.",
            [this](const auto& value) { folder = value; }},
           {"--frames", "N", "The length of a stream.",
            [this](const auto& value) { frames = app::to_int(value, 1); }},
           {"--no-avx512", "", "Keep the cpu back end to AVX2.",
            [](const auto&) { hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL); }},
           {"--no-opencl", "", "Leave the OpenCL device out.", app::turn_on(without_opencl)},
           {"--no-opencv", "", "Leave OpenCV and the linear pyramid out of the frame, which is much quicker.",
            app::turn_on(without_opencv)}}},
         about.group()}};
  }
};

std::vector<Image> decode_folder(const std::string& folder) {
  std::vector<Image> images;
  const io::Sources sources = {{folder}};
  io::walk(sources, [&](const io::Input& input) {
    images.push_back(io::decode_picture(input.file).gray);
    return true;
  });
  if (images.empty()) fail(ErrorCode::bad_argument, "{} has no images", folder);
  return images;
}

bool run(std::span<const std::string> words) {
  Arguments arguments;
  const app::Syntax syntax = arguments.syntax();
  const std::vector<std::string> operands = app::parse_arguments(syntax, words);
  if (operands.size() != 1 || arguments.about.help) {
    std::cout << app::help_text({"benchmark"}, syntax);
    return arguments.about.help;
  }
  const Setup setup = {arguments.cascades,
                       arguments.without_opencl ? std::nullopt : opencl::find_best_device(false),
                       usable_cores(), !arguments.without_opencv};
  const int64_t frames = arguments.frames > 0                   ? arguments.frames
                         : setup.device && setup.device->is_gpu ? 5000
                                                                : 20;
  const Image gray = io::decode_picture(operands[0]).gray;
  std::cout << operands[0] << ": " << gray.width() << "x" << gray.height()
            << ", with each cascade's default factor, and no size limits\n";

  bool right = true;
  const std::set<std::string>& parts = arguments.parts;
  if (parts.contains("frame")) right &= time_frame(setup, gray.view(), std::cout);
  if (parts.contains("searches")) right &= time_other_searches(setup, gray.view(), std::cout);
  std::cout << '\n';
  if (parts.contains("stream") || parts.contains("links")) {
    const std::optional<double> rate = time_stream(setup, {&gray, 1}, frames, std::cout);
    right &=
        rate && (!parts.contains("links") || time_folder(setup, operands[0], 2 * frames, *rate, std::cout));
  }
  if (!arguments.folder.empty()) {
    const std::vector<Image> photos = decode_folder(arguments.folder);
    if (parts.contains("photos")) right &= time_stream(setup, photos, 5 * frames, std::cout).has_value();
    if (parts.contains("model")) right &= time_default_model(photos, std::cout);
  }
  if (parts.contains("operators") && setup.device) {
    benchmark_operators(std::make_shared<opencl::Context>(*setup.device), gray.view(), std::cout);
  }
  return right;
}

}  // namespace
}  // namespace detect::benchmark

int main(int argc, char** argv) {
  try {
    return detect::benchmark::run(std::vector<std::string>(argv + 1, argv + argc)) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "benchmark: " << error.what() << '\n';
    return 2;
  }
}

// libFuzzer target: any bytes are either refused, or a cascade that a search can run without leaving its
// image.
#include <cstdlib>

#include "core/backends/reference/reference_backend.hpp"
#include "core/base/error.hpp"
#include "core/model/verifier.hpp"
#include "core/model/xml_format.hpp"

namespace {

using namespace detect;

/// The image is barely larger than the window, so that a feature which reaches outside is a sanitizer's
/// finding.
void search_with(const model::Model& model) {
  const cascade::Cascade& cascade = model.cascade();
  Image image({cascade.window.width + 2, cascade.window.height + 2}, 1);
  uint32_t noise = 1;
  for (uint8_t& pixel : image.bytes()) pixel = (noise = noise * 1664525 + 1013904223) >> 24;

  const auto models =
      std::make_shared<std::vector<model::Model>>(std::vector{model, model::mirror_model(model)});
  const search::Plan plan = search::make_plan(image.size(), *models, std::array{0, 1}, {.scale_factor = 2});
  const search::Search search = {image.view(), &plan};
  if (std::ssize(reference::make_reference_backend({models})->run({{&search, 1}}).at(0)) >
      plan.window_count())
    std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  std::optional<model::Model> model;
  try {
    model = model::parse_xml({reinterpret_cast<const char*>(data), size});
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_cascade) std::abort();
  }
  if (model) search_with(*model);
  return 0;
}

// A dense model's file: it is refused with `bad_cascade`, or it survives a round trip, and the CPU back end
// and the reference agree on it.

#include <array>
#include <cstdlib>
#include <optional>

#include "core/backends/cpu/cpu_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/base/error.hpp"
#include "core/model/safetensors.hpp"

namespace {

using namespace detect;

void compare_backends(const model::Model& model) {
  Image image({19, 13});
  uint32_t noise = 1;
  for (uint8_t& pixel : image.bytes()) pixel = (noise = noise * 1664525 + 1013904223) >> 24;
  const search::BackendOptions options = {std::make_shared<std::vector<model::Model>>(1, model)};
  const search::Plan plan = search::make_plan(image.size(), *options.models, std::array{0}, {});
  const search::Search search = {image.view(), &plan};
  ThreadPool pool(1);
  search::SearchResult expected = reference::make_reference_backend(options)->run({{&search, 1}}).at(0);
  search::SearchResult found = cpu::CpuBackend(options, pool).run({{&search, 1}}).at(0);
  expected.sort();
  found.sort();
  if (found != expected) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  std::optional<model::Model> model;
  try {
    model = model::parse_safetensors({reinterpret_cast<const char*>(data), size});
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_cascade) std::abort();
    return 0;
  }
  if (model::parse_safetensors(model::serialize_safetensors(*model)) != *model) std::abort();
  compare_backends(*model);
  return 0;
}

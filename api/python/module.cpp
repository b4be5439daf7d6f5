// `detect._native`, on which the package in detect/ is built. detect/_native.pyi has the signatures.
#include <pthread.h>
#include <pybind11/stl.h>

#include <exception>
#include <string>
#include <utility>

#include "api/python/convert.hpp"
#include "api/python/engine.hpp"
#include "api/python/fork.hpp"
#include "api/python/gil.hpp"
#include "api/python/rendering.hpp"
#include "core/base/cores.hpp"
#include "core/base/error.hpp"
#include "core/io/image/decode.hpp"
#include "core/model/catalog.hpp"
#include "core/model/safetensors.hpp"
#include "engine/decoding.hpp"

namespace detect::python {
namespace {

/// There is one for the process, since that is what forks.
ForkGate fork_gate;

void raise_in_python(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const Error& error) {
    const py::object raised =
        py::module_::import("detect._errors")
            .attr("make_native_error")(name_of(error.code()), decode_text(error.what()));
    PyErr_SetObject(py::type::handle_of(raised).ptr(), raised.ptr());
  }
}

model::LoadedModel load_xml(std::string_view xml, const std::string& label) {
  return {model::parse_model(xml), label};
}

model::LoadedModel load_bundled(std::string_view name, const std::string& label) {
  const model::BundledModel* bundled = model::find_bundled(name);
  if (!bundled) fail(ErrorCode::bad_cascade, "this version of detect has no cascade '{}'", name);
  return load_xml(bundled->content(), label);
}

std::string_view get_default_cascade(const py::dict& keywords) {
  return engine::get_default_model_name(to_detection_options(keywords).pyramid);
}

/// Loads it as `--cascade` does, for the errors, and gives its label and any notice for the user.
py::tuple check_cascade(const std::string& name) {
  const model::LoadedModel loaded = without_gil([&] { return model::load_model(name); });
  return py::make_tuple(decode_text(loaded.label), decode_text(loaded.notice));
}

py::bytes read_xml(const std::string& path) {
  return without_gil([&] { return model::read_model_file(path); });
}

std::pair<int, int> get_window(const model::LoadedModel& loaded) {
  return {loaded.model.cascade().window.width, loaded.model.cascade().window.height};
}

std::shared_ptr<Engine> open_engine(std::vector<model::LoadedModel> models,
                                    std::optional<model::LoadedModel> enclosing, const py::dict& keywords,
                                    const std::string& device, int threads) {
  const engine::DetectionOptions options = to_detection_options(keywords);
  return without_gil([&] {
    return Engine::open({std::move(models), std::move(enclosing)}, options,
                        search::DeviceChoice::parse(device), threads);
  });
}

std::vector<std::string> list_object_models(const std::vector<std::string>& objects) {
  std::vector<std::string> names;
  for (const std::string& object : objects) model::add_object_model(object, names);
  return names;
}

/// Each array comes with whether it is BGR. The GIL is released once for all.
py::list find_in_arrays(const Engine& engine, const std::vector<std::pair<py::buffer, bool>>& arrays) {
  std::vector<py::buffer_info> held;
  std::vector<StridedPixels> images;
  held.reserve(arrays.size());
  images.reserve(arrays.size());
  for (const auto& [array, is_bgr] : arrays)
    images.push_back(to_strided_pixels(held.emplace_back(array.request()), is_bgr));
  std::vector<std::vector<postprocess::Detection>> found;
  without_gil([&] {
    for (const StridedPixels& pixels : images)
      found.push_back(engine.detector().detect(InputPlanes(pixels, engine.detector().input_spec()).view()));
  });
  py::list results;
  for (const std::vector<postprocess::Detection>& detections : found) results.append(to_rows(detections));
  return results;
}

/// `source` is the file's path, or with `is_content` its bytes.
py::tuple find_in_file(const Engine& engine, std::string source, bool is_content, const py::dict& keywords) {
  io::DecodeOptions options;
  engine::configure_decoding(engine.detector(), options);
  if (keywords.contains("max_pixels")) options.max_pixels = keywords["max_pixels"].cast<int64_t>();
  if (keywords.contains("partial")) options.partial = keywords["partial"].cast<bool>();
  const io::DecodedImage image = without_gil([&] {
    const ForkGate::Guard guard(fork_gate);
    io::InputStream input =
        is_content ? io::InputStream::from_memory(std::move(source)) : io::InputStream::open(source);
    return io::decode_picture(input, options);
  });
  const std::vector<postprocess::Detection> found =
      without_gil([&] { return engine.detector().detect(image.get_planes(), image.wraps); });
  py::list warnings;
  for (const std::string& warning : image.warnings) warnings.append(decode_text(warning));
  return py::make_tuple(to_rows(found), warnings);
}

std::shared_ptr<Engine> with_options(const Engine& engine, const py::dict& keywords) {
  return engine.with_options(to_detection_options(keywords));
}

void define_module(py::module_& module) {
  pthread_atfork([] { fork_gate.close(); }, [] { fork_gate.open(); }, [] { fork_gate.open(); });
  py::register_local_exception_translator(raise_in_python);

  module.attr("version") = DETECT_VERSION;
  module.def("usable_cores", usable_cores);
  module.def("describe_options", describe_options);
  module.def("default_cascade", get_default_cascade);
  module.def("check_cascade", check_cascade);
  module.def("list_object_models", list_object_models);
  module.def("get_bundled_label", [](std::string_view name) { return model::load_bundled(name).label; });
  module.def("read_xml", read_xml);
  module.def("is_safetensors", model::is_safetensors);

  py::class_<model::LoadedModel>(module, "Cascade", py::module_local())
      .def_static("bundled", load_bundled, py::call_guard<WithoutGil>())
      .def_static("from_xml", load_xml, py::call_guard<WithoutGil>())
      .def("window", get_window);

  py::class_<Engine, std::shared_ptr<Engine>>(module, "Engine", py::module_local())
      .def_static("open", open_engine)
      .def("with_options", with_options)
      .def("find_in_arrays", find_in_arrays)
      .def("find_in_file", find_in_file)
      .def("device", &Engine::device);
  define_rendering(module);
}

}  // namespace
}  // namespace detect::python

PYBIND11_MODULE(_native, module) {
  detect::python::define_module(module);
}

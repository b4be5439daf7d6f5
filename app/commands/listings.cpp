// `detect devices` and `detect cascades`.
#include <format>
#include <iomanip>

#include "app/commands/command.hpp"
#include "app/options/device_option.hpp"
#include "cl/runtime/devices.hpp"
#include "core/backends/cpu/cpu_backend.hpp"
#include "core/base/cores.hpp"
#include "core/model/catalog.hpp"

namespace detect::app {
namespace {

using Table = std::vector<std::vector<std::string>>;

Table device_table() {
  ThreadPool pool(usable_cores());
  const cpu::CpuBackend cpu({std::make_shared<std::vector<model::Model>>()}, pool);
  Table table = {{"DEVICE", "TYPE", "NAME"},
                 {"cpu", "SIMD", cpu.name()},
                 {"reference", "plain", "plain C++ on one thread"}};
  lend_pocl_a_cache();
  int index = 0;
  for (const opencl::Device& device : opencl::list_devices()) {
    table.push_back(
        {std::format("opencl:{}", index++), device.is_gpu ? "GPU" : "CPU",
         std::format("{} ({}, {} MiB)", device.name, device.platform, device.limits.memory_bytes >> 20)});
  }
  return table;
}

std::string describe_kind(const model::Model& model) {
  const std::string_view verifier = model.verifier.empty() ? "" : ",verifier";
  if (model.dense())
    return std::format("dense{}{}", verifier, model.keypoints.names.empty() ? "" : ",landmarks");
  const cascade::Cascade& cascade = model.cascade();
  return std::format("{}{}{}{}", cascade.kind == cascade::FeatureKind::haar ? "Haar" : "LBP",
                     cascade.has_trees() ? ",trees" : "", cascade.has_tilted() ? ",tilted" : "", verifier);
}

Table cascade_table() {
  Table table = {{"NAME", "KIND", "WINDOW", "OPENCV NAME", "FINDS"}};
  for (const model::BundledModel& entry : model::get_bundled_models()) {
    const model::Model model = entry.load();
    table.push_back(
        {std::string(entry.name), describe_kind(model),
         model.dense() ? "-"
                       : std::format("{}x{}", model.cascade().window.width, model.cascade().window.height),
         std::string(entry.is_from_opencv() ? entry.file_stem() : "-"), std::string(entry.description)});
  }
  return table;
}

std::string aligned(const Table& table) {
  std::vector<size_t> widths(table[0].size());
  for (const auto& row : table) {
    for (size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size() + 2);
  }
  std::ostringstream text;
  for (const auto& row : table) {
    for (size_t i = 0; i < row.size(); ++i)
      text << std::left << std::setw(static_cast<int>(widths[i])) << printable(row[i]);
    text << '\n';
  }
  return text.str();
}

class Listing : public Command {
 public:
  Listing(const char* description, Table (*table)()) : description_(description), table_(table) {}

  Syntax syntax() override { return {.description = description_}; }

  ExitCode run(const std::vector<std::string>& operands, Console& /*console*/) override {
    if (!operands.empty())
      fail(ErrorCode::bad_argument, "this command takes no inputs; a file of its name is reached as ./name");
    print(aligned(table_()));
    return kSuccess;
  }

 private:
  const char* description_;
  Table (*table_)();
};

}  // namespace

std::unique_ptr<Command> make_devices_command() {
  return std::make_unique<Listing>("Lists what --device can choose. All of them find the same boxes.",
                                   device_table);
}

std::unique_ptr<Command> make_cascades_command() {
  return std::make_unique<Listing>("Lists the bundled cascades. --cascade takes either of their names.",
                                   cascade_table);
}

}  // namespace detect::app

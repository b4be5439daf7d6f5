#include "cl/nn/graph_runner.hpp"

#include <map>

namespace detect::opencl {
namespace {

/// The network input of a 1920x1080 frame.
constexpr Size kTypicalInputSize = {480, 272};

int count_node_items(const layout::NodeInfo& node, const layout::TensorView& output) {
  return node.case_index == layout::kUpsampleAddCase
             ? output.width * output.height * layout::count_conv_blocks(node.shape)
             : layout::count_conv_items(node.shape, output);
}

}  // namespace

GraphProgram::GraphProgram(Context& context, const nn::Graph& source_graph, const Tuning& tuning)
    : graph(source_graph),
      allocator(graph),
      device_graph_(context, graph, tuning, kTypicalInputSize,
                    tuning.graph_warps_per_unit * context.limits().compute_unit_count),
      is_one_launch_(tuning.orders_work_groups) {
  // Without tensor cores there is one case, and all graphs share one program.
  std::map<std::string, int> case_indices;
  std::string cases = "#define CONV_CASES";
  for (layout::NodeInfo& node : device_graph_.nodes) {
    if (node.case_index == layout::kUpsampleAddCase) continue;
    const std::string shape =
        tuning.uses_tensor_cores ? format_literal("ConvShape", node.shape) : "job.node.shape";
    const auto [entry, is_new] = case_indices.try_emplace(shape, static_cast<int>(case_indices.size()));
    if (is_new) cases += std::format(" CONV_CASE({}, {})", entry->second, shape);
    node.case_index = entry->second;
  }
  program_ = context.get_program(
      std::format("{}{}{}{}\n{}", get_kernel_source({"layout.h", "common.cl", "graph_layout.h"}),
                  is_one_launch_ ? get_kernel_source({"ordered_groups.cl"}) : "", device_graph_.conv_source,
                  cases, get_kernel_source({"graph_nodes.cl"})),
      tuning.graph_group_size, tuning.max_graph_registers);
}

std::vector<JobLaunch> GraphProgram::store_jobs(std::span<const std::vector<layout::TensorView>> inputs,
                                                UploadTables& tables) const {
  std::vector<JobLaunch> launches;
  JobList<layout::NodeJob> jobs;
  for (size_t index = 0; index < graph.nodes.size(); ++index) {
    const std::vector<nn::TensorId>& ids = graph.nodes[index].inputs;
    const layout::NodeInfo& node = device_graph_.nodes[index];
    const auto earlier_group_count = static_cast<int>(jobs.job_indices.size());
    for (const std::vector<layout::TensorView>& tensors : inputs) {
      jobs.add({.earlier_group_count = earlier_group_count,
                .node = node,
                .input = tensors[ids.front()],
                .coarse_input = tensors[ids.back()],
                .output = tensors[index + 1]},
               divide_up(count_node_items(node, tensors[index + 1]), static_cast<int>(program_.group_size)));
    }
    if (!is_one_launch_ || index + 1 == graph.nodes.size()) launches.push_back(tables.store(jobs));
  }
  return launches;
}

GraphRunner::GraphRunner(const Context& context, const GraphProgram& program, TimedQueue& queue)
    : program_(program), queue_(queue), kernel_(program.program_.handle, "run_nodes") {
  const layout::GroupCounters zeros{};
  counters_ = context.make_buffer(sizeof zeros, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, &zeros);
}

void GraphRunner::enqueue_nodes(const cl::Buffer& upload, std::span<const JobLaunch> launches,
                                const cl::Buffer& tensors) {
  for (const JobLaunch& launch : launches) {
    set_arguments(kernel_, upload, launch.table, tensors, program_.device_graph_.parameters, counters_);
    queue_.launch(kernel_, launch.group_count, program_.program_.group_size, &search::Phases::cascade);
  }
}

}  // namespace detect::opencl

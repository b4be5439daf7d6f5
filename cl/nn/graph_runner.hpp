// Runs a fully convolutional graph. All inputs share each launch.
#pragma once

#include "cl/nn/device_graph.hpp"
#include "cl/runtime/timed_queue.hpp"
#include "cl/runtime/upload_tables.hpp"

namespace detect::opencl {

/// The program and the weights of a graph, which outlives it. Streams share it.
class GraphProgram {
 public:
  GraphProgram(Context& context, const nn::Graph& source_graph, const Tuning& tuning);

  /// Stores the jobs for `inputs`, each the tensors from one call of `allocator`. Returns their launches.
  std::vector<JobLaunch> store_jobs(std::span<const std::vector<layout::TensorView>> inputs,
                                    UploadTables& tables) const;

  const nn::Graph& graph;
  const TensorAllocator allocator;

 private:
  friend class GraphRunner;

  DeviceGraph device_graph_;
  bool is_one_launch_;
  Program program_;
};

/// The kernel of a graph on one stream.
class GraphRunner {
 public:
  GraphRunner(const Context& context, const GraphProgram& program, TimedQueue& queue);

  void enqueue_nodes(const cl::Buffer& upload, std::span<const JobLaunch> launches,
                     const cl::Buffer& tensors);

 private:
  const GraphProgram& program_;
  TimedQueue& queue_;
  cl::Kernel kernel_;
  cl::Buffer counters_;
};

}  // namespace detect::opencl

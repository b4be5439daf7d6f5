#include "cl/train/dense/kernel_sequence.hpp"

#include <algorithm>

#include "core/base/thread_pool.hpp"

namespace detect::opencl::training {
namespace {

constexpr size_t kGeneralGroupSize = 128;

std::string make_prelude(const TrainingTuning& tuning) {
  std::string source = get_kernel_source({"training_common.cl", "types.h", "update.h"});
  if (tuning.format == ProductFormat::bfloat16) source += "#define BFLOAT16\n" + tuning.mma_source;
  return source + get_kernel_source({"conv_product.h", "tensor_values.cl", "conv_gather.cl"});
}

}  // namespace

void KernelSequence::Launch::enqueue(const DeviceQueue& queue, cl::Event* event) const {
  queue.launch(kernel, (call.item_count + group_size - 1) / group_size * group_size, group_size, event);
}

void KernelSequence::update_arguments() {
  for (Launch& launch : launches_) launch.call.set_arguments(launch.kernel);
}

void KernelSequence::enqueue(const DeviceQueue& queue) const {
  if (kernel_times_) return add_times(queue, *kernel_times_);
  for (const Launch& launch : launches_) launch.enqueue(queue, nullptr);
}

void KernelSequence::add_times(const DeviceQueue& queue, KernelTimes& times) const {
  std::vector<cl::Event> events(launches_.size());
  for (size_t i = 0; i < events.size(); ++i) launches_[i].enqueue(queue, &events[i]);
  queue.finish();
  for (size_t i = 0; i < events.size(); ++i) times[launches_[i].call.name] += get_duration_seconds(events[i]);
}

TrainingProgram::TrainingProgram(std::shared_ptr<Context> context, TrainingTuning tuning,
                                 const std::string& general_source)
    : context_(std::move(context)), tuning_(std::move(tuning)), prelude_(make_prelude(tuning_)) {
  const std::string products =
      tuning_.format == ProductFormat::float32 ? get_kernel_source({"conv_general.cl"}) : "";
  general_program_ = context_->get_program(prelude_ + products + general_source, kGeneralGroupSize);
}

void TrainingProgram::compile(std::span<const KernelCall> calls) {
  std::map<std::string, std::string_view> definitions;
  for (const KernelCall& call : calls) {
    if (!call.mma_source.empty() && !mma_programs_.contains(call.name))
      definitions[call.name] = call.mma_source;
  }
  const size_t program_count = std::min<size_t>(tuning_.program_count, definitions.size());
  if (program_count == 0) return;

  std::vector<std::string> sources(program_count, prelude_);
  for (size_t i = 0; const auto& [name, definition] : definitions) sources[i++ % program_count] += definition;
  std::vector<Program> programs(program_count);
  ThreadPool(static_cast<int>(program_count)).parallel_for(program_count, [&](size_t i) {
    programs[i] = context_->get_program(sources[i], tuning_.mma_group_size);
    if (std::cmp_not_equal(programs[i].group_size, tuning_.mma_group_size)) {
      fail(ErrorCode::device_failed, "{} cannot run the training kernels in groups of {}; use --device cpu",
           context_->device().name, tuning_.mma_group_size);
    }
  });
  for (size_t i = 0; const auto& [name, definition] : definitions)
    mma_programs_[name] = programs[i++ % program_count];
}

KernelSequence TrainingProgram::make_sequence(std::span<const KernelCall> calls) {
  compile(calls);
  KernelSequence sequence;
  sequence.kernel_times_ = tuning_.kernel_times;
  for (const KernelCall& call : calls) {
    const Program& program = call.mma_source.empty() ? general_program_ : mma_programs_.at(call.name);
    sequence.launches_.push_back({call, cl::Kernel(program.handle, call.name.c_str()), program.group_size});
  }
  sequence.update_arguments();
  return sequence;
}

}  // namespace detect::opencl::training

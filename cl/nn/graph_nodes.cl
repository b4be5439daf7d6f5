// The nodes of a graph, on all the inputs that share a buffer of tensors.

// Without ordered_groups.cl, each node has a launch of its own.
#ifndef HAS_ORDERED_GROUPS
#define take_group_index(counters, shared_index) get_group_id(0)
#define wait_for_groups(counters, group_count)
#define finish_group(counters)
#endif

/// A work-item computes one block of channels. Values have 7 bits, so the bytes of a word add separately.
INLINE void run_upsample_add_item(const NodeJob* job, __global uchar* tensors, int item) {
  const int block_count = count_conv_blocks(job->node.shape), position = item / block_count;
  const int x = position % job->output.width, y = position / job->output.width;
  if (y >= job->output.height) return;
  const int coarse_item = (y / 2 * job->coarse_input.width + x / 2) * block_count + item % block_count;
  const uint4 sums = ((__global const uint4*)(tensors + job->input.offset))[item] +
                     ((__global const uint4*)(tensors + job->coarse_input.offset))[coarse_item];
  ((__global uint4*)(tensors + job->output.offset))[item] = (sums + 0x01010101U) >> 1 & 0x7f7f7f7fU;
}

/// The host defines CONV_CASES as one of these with `job.node.shape`, or one for each constant shape.
#define CONV_CASE(case_index, shape)                                                   \
  case case_index:                                                                     \
    if (item < count_conv_items(shape, job.output))                                    \
      run_conv_item(shape, job.node.parameters, buffers, job.input, job.output, item); \
    break;

KERNEL run_nodes(__global const uchar* restrict upload, JobTable job_table, __global uchar* tensors,
                 __global const uint4* restrict parameters, __global GroupCounters* counters) {
  __local int shared_index;
  DECLARE_CONV_BUFFERS(parameters, tensors);
  const int group = take_group_index(counters, &shared_index);
  const NodeJob job = GET_JOB(NodeJob, upload, job_table, group);
  const int item = (group - job.first_group) * GROUP + get_item_index();
  wait_for_groups(counters, job.earlier_group_count);
  switch (job.node.case_index) {
    case kUpsampleAddCase:
      run_upsample_add_item(&job, tensors, item);
      break;
      CONV_CASES
  }
  finish_group(counters);
}

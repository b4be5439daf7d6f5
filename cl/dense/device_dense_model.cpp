#include "cl/dense/device_dense_model.hpp"

#include "cl/dense/level_tiles.hpp"

namespace detect::opencl {

std::string get_dense_prelude() {
  return get_kernel_source({"layout.h", "common.cl", "append.cl", "sample.cl", "dense_arithmetic.h",
                            "graph_layout.h", "dense_layout.h", "dense_common.cl"});
}

DeviceDenseModel::DeviceDenseModel(Context& context, const model::Model& model, const Tuning& tuning)
    : thresholds{model.dense()->min_proposal_logit, model.verifier.empty()
                                                        ? std::numeric_limits<int>::max()
                                                        : model.dense()->min_verified_logit},
      outputs(search::get_output_layouts(model.dense()->graph)),
      tile_halo(compute_tile_halo(model.dense()->graph)),
      // A work-group of dense_input.cl has 64 blocks.
      program(context.get_program(
          get_dense_prelude() + get_kernel_source({"dense_input.cl", "dense_proposals.cl"}), 64)),
      graph(context, model.dense()->graph, tuning) {
  if (!model.verifier.empty())
    verifier_output_count = nn::infer_shapes(model.verifier[0].graph).back().channel_count;
}

}  // namespace detect::opencl

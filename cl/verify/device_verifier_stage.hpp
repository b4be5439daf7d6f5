#pragma once

#include "cl/runtime/context.hpp"
#include "cl/runtime/tuning.hpp"
#include "cl/verify/verifier_layout.h"
#include "core/model/verifier.hpp"

namespace detect::opencl {

/// One stage of a cascade's verifier as a device holds it: the program of verify.cl, and its tables.
struct DeviceVerifierStage {
  DeviceVerifierStage(Context& context, const model::VerifierStage& network, const Tuning& tuning);

  /// What one work-group needs for its activations.
  size_t get_activation_bytes() const {
    return sizeof(cl_uint) * (info.first_buffer_size + info.second_buffer_size);
  }

  layout::NetworkInfo info{};
  bool has_global_activations = false;
  Program program;
  cl::Buffer layers;
  cl::Buffer rows;
};

}  // namespace detect::opencl

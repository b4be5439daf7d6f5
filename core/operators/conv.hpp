// Correlation with a kernel. Channels never mix.
#pragma once

#include "core/operators/border.hpp"
#include "core/operators/conv_kernel.hpp"

namespace detect::operators {

/// Whether a result replaces what the target holds (conv), or is added to it (merge_conv).
enum class ConvMode { replace, merge };

/// The outputs at which the kernel lies wholly inside an image.
Rect conv_valid(Size image, const ConvKernel& kernel);

/// Writes the `conv_valid` part of `target`, which has the shape of the source.
void conv(View<const float> source, View<float> target, const ConvKernel& kernel, ConvMode mode);

/// The sum of the kernels' results over the bordered source, rounded (halves upward) and saturated.
void filter(ImageView source, View<uint8_t> target, std::span<const ConvKernel> kernels, Border border = {});

}  // namespace detect::operators

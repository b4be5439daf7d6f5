#include "core/backends/reference/integral_image.hpp"

namespace detect::reference {

// The triangle is the region left of its right edge, minus the region left of its left edge.
template <class Sum>
IntegralImage<Sum> compute_tilted_integral(ImageView image) {
  const int column_count = image.size.width + 2;  // See Cascade::footprint.
  IntegralImage<Sum> integral({column_count, image.size.height + 1});
  std::vector<Sum> prefix(column_count);
  std::vector<Sum> right_edge_sums(column_count);
  std::vector<Sum> left_edge_sums(column_count);
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 1; x < column_count; ++x)
      prefix[x] = prefix[x - 1] + (x <= image.size.width ? image.row(y)[x - 1] : 0);
    for (int x = 0; x < column_count; ++x)
      right_edge_sums[x] = right_edge_sums[std::min(x + 1, column_count - 1)] + prefix[x];
    for (int x = column_count - 1; x > 0; --x) left_edge_sums[x] = left_edge_sums[x - 1] + prefix[x - 1];
    for (int x = 0; x < column_count; ++x) integral.at(x, y + 1) = right_edge_sums[x] - left_edge_sums[x];
  }
  return integral;
}

template IntegralImage<uint32_t> compute_tilted_integral(ImageView);
template IntegralImage<uint64_t> compute_tilted_integral(ImageView);

}  // namespace detect::reference

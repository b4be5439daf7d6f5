#include "core/backends/reference/pyramid.hpp"

#include "core/operators/half.hpp"

namespace detect::reference {
namespace {

std::vector<Image> make_octaves(ImageView plane, const std::optional<search::RotationTransform>& rotation,
                                size_t count) {
  std::vector<Image> octaves;
  if (rotation) {
    search::rotate_rows(plane, *rotation, octaves.emplace_back(rotation->canvas).view(), 0,
                        rotation->canvas.height);
  } else {
    octaves.push_back(Image::copy_of(plane));
  }
  for (size_t k = 1; k < count; ++k) {
    octaves.emplace_back(operators::half_size(octaves.back().size()));
    operators::half(octaves[k - 1].view(), octaves[k].view());
  }
  return octaves;
}

}  // namespace

Pyramids::Pyramids(const InputImage& image, const search::Plan& plan)
    : luma(make_octaves(image.luma, plan.rotation, plan.octaves.size())) {
  if (!image.has_chroma() || plan.dense_scans.empty()) return;
  const auto rotation = plan.rotation.transform(&search::RotationTransform::to_chroma);
  cb = make_octaves(image.cb, rotation, plan.octaves.size());
  cr = make_octaves(image.cr, rotation, plan.octaves.size());
}

Image resample(const std::vector<Image>& octaves, const search::Level& level) {
  Image pixels(level.size);
  for (int y = 0; y < level.size.height; ++y) {
    for (int x = 0; x < level.size.width; ++x)
      pixels.row(y)[x] = search::sample(octaves[level.octave].view(), level.columns[x], level.rows[y]);
  }
  return pixels;
}

}  // namespace detect::reference

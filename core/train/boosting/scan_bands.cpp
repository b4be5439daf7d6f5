#include "core/train/boosting/scan_bands.hpp"

#include <algorithm>
#include <array>

#include "core/train/warp.hpp"

namespace detect::train {

ScanBands::ScanBands(ImageView image, const model::Model& model, double row_fraction, Random& random)
    : image_(image) {
  search::Plan full_plan = search::make_plan(image.size, {&model, 1}, std::array{0}, {});
  plan_.octaves = full_plan.octaves;
  for (search::Scan scan : full_plan.scans) {
    const int rows =
        std::min(scan.grid.height, static_cast<int>(row_fraction * scan.grid.height + random.uniform(0, 1)));
    if (rows == 0) continue;
    const int first = first_rows_.emplace_back(random.uniform_int(0, scan.grid.height - rows));
    search::Level& level = plan_.levels.emplace_back(std::move(full_plan.levels[scan.level]));
    level.size.height = (rows - 1) * scan.step + model.cascade().window.height;
    level.rows.erase(level.rows.begin(), level.rows.begin() + first * scan.step);
    level.rows.resize(level.size.height);
    scan.level = static_cast<int>(plan_.scans.size());
    scan.grid.height = rows;
    plan_.scans.push_back(scan);
  }
}

Rect ScanBands::get_box(search::WindowHit hit) const {
  hit.y += first_rows_[hit.scan];
  return plan_.get_box(hit);
}

void ScanBands::copy_window(const search::WindowHit& hit, View<uint8_t> patch) {
  const search::Scan& scan = plan_.scans[hit.scan];
  const search::Level& level = plan_.levels[scan.level];
  const ImageView source = get_octave(level.octave);
  for (int y = 0; y < patch.size.height; ++y) {
    for (int x = 0; x < patch.size.width; ++x)
      patch.row(y)[x] =
          search::sample(source, level.columns[hit.x * scan.step + x], level.rows[hit.y * scan.step + y]);
  }
}

ImageView ScanBands::get_octave(int index) {
  if (index == 0) return image_;
  if (std::ssize(octaves_) < index) octaves_.push_back(downsample(get_octave(index - 1)));
  return octaves_[index - 1].view();
}

}  // namespace detect::train

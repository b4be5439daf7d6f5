#include "core/render/jpeg_copies.hpp"

#include <cmath>
#include <cstring>

#include "core/io/image/jpeg/jpeg_editor.hpp"
#include "core/render/padded_box.hpp"

namespace detect::render {
namespace {

constexpr int kNeutralChroma = 128;

int get_black_level(const io::JpegLayout& layout, int component) {
  return component == 0 || layout.is_rgb ? 0 : kNeutralChroma;
}

/// The means of the RGB pixels that the samples of a component cover.
Image convert_to_component(ImageView rgb, const io::JpegLayout& layout, int component) {
  using Matrix = std::array<std::array<double, 3>, 3>;
  constexpr Matrix kIdentity = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  constexpr Matrix kToYcbcr = {
      {{0.299, 0.587, 0.114}, {-0.168736, -0.331264, 0.5}, {0.5, -0.418688, -0.081312}}};
  const std::array<double, 3> weights = (layout.is_rgb ? kIdentity : kToYcbcr)[component];
  const auto [step_x, step_y] = layout.get_subsampling(component);
  Image plane(layout.get_plane_size(component, rgb.size));
  for (int y = 0; y < plane.height(); ++y) {
    for (int x = 0; x < plane.width(); ++x) {
      const ImageView pixels = rgb.crop(intersect({x * step_x, y * step_y, step_x, step_y}, whole(rgb.size)));
      double sum = 0;
      for (int row = 0; row < pixels.size.height; ++row) {
        for (int i = 0; i < 3 * pixels.size.width; ++i) sum += weights[i % 3] * pixels.row(row)[i];
      }
      const long value = std::lround(sum / static_cast<double>(pixels.size.area()));
      plane.row(y)[x] = std::clamp<long>(value + get_black_level(layout, component), 0, 255);
    }
  }
  return plane;
}

bool has_equal_pixels(ImageView left, ImageView right) {
  for (int y = 0; y < left.size.height; ++y) {
    if (std::memcmp(left.row(y), right.row(y), size_t{1} * left.size.width * left.channels) != 0)
      return false;
  }
  return true;
}

void blur_jpeg_region(io::JpegEditor& editor, const io::JpegLayout& layout, BlurRegion region,
                      BlurStyle style) {
  const std::vector<BlurRegion::Part> parts = region.list_parts(layout.size);
  if (parts.empty()) return;
  // A region across the seam takes whole rows, and wraps in those.
  region.wraps = parts.size() > 1;
  const Rect& bounds = parts[0].bounds;
  const Rect area =
      editor.align_area(region.wraps ? Rect{0, bounds.y, layout.size.width, bounds.height} : bounds);
  // The blur of a large box averages over many blocks, so it needs no detail within them.
  constexpr int kMinCoarseMcuCount = 16;
  const bool is_large = region.box.width >= kMinCoarseMcuCount * layout.get_mcu_size().width;
  const Rect coarse_area = is_large ? clip_to_image(region.box, layout.size) : Rect();
  for (BoxF* box : {&region.box, &region.padded}) {
    box->x -= area.x + parts[0].unwrapped_x - bounds.x;
    box->y -= area.y;
  }

  io::JpegEditor::Planes planes = editor.read_area(area, coarse_area);
  std::vector<std::vector<std::pair<Rect, BlurMask>>> masks(planes.size());
  for (int component = 0; component < std::ssize(planes); ++component) {
    const Size step = layout.get_subsampling(component);
    const BlurRegion scaled_region = region.scale(1.0 / step.width, 1.0 / step.height);
    blur_regions(planes[component].view(), {&scaled_region, 1}, style, get_black_level(layout, component));
    for (const BlurRegion::Part& part : scaled_region.list_parts(planes[component].size()))
      masks[component].emplace_back(part.bounds, BlurMask(scaled_region, part));
  }
  editor.write_area(area, planes, [&](int component, const Rect& block_area) {
    return std::ranges::any_of(masks[component], [&](const std::pair<Rect, BlurMask>& entry) {
      const auto& [part, mask] = entry;
      const auto [x, y, width, height] = intersect(block_area, part);
      return width > 0 && height > 0 && mask.touches({x - part.x, y - part.y, width, height});
    });
  });
}

}  // namespace

std::string blur_jpeg(const io::JpegFile& file, std::span<const BlurRegion> regions, BlurStyle style,
                      const io::Description& description) {
  io::JpegEditor editor(file);
  for (const BlurRegion& region : regions) blur_jpeg_region(editor, file.layout, region, style);
  return editor.encode(description);
}

std::string patch_jpeg(const io::JpegFile& file, ImageView original, ImageView changed,
                       const io::Description& description) {
  const io::JpegLayout& layout = file.layout;
  io::JpegEditor editor(file);
  const auto is_changed = [&](const Rect& area) {
    return !has_equal_pixels(original.crop(area), changed.crop(area));
  };
  const auto [mcu_width, mcu_height] = layout.get_mcu_size();
  for (int y = 0; y < layout.size.height; y += mcu_height) {
    for (int x = 0; x < layout.size.width; x += mcu_width) {
      const Rect area = intersect({x, y, mcu_width, mcu_height}, whole(layout.size));
      if (!is_changed(area)) continue;
      io::JpegEditor::Planes planes;
      for (int component = 0; component < std::ssize(layout.components); ++component)
        planes.push_back(convert_to_component(changed.crop(area), layout, component));
      editor.write_area(area, planes, [&](int component, const Rect& block) {
        const auto [step_x, step_y] = layout.get_subsampling(component);
        return is_changed(intersect(
            {x + block.x * step_x, y + block.y * step_y, block.width * step_x, block.height * step_y}, area));
      });
    }
  }
  return editor.encode(description);
}

}  // namespace detect::render

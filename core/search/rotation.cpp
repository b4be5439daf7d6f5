#include "core/search/rotation.hpp"

#include <cmath>
#include <numbers>

#include "core/search/tap.hpp"

namespace detect::search {
namespace {

constexpr int64_t kOne = int64_t{1} << RotationTransform::kFractionBits;

/// How far, as a fraction of its size, a window's corner may overhang. Cascades hardly look there.
constexpr double kOverhang = 0.15;

}  // namespace

RotationTransform::RotationTransform(Size image_size, double degrees, int margin_pixels)
    : image(image_size), margin(margin_pixels) {
  // Rounding makes the multiples of 90 degrees exact.
  const double radians = degrees * std::numbers::pi / 180;
  cos = std::llrint(std::cos(radians) * kOne);
  sin = std::llrint(std::sin(radians) * kOne);
  const int64_t width = image.width + 2 * margin;
  const int64_t height = image.height + 2 * margin;
  canvas = {static_cast<int>(divide_up(width * std::abs(cos) + height * std::abs(sin), kOne)),
            static_cast<int>(divide_up(width * std::abs(sin) + height * std::abs(cos), kOne))};
  // The two centers meet.
  x0 = ((image.width - 1) * kOne - (canvas.width - 1) * cos - (canvas.height - 1) * sin) / 2;
  y0 = ((image.height - 1) * kOne + (canvas.width - 1) * sin - (canvas.height - 1) * cos) / 2;
}

RotationTransform RotationTransform::to_chroma() const {
  RotationTransform half = *this;
  half.image = {divide_up(image.width, 2), divide_up(image.height, 2)};
  half.canvas = {divide_up(canvas.width, 2), divide_up(canvas.height, 2)};
  half.margin = divide_up(margin, 2);
  // Chroma sample i is centered on luma position 2i + 0.5.
  half.x0 = (2 * x0 + cos + sin - kOne) / 4;
  half.y0 = (2 * y0 + cos - sin - kOne) / 4;
  return half;
}

PointF RotationTransform::to_image(PointF point) const {
  const double c = static_cast<double>(cos) / kOne;
  const double s = static_cast<double>(sin) / kOne;
  const double x = point.x - canvas.width / 2.0;
  const double y = point.y - canvas.height / 2.0;
  return {image.width / 2.0 + x * c + y * s, image.height / 2.0 + y * c - x * s};
}

BoxF RotationTransform::bound_ellipse(const BoxF& box) const {
  const double c = static_cast<double>(cos) / kOne;
  const double s = static_cast<double>(sin) / kOne;
  const PointF center = to_image(PointF{box.x + box.width / 2, box.y + box.height / 2});
  const auto compute_norm = [](double a, double b) { return std::sqrt(a * a + b * b); };
  const double width = compute_norm(box.width * c, box.height * s);
  const double height = compute_norm(box.width * s, box.height * c);
  return {center.x - width / 2, center.y - height / 2, width, height};
}

std::optional<Rect> RotationTransform::to_image(const Rect& box) const {
  const double c = static_cast<double>(cos) / kOne;
  const double s = static_cast<double>(sin) / kOne;
  const double canvas_x = box.x + (box.width - canvas.width) / 2.0;
  const double canvas_y = box.y + (box.height - canvas.height) / 2.0;
  const double x = canvas_x * c + canvas_y * s;  // From the image's center.
  const double y = canvas_y * c - canvas_x * s;

  const double radius_x = (box.width * std::abs(c) + box.height * std::abs(s)) * (0.5 - kOverhang);
  const double radius_y = (box.width * std::abs(s) + box.height * std::abs(c)) * (0.5 - kOverhang);
  if (std::abs(x) + radius_x > image.width / 2.0 || std::abs(y) + radius_y > image.height / 2.0)
    return std::nullopt;

  const Size size = std::abs(sin) > std::abs(cos) ? Size{box.height, box.width} : box.size();
  return Rect{static_cast<int>(std::lrint(x + (image.width - size.width) / 2.0)),
              static_cast<int>(std::lrint(y + (image.height - size.height) / 2.0)), size.width, size.height};
}

// The arguments are copies, or each store to the canvas would make the compiler load them again.
void rotate_rows(const ImageView image, const RotationTransform rotation, const View<uint8_t> canvas, int top,
                 int bottom) {
  const int64_t last_x = (image.size.width - 1) * kOne;
  const int64_t last_y = (image.size.height - 1) * kOne;
  const int64_t border = (rotation.margin + 1) * kOne;
  const auto tap = [](int64_t position) {
    return Tap{static_cast<uint32_t>(position >> (RotationTransform::kFractionBits - 8))};
  };
  for (int y = top; y < bottom; ++y) {
    uint8_t* out = canvas.row(y);
    int64_t u = rotation.x0 + y * rotation.sin;
    int64_t v = rotation.y0 + y * rotation.cos;
    for (int x = 0; x < canvas.size.width; ++x, u += rotation.cos, v -= rotation.sin) {
      if (u >= 0 && u <= last_x && v >= 0 && v <= last_y) {
        out[x] = sample(image, tap(u), tap(v));
      } else if (u > -border && u < last_x + border && v > -border && v < last_y + border) {
        out[x] =
            sample(image, tap(std::clamp<int64_t>(u, 0, last_x)), tap(std::clamp<int64_t>(v, 0, last_y)));
      } else {
        out[x] = RotationTransform::kPadding;
      }
    }
  }
}

}  // namespace detect::search

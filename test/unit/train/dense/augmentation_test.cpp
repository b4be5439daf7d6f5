#include <set>

#include "core/train/dense/crop_sampler.hpp"
#include "core/train/dense/keypoint_schema.hpp"
#include "core/train/dense/shared/patch.h"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

namespace dense = train::dense;

/// A white ellipse on black. Its first keypoint is on a dot in the Cb plane, and its second on one in Cr.
struct EllipseImage {
  static constexpr Size kSize = {402, 301};

  EllipseImage() {
    const Image luma = draw_ellipse(kSize, 200, 150, 36, 48, 0);
    const Size half = {201, 151};
    shard.store(0, luma.view(), draw_ellipse(half, 91, 68, 4, 4, 128).view(),
                draw_ellipse(half, 109, 68, 4, 4, 128).view());
  }

  static Image draw_ellipse(Size size, double x, double y, double radius_x, double radius_y, int background) {
    Image image(size);
    for (int row = 0; row < size.height; ++row) {
      for (int column = 0; column < size.width; ++column) {
        const bool is_inside = std::hypot((column + 0.5 - x) / radius_x, (row + 0.5 - y) / radius_y) < 1;
        image.row(row)[column] = is_inside ? 255 : background;
      }
    }
    return image;
  }

  std::vector<dense::ImageAnnotations> images = {
      {kSize, {{{164, 102, 72, 96}, 0, {{182, 136, 1}, {218, 136, 1}}}}}};
  dense::ImageShard shard{images, 0};
};

dense::Crop remove_appearance(dense::Crop crop) {
  crop.gain = crop.chroma_gain = 1;
  crop.gain_per_column = crop.tone_curve = crop.cb_offset = crop.cr_offset = crop.noise_amplitude = 0;
  crop.occluder_count = 0;
  return crop;
}

/// The box around the samples above `threshold` in a square of `size` samples, each `step` wide.
dense::CenterBox find_bright_box(int size, float step, int threshold,
                                 const std::function<int(int, int)>& render) {
  int left = size, top = size, right = 0, bottom = 0;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (render(x, y) <= threshold) continue;
      left = std::min(left, x), top = std::min(top, y), right = std::max(right, x + 1),
      bottom = std::max(bottom, y + 1);
    }
  }
  return {step * (left + right) / 2, step * (top + bottom) / 2, step * (right - left), step * (bottom - top)};
}

TEST_CASE("boxes and keypoints follow zoom, rotation, mirroring and truncation", "[dense_training]") {
  const EllipseImage source;
  const uint8_t* pixels = source.shard.get_pixels().data();
  const dense::CropSampler sampler(
      source.shard,
      {.crop_size = 128, .has_all_sizes = true, .mirror = true, .max_angle = 180, .flip_indices = {1, 0}});
  const dense::Batch batch = sampler.make_batch(dense::BatchPurpose::proposer, 0, 150);
  int whole_count = 0, clipped_count = 0, mirrored_count = 0;
  for (const dense::Crop& augmented : batch.crops) {
    if (augmented.object_count == 0 || batch.objects[augmented.first_object].class_index < 0) continue;
    const dense::Crop crop = remove_appearance(augmented);
    const auto& [box, class_index, first_keypoint] = batch.objects[crop.first_object];
    const auto find_box = [&](int channel, int threshold) {
      const int step = channel == 0 ? 1 : 2;
      return find_bright_box(128 / step, step, threshold, [&](int x, int y) {
        return x * step < crop.right && y * step < crop.bottom
                   ? dense::render_sample(pixels, &crop, channel, 0, x, y)
                   : 0;
      });
    };
    const dense::CenterBox found = find_box(0, 127);
    if (std::min({box.x - box.width / 2, box.y - box.height / 2, crop.right - box.x - box.width / 2,
                  crop.bottom - box.y - box.height / 2}) < 1) {
      ++clipped_count;
      CHECK(dense::compute_box_iou(found, box) > 0.7);
      continue;
    }
    ++whole_count;
    CHECK(std::max(std::abs(found.x - box.x), std::abs(found.y - box.y)) < 1);
    CHECK(std::max(std::abs(found.width - box.width), std::abs(found.height - box.height)) < 2.5);
    if (box.width < 50) continue;
    const bool is_mirrored = dense::compute_determinant(crop.luma[0].from_crop) < 0;
    mirrored_count += is_mirrored;
    for (const int channel : {1, 2}) {
      const dense::Keypoint expected = batch.keypoints[first_keypoint + ((channel == 2) != is_mirrored)];
      const dense::CenterBox dot = find_box(channel, 160);
      CHECK(std::hypot(dot.x - expected.x, dot.y - expected.y) < 2);
    }
  }
  CHECK(whole_count > 40);
  CHECK(clipped_count > 10);
  CHECK(mirrored_count > 3);
}

TEST_CASE("a verifier's patch has its box in the middle half, from every octave", "[dense_training]") {
  const EllipseImage source;
  const dense::CropSampler sampler(source.shard,
                                   {.has_all_sizes = true, .max_angle = 30, .flip_indices = {0, 1}});
  const dense::Batch batch = sampler.make_batch(dense::BatchPurpose::verifier, 0, 60);
  std::set<int> octaves;
  for (const dense::Crop& augmented : batch.crops) {
    if (augmented.object_count == 0 || augmented.left == 0) continue;
    const dense::Crop crop = remove_appearance(augmented);
    const dense::CenterBox box = batch.objects[crop.first_object].box;
    const float longer = std::max(box.width, box.height);
    octaves.insert(std::max(0, std::ilogb(longer / 32)));
    const dense::CenterBox found = find_bright_box(64, 1, 127, [&](int x, int y) {
      return dense::render_patch_sample(source.shard.get_pixels().data(), &crop, box, 0, x, y);
    });
    CHECK(dense::compute_box_iou(found, {32, 32, 32 * box.width / longer, 32 * box.height / longer}) > 0.85);
  }
  CHECK(octaves.size() == 3);
}

TEST_CASE("keypoints mirror by flip_idx, or by left and right in their names", "[dense_training]") {
  const auto make_schema = [](const io::LabelClass& label_class) {
    io::LabelledBox box = {.details = {.label = "a"}};
    box.keypoints.assign(3, {1, 1, true});
    return dense::make_keypoint_schema(std::array{io::LabelledImage{.boxes = {box}}}, std::array{label_class})
        .spec;
  };
  CHECK(make_schema({.name = "a", .keypoint_names = {"Right_eye", "nose", "left_eye"}}).flip_indices ==
        std::vector{2, 1, 0});
  CHECK(make_schema({.name = "a", .keypoint_flip_indices = {1, 0, 2}}) ==
        model::KeypointSpec{{"0", "1", "2"}, {1, 0, 2}});
  CHECK_THROWS_WITH(make_schema({.name = "a", .keypoint_flip_indices = {1, 2, 0}}),
                    ContainsSubstring("does not mirror back"));
}

}  // namespace
}  // namespace detect::test

#include "core/train/dense/crop_sampler.hpp"

#include <map>
#include <numbers>
#include <ranges>

#include "core/train/dense/appearance.hpp"
#include "core/train/dense/shared/loss.h"

namespace detect::train::dense {
namespace {

/// In pixels of a level. A larger object is found on the next one, which is `kLevelRatio` times smaller.
constexpr float kMaxSubjectSize = 176;
constexpr float kLevelRatio = 4;
constexpr float kMaxZoomOverScale = 3;

float compute_size(CenterBox box) {
  return std::sqrt(box.width * box.height);
}

/// The octave whose pixels are from 0.8 to 1.6 apart in a crop.
int select_octave(float zoom) {
  return static_cast<int>(std::floor(0.3F - std::log2(zoom)));
}

float draw_log_uniform(Random& random, double low, double high) {
  return std::exp(draw_uniform(random, std::log(low), std::log(high)));
}

}  // namespace

int SamplingConfig::get_first_octave() const {
  return std::max(0, select_octave(1.5F * scale));
}

CropSampler::CropSampler(const ImageShard& shard, SamplingConfig config)
    : shard_(shard), config_(std::move(config)) {
  std::map<int, double> class_counts;
  for (const ImageAnnotations& image : shard.get_images()) {
    for (const AnnotatedObject& object : image.objects) ++class_counts[object.class_index];
  }
  double total = 0;
  for (size_t i = 0; const ImageAnnotations& image : shard.get_images()) {
    if (image.objects.empty()) background_indices_.push_back(i);
    for (size_t k = 0; k < image.objects.size(); ++k) {
      if (image.objects[k].class_index < 0) continue;
      // Neither crowded images nor frequent classes may take most crops.
      total += std::pow(image.objects.size(), -0.65) / std::sqrt(class_counts[image.objects[k].class_index]);
      objects_.push_back({i, k});
      cumulative_weights_.push_back(total);
    }
    ++i;
  }
}

Batch CropSampler::make_batch(BatchPurpose purpose, int step, int crop_count) const {
  Random random(config_.seed, RandomStreamId::batch,
                {static_cast<uint64_t>(purpose), static_cast<uint64_t>(step)});
  Batch batch;
  batch.crops.reserve(crop_count);
  for (int i = 0; i < crop_count; ++i) add_crop(purpose, random, batch);
  return batch;
}

float CropSampler::draw_zoom(float object_size, Random& random) const {
  float zoom = config_.scale * draw_log_uniform(random, 0.67, 1.5);
  if (config_.has_all_sizes) {
    const float max_size = std::min(kMaxSubjectSize, 0.7F * static_cast<float>(config_.crop_size));
    if (random.bernoulli(0.5))
      zoom =
          std::min(draw_log_uniform(random, 10, max_size) / object_size, kMaxZoomOverScale * config_.scale);
    return zoom * object_size > max_size ? draw_uniform(random, 24, max_size) / object_size : zoom;
  }
  if (random.bernoulli(0.1)) zoom = config_.scale * draw_log_uniform(random, 0.4, 2.5);
  while (zoom * object_size > 1.2F * kMaxSubjectSize) zoom /= kLevelRatio;
  return zoom;
}

float CropSampler::draw_angle(Random& random) const {
  const double max_angle = config_.max_angle;
  double degrees = random.uniform_symmetric(max_angle);
  if (config_.is_mostly_upright) {
    const double choice = random.uniform(0, 1);
    if (choice < 0.05) {
      // An image that was stored with the wrong orientation.
      const double turned =
          90 * std::round(degrees / 120 + std::copysign(0.5, degrees)) + random.uniform_symmetric(15);
      if (std::abs(turned) <= max_angle + 15 && max_angle >= 90) degrees = turned;
    } else if (choice >= 0.1) {
      degrees = random.uniform_symmetric(std::min(max_angle, choice < 0.23 ? 40 : 8.6));
    }
  }
  return static_cast<float>(degrees * std::numbers::pi / 180);
}

CropSampler::Framing CropSampler::draw_framing(Random& random) const {
  const auto crop_size = static_cast<float>(config_.crop_size);
  Framing framing = {.right = crop_size, .bottom = crop_size};
  const bool is_background = objects_.empty() || random.bernoulli(config_.has_all_sizes ? 0.25 : 0.15);
  const double background_fraction =
      2.0 * static_cast<double>(background_indices_.size()) / static_cast<double>(shard_.get_images().size());
  std::optional<Position> center;
  if (objects_.empty()) {
    framing.image_index = random.uniform_index(shard_.get_images().size());
  } else if (is_background && random.bernoulli(std::min(background_fraction, 0.5))) {
    framing.image_index = background_indices_[random.uniform_index(background_indices_.size())];
  } else {
    const auto drawn =
        std::ranges::lower_bound(cumulative_weights_, random.uniform(0, cumulative_weights_.back()));
    const auto [image_index, object_index] = objects_[drawn - cumulative_weights_.begin()];
    const AnnotatedObject& object = shard_.get_images()[image_index].objects[object_index];
    const CenterBox box = to_center_box(object.box);
    framing.image_index = image_index;
    if (!is_background || random.bernoulli(0.25)) center = {box.x, box.y};
    if (!is_background) framing.subject = &object;
  }
  // Background has the zoom of a real search, so that it includes parts of large objects.
  framing.zoom =
      framing.subject
          ? draw_zoom(std::max(compute_size(to_center_box(framing.subject->box)), 2.0F), random)
          : config_.scale * draw_log_uniform(random, 0.74, 1.5) / (random.bernoulli(0.25) ? kLevelRatio : 1);

  // A search at scale 1 sees the image's own pixels, which are sharper than any interpolation of them.
  const bool is_unsampled = config_.scale == 1 && std::abs(framing.zoom - 1) < 0.15F && random.bernoulli(0.5);
  if (is_unsampled) framing.zoom = 1;
  const float radius = 0.39F * crop_size / framing.zoom;
  const auto draw_coordinate = [&](std::optional<float> near, int length) {
    const float margin = std::min(radius, static_cast<float>(length) / 2);
    const float drawn =
        near ? *near + draw_uniform(random, -radius, radius) : draw_uniform(random, 0, length);
    const float clamped = std::clamp(drawn, margin, static_cast<float>(length) - margin);
    return is_unsampled ? 2 * std::round(clamped / 2) : clamped;
  };
  const Size size = shard_.get_images()[framing.image_index].size;
  const float x = draw_coordinate(center.transform([](Position point) { return point.x; }), size.width);
  const float y = draw_coordinate(center.transform([](Position point) { return point.y; }), size.height);
  const float angle = is_unsampled ? 0 : draw_angle(random);
  const float aspect = is_unsampled ? 1 : draw_log_uniform(random, 0.92, 1.08);
  const float flip = config_.mirror && random.bernoulli(0.5) ? -1 : 1;
  const float cos = framing.zoom * std::cos(angle), sin = framing.zoom * std::sin(angle);
  framing.image_to_crop =
      compose({flip, 0, -flip * x, 0, 1, -y},
              {cos * aspect, sin * aspect, crop_size / 2, -sin / aspect, cos / aspect, crop_size / 2});
  if (framing.subject && random.bernoulli(0.08)) truncate_subject(framing, random);
  return framing;
}

// A level's top and left edges are those of its tensor. Its bottom and right edges repeat for up to 31
// pixels.
void CropSampler::truncate_subject(Framing& framing, Random& random) const {
  const CenterBox box = transform_box(framing.image_to_crop, to_center_box(framing.subject->box));
  if (compute_size(box) < 32) return;
  framing.is_truncated = true;
  const bool truncates_both = random.bernoulli(0.3), truncates_x = random.bernoulli(0.5);
  const auto truncate = [&](float center, float length, float& shift, float& end) {
    const float removed = length * draw_uniform(random, -0.1, truncates_both ? 0.25 : 0.45);
    if (random.bernoulli(0.5)) {
      end -= draw_uniform(random, 0, 31);
      shift += end + removed - (center + length / 2);
      return;
    }
    shift -= center - length / 2 + removed;
    // In a close-up the image ends on the other side too.
    if (truncates_both) end = std::min(end, length * draw_uniform(random, 0.95, 1.2) - removed);
  };
  if (truncates_both || truncates_x) truncate(box.x, box.width, framing.image_to_crop.x0, framing.right);
  if (truncates_both || !truncates_x) truncate(box.y, box.height, framing.image_to_crop.y0, framing.bottom);
}

void CropSampler::add_crop(BatchPurpose purpose, Random& random, Batch& batch) const {
  const Framing framing = draw_framing(random);
  Crop& crop = batch.crops.emplace_back(
      Crop{.right = std::max(framing.right, 1.0F), .bottom = std::max(framing.bottom, 1.0F)});
  // A verifier's patch reaches beyond the crop, where a search has the rest of the image.
  const bool is_bounded = purpose != BatchPurpose::verifier || framing.is_truncated || random.bernoulli(0.2);
  if (!is_bounded) {
    crop.left = crop.top = -1e4F;
    crop.right = crop.bottom = 1e4F;
  }
  crop.seed = static_cast<uint32_t>(random.next());
  const bool is_blurred = framing.subject &&
                          framing.zoom * compute_size(to_center_box(framing.subject->box)) > 28 &&
                          random.bernoulli(0.15);
  const Affine crop_to_image = invert(framing.image_to_crop);
  for (int k = 0; k < kCropOctaveCount; ++k) {
    const int octave =
        std::max(select_octave(framing.zoom) + k, is_blurred ? select_octave(framing.zoom / 2.3F) : 0);
    crop.luma[k] = shard_.get_view(framing.image_index, false, octave, crop_to_image);
    crop.chroma[k] = shard_.get_view(framing.image_index, true, octave, crop_to_image);
  }
  draw_illumination(config_.crop_size, random, crop);
  add_occluders(framing, random, crop);
  crop.first_object = static_cast<int>(batch.objects.size());
  add_objects(framing, is_bounded, batch);
  crop.object_count = static_cast<int>(batch.objects.size()) - crop.first_object;
}

void CropSampler::add_occluders(const Framing& framing, Random& random, Crop& crop) const {
  if (!framing.subject || framing.zoom * compute_size(to_center_box(framing.subject->box)) < 14) return;
  const Affine crop_to_image = invert(framing.image_to_crop);
  if (framing.subject->class_index != config_.face_class_index || !random.bernoulli(0.1)) {
    if (random.bernoulli(0.12))
      crop.occluders[crop.occluder_count++] = draw_ellipse(*framing.subject, crop_to_image, random);
    return;
  }
  crop.occluders[crop.occluder_count++] = draw_face_mask(*framing.subject, crop_to_image, random);
  const CenterBox visible = {framing.right / 2, framing.bottom / 2, framing.right, framing.bottom};
  for (const AnnotatedObject& other : shard_.get_images()[framing.image_index].objects) {
    if (crop.occluder_count < kMaxOccluderCount - 1 && &other != framing.subject &&
        other.class_index == config_.face_class_index &&
        compute_intersection(transform_box(framing.image_to_crop, to_center_box(other.box)), visible) > 150)
      crop.occluders[crop.occluder_count++] = draw_face_mask(other, crop_to_image, random);
  }
  // A mask on the background keeps the shape alone from becoming evidence of a face.
  AnnotatedObject decoy = {framing.subject->box};
  decoy.box.x += decoy.box.width * random.uniform(1.2, 2) * (random.bernoulli(0.5) ? 1 : -1);
  decoy.box.y += decoy.box.height * random.uniform(-1, 1.5);
  crop.occluders[crop.occluder_count++] = draw_face_mask(decoy, crop_to_image, random);
}

void CropSampler::add_objects(const Framing& framing, bool clips_boxes, Batch& batch) const {
  const bool is_mirrored = compute_determinant(framing.image_to_crop) < 0;
  const size_t max_count = batch.objects.size() + kMaxObjectsPerCrop;
  for (const AnnotatedObject& annotated : shard_.get_images()[framing.image_index].objects) {
    Object object = {transform_box(framing.image_to_crop, to_center_box(annotated.box)),
                     annotated.class_index, -1};
    const CenterBox& box = object.box;
    const float left = std::max(box.x - box.width / 2, 0.0F),
                right = std::min(box.x + box.width / 2, framing.right);
    const float top = std::max(box.y - box.height / 2, 0.0F),
                bottom = std::min(box.y + box.height / 2, framing.bottom);
    if (right - left < 1 || bottom - top < 1) continue;
    if (clips_boxes) {
      const float visible_fraction = (right - left) * (bottom - top) / (box.width * box.height);
      // The center of a large object is background at this zoom, however much of the crop it fills.
      const bool is_oversized = compute_size(box) > 1.7F * kMaxSubjectSize;
      if (object.class_index >= 0 && (visible_fraction < 0.15F || is_oversized)) continue;
      if (visible_fraction < 0.45F) object.class_index = -1;
      object.box = {(left + right) / 2, (top + bottom) / 2, right - left, bottom - top};
    }
    if (object.class_index >= 0 && !annotated.keypoints.empty()) {
      object.first_keypoint = static_cast<int>(batch.keypoints.size());
      for (size_t i = 0; i < annotated.keypoints.size(); ++i) {
        const Keypoint& source = annotated.keypoints[is_mirrored ? config_.flip_indices[i] : i];
        const Position point = transform(framing.image_to_crop, {source.x, source.y});
        batch.keypoints.push_back({point.x, point.y, source.weight});
      }
    }
    batch.objects.push_back(object);
    if (batch.objects.size() == max_count) break;
  }
}

}  // namespace detect::train::dense

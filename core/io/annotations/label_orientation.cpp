#include "core/io/annotations/label_orientation.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "core/base/error.hpp"
#include "core/image/bytes.hpp"
#include "core/io/files/input_stream.hpp"
#include "core/io/metadata/exif.hpp"

namespace detect::io {
namespace {

struct StoredLayout {
  Size size;
  int orientation = 1;
};

/// The size is empty unless `path` is a readable JPEG file.
StoredLayout read_stored_layout(const std::string& path) try {
  constexpr int kApp1 = 0xE1;
  InputStream input = InputStream::open(path);
  if (input.peek(2) != "\xFF\xD8") return {};
  input.skip(2);
  std::optional<int> orientation;
  while (byte_at(input.peek(4), 0) == 0xFF) {
    const std::string_view segment = input.peek(2 + big_endian(input.peek(4), 2, 2));
    const int marker = byte_at(segment, 1);
    if (marker >= 0xC0 && marker <= 0xC2) {  // The frame header: baseline, extended or progressive.
      return {{static_cast<int>(big_endian(segment, 7, 2)), static_cast<int>(big_endian(segment, 5, 2))},
              orientation.value_or(1)};
    }
    if (marker == kApp1 && !orientation && slice(segment, 4).starts_with(codec::exif_prefix))
      orientation = codec::exif_orientation(slice(segment, 4));
    input.skip(segment.size());
  }
  return {};
} catch (const Error&) {
  return {};
}

PointF compute_max_center(const LabelledImage& image) {
  PointF max_center;
  for (const LabelledBox& box : image.boxes) {
    max_center = {std::max(max_center.x, box.bounds.x + box.bounds.width / 2),
                  std::max(max_center.y, box.bounds.y + box.bounds.height / 2)};
  }
  return max_center;
}

/// Normalized XMP regions also fit a scaled copy, such as the JPEG beside a raw file.
bool matches_labeled_size(const LabelledImage& image, Size size) {
  if (image.format != LabelFormat::xmp) return image.size == size;
  const double aspect_quotient = 1.0 * image.size.width * size.height / image.size.height / size.width;
  return std::abs(aspect_quotient - 1) < 0.01;
}

LabelOrientation infer_label_orientation(const LabelledImage& image, Size stored_size, int orientation) {
  OrientationEvidence evidence;
  const PointF max_center = compute_max_center(image);
  evidence.add_image(image.size, max_center, stored_size, orientation);
  if (evidence.infer_orientation() == LabelOrientation::unspecified && image.orientation_survey) {
    evidence = image.orientation_survey->get_evidence();
    evidence.add_image(image.size, max_center, stored_size, orientation);
  }
  return evidence.infer_orientation();
}

}  // namespace

void OrientationEvidence::add_image(Size labeled_size, PointF max_center, Size stored_size, int orientation) {
  const Size upright_size = to_oriented_size(stored_size, orientation);
  if (upright_size == stored_size) return;
  has_upright_size |= labeled_size == upright_size;
  if (labeled_size != stored_size) return;
  has_stored_size = true;
  const auto contains_centers = [&](Size size) {
    return max_center.x <= size.width && max_center.y <= size.height;
  };
  has_upright_box |= contains_centers(upright_size) && !contains_centers(stored_size);
  has_stored_box |= contains_centers(stored_size) && !contains_centers(upright_size);
}

LabelOrientation OrientationEvidence::infer_orientation() const {
  if (has_upright_size) return has_stored_size ? LabelOrientation::unspecified : LabelOrientation::upright;
  if (has_upright_box == has_stored_box) return LabelOrientation::unspecified;
  return has_stored_box ? LabelOrientation::stored : LabelOrientation::upright;
}

void OrientationSurvey::add_image(const LabelledImage& image) {
  if (image.not_found.empty() && image.size.width != image.size.height)
    entries_.push_back({image.file, image.size, compute_max_center(image)});
}

const OrientationEvidence& OrientationSurvey::get_evidence() const {
  std::call_once(is_surveyed_, [this] {
    for (const Entry& entry : entries_) {
      const StoredLayout layout = read_stored_layout(entry.file);
      evidence_.add_image(entry.labeled_size, entry.max_center, layout.size, layout.orientation);
    }
  });
  return evidence_;
}

void assign_label_orientation(std::span<LabelledImage> images, LabelOrientation requested) {
  std::map<LabelFormat, std::shared_ptr<OrientationSurvey>> surveys;
  for (LabelledImage& image : images) {
    if (image.is_record()) continue;
    if (requested != LabelOrientation::unspecified) image.label_orientation = requested;
    if (image.label_orientation != LabelOrientation::unspecified || image.is_from_detect) continue;
    std::shared_ptr<OrientationSurvey>& survey = surveys[image.format];
    if (!survey) survey = std::make_shared<OrientationSurvey>();
    survey->add_image(image);
    image.orientation_survey = survey;
  }
}

bool uses_stored_coordinates(const LabelledImage& image, Size size, int orientation) {
  const Size stored_size = to_oriented_size(size, orientation);
  const bool matches_upright = image.size.empty() || matches_labeled_size(image, size);
  const bool matches_stored = image.size.empty() || matches_labeled_size(image, stored_size);
  if (!matches_upright && (!matches_stored || image.is_record())) {
    fail(ErrorCode::bad_region, "the boxes in {} are for an image of {}x{}, and this one is {}x{}; {}",
         image.origin, image.size.width, image.size.height, size.width, size.height,
         image.is_record() ? "search it again" : "use the image that was labeled, or correct that size");
  }
  if (orientation == 1 || image.boxes.empty() || image.is_record()) return false;

  LabelOrientation resolved = image.label_orientation;
  if (image.format == LabelFormat::xmp) {
    // The standard prescribes stored coordinates. A tool that gives the upright size may use either.
    if (resolved == LabelOrientation::unspecified && matches_stored) return true;
  } else if (resolved == LabelOrientation::stored && !matches_stored) {
    fail(ErrorCode::bad_region,
         "{} gives the upright size {}x{}, which contradicts --label-orientation stored; correct the size, "
         "or drop the option",
         image.origin, size.width, size.height);
  } else if (resolved == LabelOrientation::unspecified) {
    if (image.size.empty() || (image.is_from_detect && matches_upright)) return false;
    resolved = infer_label_orientation(image, stored_size, orientation);
  }
  if (resolved == LabelOrientation::unspecified) {
    fail(ErrorCode::bad_region,
         "the image has Exif orientation {}, and {} does not show whether its boxes refer to the upright or "
         "to the stored pixels; add --label-orientation upright or --label-orientation stored, and check "
         "the result with --draw",
         orientation, image.origin);
  }
  return resolved == LabelOrientation::stored;
}

}  // namespace detect::io

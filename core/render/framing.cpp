#include "core/render/framing.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <vector>

#include "core/render/crop.hpp"
#include "core/render/padded_box.hpp"

namespace detect::render {
namespace {

/// One person, or several taken together.
struct Subject {
  Rect face;
  Rect head;  ///< With hair, ears and chin.
  double weight = 0;
};

bool holds(const Rect& outer, const Rect& inner) {
  return intersect(outer, inner) == inner;
}

bool cuts(const Rect& frame, const Rect& part) {
  return !holds(frame, part) && !intersect(frame, part).size().empty();
}

bool fits(const Rect& part, Size frame) {
  return part.width <= frame.width && part.height <= frame.height;
}

Rect around(const Rect& a, const Rect& b) {
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// The main one comes first: the largest, unless the detector has its doubts.
std::vector<Subject> subjects_in(Size image, std::span<const postprocess::Detection> faces) {
  std::vector<Subject> subjects;
  for (const postprocess::Detection& found : faces) {
    const Rect face = clip_to_image(to_box(found.box), image);
    if (face.size().empty()) continue;
    const int ear = face.width / 6;
    const int hair = face.height / 3;
    const int chin = face.height / 8;
    const Rect head = {face.x - ear, face.y - hair, face.width + 2 * ear, face.height + hair + chin};
    const double trust = std::max(found.score, 0.1);
    subjects.push_back({face, intersect(head, whole(image)), trust * trust * std::sqrt(face.size().area())});
  }
  std::ranges::stable_sort(subjects, std::greater(), &Subject::weight);
  return subjects;
}

/// The frame nearest to `frame` that lies in the image and holds the subject: the head, or else the face.
Rect moved_onto(Rect frame, const Subject& subject, Size image) {
  const auto move = [](int& start, int length, int from, int to) {
    if (to - from <= length) start = std::clamp(start, to - length, from);
  };
  for (const Rect& part : {subject.head, subject.face}) {
    move(frame.x, frame.width, part.x, part.right());
    move(frame.y, frame.height, part.y, part.bottom());
  }
  frame.x = std::clamp(frame.x, 0, image.width - frame.width);
  frame.y = std::clamp(frame.y, 0, image.height - frame.height);
  return frame;
}

/// As a photographer would: in the middle, with more room below the head than above it.
Rect composed(Size frame, const Subject& subject, Size image) {
  const Rect& head = subject.head;
  const int x = head.x - (frame.width - head.width) / 2;
  const int y = head.y - (frame.height - head.height) / 3;
  return moved_onto({x, y, frame.width, frame.height}, subject, image);
}

/// A frame, and what speaks against it.
struct Framing {
  Framing(const Rect& place, const Rect& ideal, std::span<const Subject> subjects)
      : frame(place), offset(std::abs(place.x - ideal.x) + std::abs(place.y - ideal.y)) {
    for (const auto& [face, head, weight] : subjects) {
      if (cuts(frame, face)) cut_faces += weight;
      if (cuts(frame, head)) cut_heads += weight;
      if (!holds(frame, face)) left_out += weight;
    }
  }
  auto faults() const { return std::tuple(cut_faces, cut_heads, left_out, offset); }

  Rect frame;
  double cut_faces = 0;
  double cut_heads = 0;
  double left_out = 0;
  int offset;
};

/// Of the frames of one size that hold the main subject. Their faults change only where an edge meets a face
/// or a head, so those places are all that need trying.
Framing best_framing(Size frame, std::span<const Subject> subjects, Size image) {
  const Rect ideal = composed(frame, subjects[0], image);
  std::set<int> lefts = {ideal.x};
  std::set<int> tops = {ideal.y};
  const auto add_place = [&](int x, int y) {
    const Rect place = moved_onto({x, y, frame.width, frame.height}, subjects[0], image);
    lefts.insert(place.x);
    tops.insert(place.y);
  };
  for (const Subject& subject : subjects) {
    for (const Rect& part : {subject.head, subject.face}) {
      for (const auto& [x, y] : {std::pair(part.x, part.y), std::pair(part.right(), part.bottom())}) {
        add_place(x, y);
        add_place(x - frame.width, y - frame.height);
      }
    }
  }
  Framing best(ideal, ideal, subjects);
  for (const int x : lefts) {
    for (const int y : tops) {
      const Framing other({x, y, frame.width, frame.height}, ideal, subjects);
      if (other.faults() < best.faults()) best = other;
    }
  }
  return best;
}

/// Closes in on the main subject until no head is cut. Failing that, it takes the largest frame that cuts no
/// face.
Rect frame_on_main(Size largest, std::span<const Subject> subjects, Size image, Size shape) {
  // In a crowd, one small face is no picture: the frame keeps half its size, or as many pixels as the
  // thumbnail.
  const int narrowest = std::min(largest.width / 2, shape.width);
  Framing best = best_framing(largest, subjects, image);
  for (int step = 1; best.cut_heads > 0; ++step) {
    const Size frame = scaled(largest, std::pow(0.9, step));
    if (frame.width <= std::max(narrowest, 1) || !fits(subjects[0].head, frame)) break;
    const Framing closer = best_framing(frame, subjects, image);
    if (closer.cut_heads == 0 || (closer.cut_faces == 0 && best.cut_faces > 0)) best = closer;
  }
  return best.frame;
}

}  // namespace

Rect thumbnail_region(Size image, std::span<const postprocess::Detection> faces, Size shape) {
  const Size largest = scaled(shape, scale_to_fit(shape, image));
  std::vector<Subject> subjects = subjects_in(image, faces);
  if (subjects.empty())
    return {(image.width - largest.width) / 2, (image.height - largest.height) / 2, largest.width,
            largest.height};

  Subject group = subjects[0];
  for (const Subject& subject : subjects)
    group = {around(group.face, subject.face), around(group.head, subject.head)};
  if (fits(group.face, largest)) return composed(largest, group, image);
  if (!fits(subjects[0].face, largest)) return crop_region(image, subjects[0].head, 0, shape);

  constexpr size_t kMostSubjects = 64;  // The time grows with the cube of their number.
  subjects.resize(std::min(subjects.size(), kMostSubjects));
  return frame_on_main(largest, subjects, image, shape);
}

}  // namespace detect::render

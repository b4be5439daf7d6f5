// Cascades and pictures that make back ends show their differences.
#pragma once

#include <random>
#include <string>

#include "core/cascade/cascade.hpp"
#include "core/image/image.hpp"

namespace detect::test {

/// A bundled cascade, cut to its first stages so that it also fires on photos without its object.
cascade::Cascade bundled(std::string_view name, size_t stages = 1000);

cascade::Cascade parse_cascade(std::string_view xml);

struct CascadeKind {
  cascade::FeatureKind features = cascade::FeatureKind::haar;
  Size window = {12, 12};
  bool tilted = false;
  bool trees = false;
  bool odd_weights = false;  ///< Other than those that trainers write.
  bool wild_leaves = false;  ///< Of such different sizes that even their sum in doubles rounds.
};

CascadeKind random_kind(std::mt19937& random);

/// About half of all windows pass each stage, and many land exactly on its threshold.
cascade::Cascade random_cascade(std::mt19937& random, const CascadeKind& kind);

/// In OpenCV's new format.
std::string to_xml(const cascade::Cascade& cascade);

/// The gray of a photo in data/.
const Image& photo(const std::string& name);

/// A part of a photo, repeated as often as it takes, with one flat patch and one noisy one.
Image random_picture(std::mt19937& random, Size size);

}  // namespace detect::test

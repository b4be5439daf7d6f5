// What a back end returns.
#pragma once

#include <algorithm>
#include <compare>
#include <vector>

#include "core/geometry/boxes.hpp"

namespace detect::search {

/// A window that passed a cascade's stages, by its position in the grid of a scan.
struct WindowHit {
  int scan = 0;
  int y = 0;
  int x = 0;

  auto operator<=>(const WindowHit&) const = default;
};

using WindowHits = std::vector<WindowHit>;

/// A box that a network has scored, on octave 0.
struct Candidate {
  WindowHit window;        ///< Where it originates.
  int logit = 0;           ///< In `nn::kLogitUnit`s.
  int neighbor_count = 0;  ///< The windows or cells that it stands for, itself among them.
  FixedBox box;

  auto operator<=>(const Candidate&) const = default;
};

/// A dense model's candidate. `window.scan` is an index in `Plan::dense_scans`, and `window.y` counts the
/// rows of all output tensors in turn.
struct DenseCandidate : Candidate {
  int class_index = 0;
  std::vector<int> keypoints;         ///< x and y of each, in the units of `box`.
  std::vector<int> verifier_outputs;  ///< The verifier's output tensor; empty if it did not run.

  auto operator<=>(const DenseCandidate&) const = default;
};

/// Each list is in no particular order.
struct SearchResult {
  WindowHits windows;                 ///< Of the scans that have no verifier.
  std::vector<Candidate> candidates;  ///< Of the other scans.
  std::vector<DenseCandidate> dense_candidates;

  size_t size() const { return windows.size() + candidates.size() + dense_candidates.size(); }

  void sort() {
    std::ranges::sort(windows);
    std::ranges::sort(candidates);
    std::ranges::sort(dense_candidates);
  }

  bool operator==(const SearchResult&) const = default;
};

}  // namespace detect::search

#pragma once

#include "core/backends/reference/image_integrals.hpp"
#include "core/backends/reference/scaled_window.hpp"

namespace detect::cpu {

/// One thread's scanner. It applies one tree at a time to many windows, which keeps that tree in registers
/// and needs no branch on a decision, and removes the rejected windows after each stage.
template <class Sum>
class ScaledScanner {
 public:
  ScaledScanner(const search::Plan& plan, std::span<const model::Model> models,
                const reference::ImageIntegrals<Sum>& integrals)
      : plan_(plan), models_(models), integrals_(integrals) {}

  /// Appends the hits in rows `top` to `bottom` of a scan's grid.
  void scan(int index, int top, int bottom, search::WindowHits& hits) {
    if (std::exchange(scan_index_, index) != index) stages_.clear();
    const std::vector<cascade::Stage>& stages = models_[plan_.scans[index].model_index].cascade().stages;
    list_windows(top, bottom);
    for (size_t s = 0; s < stages.size() && !windows_.empty(); ++s) {
      // Stages are compiled on demand: in a small image, most scales never reach the late ones.
      if (s == stages_.size()) stages_.push_back(compile_stage(stages[s]));
      const ScaledNode* root = stages_[s].data();
      for (const cascade::Tree& tree : stages[s].trees) {
        add_tree(root, tree.size());
        root += tree.size();
      }
      const double threshold = reference::get_scaled_threshold(stages[s]);
      if (s == 0) apply_skip_rule(threshold);
      remove_rejected(threshold);
    }
    for (const Window& window : windows_) hits.push_back({index, window.y, window.x});
  }

 private:
  struct Window {
    std::array<const Sum*, 2> origin;  ///< In the upright integral image, and in the tilted one.
    double total;
    float deviation;
    int x;
    int y;
  };

  /// A node at the scan's scale, with its corners as offsets in an integral image.
  struct ScaledNode {
    std::array<std::array<ptrdiff_t, 4>, 3> corners;
    std::array<float, 3> weights;
    float threshold;
    bool tilted;
    std::array<cascade::Branch, 2> branches;  ///< Right, then left.

    template <int RectCount>
    cascade::Branch select_branch(const Window& window) const {
      const Sum* origin = window.origin[tilted];
      const auto term = [&](int k) {
        const auto& [a, b, c, d] = corners[k];
        const Sum sum = origin[a] - origin[b] - origin[c] + origin[d];
        return weights[k] * static_cast<float>(static_cast<int64_t>(sum));
      };
      float value = term(0) + term(1);
      if constexpr (RectCount == 3) value += term(2);
      return branches[value < threshold * window.deviation];
    }
  };

  std::vector<ScaledNode> compile_stage(const cascade::Stage& stage) const {
    std::vector<ScaledNode> nodes;
    for (const cascade::Tree& tree : stage.trees) {
      for (const cascade::Node& node : tree) {
        const cascade::Feature feature = reference::scale_feature(node.feature, plan_.scalings[scan_index_]);
        ScaledNode& scaled_node = nodes.emplace_back(ScaledNode{
            .threshold = node.threshold, .tilted = feature.tilted, .branches = {node.right, node.left}});
        for (size_t k = 0; k < feature.rects.size(); ++k) {
          scaled_node.weights[k] = feature.rects[k].weight;
          std::ranges::transform(
              cascade::get_corners(feature.rects[k].rect, feature.tilted), scaled_node.corners[k].begin(),
              [&](cascade::Corner corner) { return integrals_.select(feature).get_offset(corner); });
        }
      }
    }
    return nodes;
  }

  void list_windows(int top, int bottom) {
    const search::Scaling& scaling = plan_.scalings[scan_index_];
    const double inverse_area = scaling.inverse_area();
    const auto entry = [](const reference::IntegralImage<Sum>& integral, cascade::Corner origin) {
      return integral.data() + integral.get_offset(origin);
    };
    const reference::IntegralImage<Sum>& tilted =
        integrals_.tilted.data() ? integrals_.tilted : integrals_.upright;
    const int column_count = plan_.scans[scan_index_].grid.width;
    windows_.resize(size_t{1} * column_count * (bottom - top));
    Window* window = windows_.data();
    for (int y = top; y < bottom; ++y) {
      for (int x = 0; x < column_count; ++x) {
        const cascade::Corner origin = {scaling.origins[x], scaling.origins[y]};
        const float deviation =
            reference::compute_deviation(integrals_.upright.sum(origin, scaling.inner),
                                         integrals_.squares.sum(origin, scaling.inner), inverse_area);
        *window++ = {{entry(integrals_.upright, origin), entry(tilted, origin)}, 0, deviation, x, y};
      }
    }
  }

  void add_tree(const ScaledNode* nodes, size_t count) {
    if (count == 1) return nodes->weights[2] == 0 ? add_stump<2>(*nodes) : add_stump<3>(*nodes);
    for (Window& window : windows_) {
      cascade::Branch branch;
      do {
        const ScaledNode& node = nodes[branch.node];
        branch = node.weights[2] == 0 ? node.template select_branch<2>(window)
                                      : node.template select_branch<3>(window);
      } while (!branch.is_leaf());
      window.total += branch.leaf;
    }
  }

  template <int RectCount>
  void add_stump(const ScaledNode& node) {
    for (Window& window : windows_) window.total += node.template select_branch<RectCount>(window).leaf;
  }

  /// The skip rule: if a visited window fails the first stage, the next one in its row is rejected too.
  void apply_skip_rule(double threshold) {
    bool skips_next = false;
    for (Window& window : windows_) {
      const bool is_skipped = skips_next && window.x > 0;
      skips_next = !is_skipped && window.total < threshold;
      window.total = is_skipped ? -HUGE_VAL : window.total;
    }
  }

  void remove_rejected(double threshold) {
    size_t kept_count = 0;
    for (Window window : windows_) {
      const bool passes = std::exchange(window.total, 0) >= threshold;
      windows_[kept_count] = window;
      kept_count += passes;
    }
    windows_.resize(kept_count);
  }

  const search::Plan& plan_;
  std::span<const model::Model> models_;
  const reference::ImageIntegrals<Sum>& integrals_;
  int scan_index_ = -1;
  std::vector<std::vector<ScaledNode>> stages_;  ///< Those of the current scan that any window has reached.
  std::vector<Window> windows_;
};

}  // namespace detect::cpu

#include "cl/scheduler/pyramid_runner.hpp"

#include <algorithm>

#include "core/base/overloaded.hpp"

namespace detect::opencl {

PyramidSetup::PyramidSetup(Context& device_context, std::span<const model::Model> models,
                           const Tuning& device_tuning)
    : context(device_context),
      tuning(device_tuning),
      shared_program(context.get_program(get_kernel_source(
          {"layout.h", "verifier_layout.h", "common.cl", "half.cl", "sample.cl", "pyramid.cl", "append.cl",
           "skip_rule.cl", "collect.cl", "candidates.cl", "filter_candidates.cl"}))),
      tiles(models.size()),
      cascade_verifiers(models.size()) {
  for (int index = 0; index < std::ssize(models); ++index) {
    const model::Model& model = models[index];
    const auto add_cascade = [&](const model::CascadeProposer& proposer) {
      const Tuning model_tuning = tuning.adjust_for_cascade(model);
      tiles[index] = cascades.try_emplace(index, context, proposer.cascade, model_tuning).first->second.tile;
      for (const model::VerifierStage& stage : model.verifier)
        cascade_verifiers[index].emplace_back(context, stage, model_tuning);
    };
    const auto add_dense = [&](const model::DenseProposer&) {
      dense_models.try_emplace(index, context, model, tuning);
      if (!model.verifier.empty()) color_verifiers.try_emplace(index, context, model.verifier[0], tuning);
    };
    std::visit(Overloaded{add_cascade, add_dense}, model.proposer);
  }
}

PyramidRunner::DenseComponents::DenseComponents(const PyramidSetup& setup, int model_index,
                                                const DevicePyramid& pyramid, TimedQueue& queue)
    : proposer(setup.context, setup.dense_models.at(model_index), pyramid, queue),
      lists(setup.context, setup.dense_models.at(model_index), queue, setup.tuning.initial_capacity, [this] {
        proposer.enqueue_scans(scans, lists);
        if (verifier) verifier->enqueue_boxes(scans, lists);
      }) {
  if (setup.color_verifiers.contains(model_index))
    verifier.emplace(setup.context, setup.color_verifiers.at(model_index), pyramid, queue);
}

PyramidRunner::PyramidRunner(const PyramidSetup& setup, const PinnedPool& pinned, ThreadPool& pool,
                             TimedQueue& queue)
    : setup_(setup),
      pyramid_(setup.context, setup.shared_program, setup.tuning, pinned, pool, queue),
      cascade_proposer_(setup.context, setup.shared_program, setup.tuning, setup.cascades, pyramid_, queue),
      cascade_verifier_(setup.context, setup.shared_program, setup.cascade_verifiers, pyramid_, queue),
      windows_(setup.context, queue, setup.tuning.initial_capacity, [this] {
        cascade_proposer_.enqueue_scans(scan_layout_, windows_);
        cascade_verifier_.enqueue_stages(windows_);
      }) {
  for (const auto& [index, model] : setup.dense_models)
    dense_components_.try_emplace(index, setup, index, pyramid_, queue);
}

size_t PyramidRunner::submit(std::span<const search::Search> searches, const HitBudget& budget) {
  const bool is_new_layout = !has_previous_layout(searches);
  if (is_new_layout) {
    searches_.clear();
    compute_layout(searches);
  } else {
    for (size_t i = 0; i < pyramid_layout_.uploaded_planes.size(); ++i)
      pyramid_layout_.uploaded_planes[i].pixels = get_planes(searches[0].image)[i];
  }
  const size_t search_count = pyramid_layout_.search_octaves.size();
  if (pyramid_layout_.uploaded_planes.empty()) return search_count;

  pyramid_.enqueue_octaves(pyramid_layout_, is_new_layout);
  if (is_new_layout)
    searches_.assign(searches.begin(), searches.begin() + static_cast<ptrdiff_t>(search_count));
  if (!scan_layout_.sets.empty()) windows_.start(budget, !scan_layout_.has_unverified_scans);
  for (auto& [index, dense] : dense_components_) {
    if (!dense.scans.sets.empty()) dense.lists.start();
  }
  return search_count;
}

void PyramidRunner::collect_results(std::span<const search::Search> searches,
                                    std::span<search::SearchResult> results, HitBudget& budget) {
  if (!scan_layout_.sets.empty()) {
    windows_.collect_windows(searches, results, budget);
    cascade_verifier_.collect_candidates(searches, results);
  }
  for (auto& [index, dense] : dense_components_) {
    if (!dense.scans.sets.empty()) dense.lists.collect_candidates(searches, results, budget);
  }
}

bool PyramidRunner::has_previous_layout(std::span<const search::Search> searches) const {
  const auto is_equivalent = [&](const search::Search& search, const search::Search& previous) {
    return search.plan == previous.plan && previous.plan_owner && search.image == searches[0].image &&
           previous.image == searches_[0].image && search.image.has_chroma() == previous.image.has_chroma();
  };
  return std::ranges::equal(searches, searches_, is_equivalent);
}

void PyramidRunner::compute_layout(std::span<const search::Search> searches) {
  pyramid_layout_ = PyramidLayout(searches, setup_.tuning.work_bytes);
  searches = searches.first(pyramid_layout_.search_octaves.size());
  scan_layout_ = ScanLayout(searches, setup_.tiles, setup_.tuning.work_bytes, pyramid_layout_);
  cascade_verifier_.compute_layout(searches, pyramid_layout_);
  for (auto& [index, dense] : dense_components_) {
    dense.scans = DenseScanLayout(searches, setup_.dense_models.at(index), index, setup_.tuning.work_bytes,
                                  pyramid_layout_);
  }
}

}  // namespace detect::opencl

#pragma once

#include <map>

#include "cl/cascade/cascade_proposer.hpp"
#include "cl/dense/dense_proposer.hpp"
#include "cl/verify/cascade_verifier.hpp"
#include "cl/verify/color_verifier.hpp"

namespace detect::opencl {

/// The programs and the models that all streams share for pyramid plans. It is immutable once it is built.
struct PyramidSetup {
  PyramidSetup(Context& device_context, std::span<const model::Model> models, const Tuning& device_tuning);

  Context& context;
  const Tuning& tuning;
  Program shared_program;  ///< The kernels that do not depend on a model.
  // By model index.
  std::vector<Tile> tiles;
  std::map<int, DeviceCascade> cascades;
  std::vector<std::vector<DeviceVerifierStage>> cascade_verifiers;
  std::map<int, DeviceDenseModel> dense_models;
  std::map<int, DeviceColorVerifier> color_verifiers;
};

/// Runs pyramid plans on one stream: pyramid, propose, verify.
class PyramidRunner : public Runner {
 public:
  PyramidRunner(const PyramidSetup& setup, const PinnedPool& pinned, ThreadPool& pool, TimedQueue& queue);

  size_t submit(std::span<const search::Search> searches, const HitBudget& budget) override;
  void collect_results(std::span<const search::Search> searches, std::span<search::SearchResult> results,
                       HitBudget& budget) override;

 private:
  /// The components of one dense model.
  struct DenseComponents {
    DenseComponents(const PyramidSetup& setup, int model_index, const DevicePyramid& pyramid,
                    TimedQueue& queue);

    DenseProposer proposer;
    std::optional<ColorVerifier> verifier;
    ProposalLists lists;
    DenseScanLayout scans;  ///< Of the last submission.
  };

  /// Whether `searches` differ from the last submission's only in the pixels of their one image, as the
  /// frames of a video do. Their tables are then on the device already.
  bool has_previous_layout(std::span<const search::Search> searches) const;
  void compute_layout(std::span<const search::Search> searches);

  const PyramidSetup& setup_;
  DevicePyramid pyramid_;
  CascadeProposer cascade_proposer_;
  CascadeVerifier cascade_verifier_;
  HitList windows_;
  std::map<int, DenseComponents> dense_components_;  ///< By model index.

  // Of the last submission.
  PyramidLayout pyramid_layout_;
  ScanLayout scan_layout_;
  std::vector<search::Search> searches_;  ///< Set once its tables are uploaded. Their images may be gone.
};

}  // namespace detect::opencl

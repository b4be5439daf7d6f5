#include "core/train/verifier/hard_negative_miner.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace detect::train {

HardNegativeMiner::HardNegativeMiner(const Dataset& dataset, const Options& options, model::Model model,
                                     const MakeBackend& make_backend)
    : dataset_(dataset), options_(options) {
  model.cascade().stages.resize(model.verified_scan().value().stage_count);
  models_ = std::make_shared<const std::vector<model::Model>>(1, std::move(model));
  backend_ = make_backend({.models = models_, .is_short_lived = true});
}

void HardNegativeMiner::search(uint64_t first, size_t count, const Visit& visit) const {
  const ImageCache& images = dataset_.training.images;
  std::vector<size_t> indices(count);
  for (size_t k = 0; k < count; ++k) indices[k] = (first + k) % images.size();
  backend_->expect(static_cast<int64_t>(count));

  images.read(indices, [&](size_t k, const AnnotatedImage& image) {
    Random random(options_.seed, RandomStreamId::view, {first + k});
    const AnnotatedImage view = make_mining_view(image, first + k, dataset_, options_, random);
    const search::Plan plan = search::make_plan(view.gray.size(), *models_, std::array{0}, {});
    const search::Search whole_view = {view.gray.view(), &plan};
    std::vector<search::Candidate> candidates =
        std::move(backend_->run({{&whole_view, 1}, std::numeric_limits<int64_t>::max()})[0].candidates);

    const WindowGeometry tight = {dataset_.geometry.window};
    std::erase_if(candidates, [&](const search::Candidate& candidate) {
      const BoxF box = to_box(candidate.box);
      return compute_intersection_area(box, to_box(whole(view.gray.size()))) < box.area() / 4 ||
             !is_background(box, view, tight);
    });
    std::ranges::sort(candidates);
    random.shuffle(candidates);
    visit(k, view, candidates);
  });
}

}  // namespace detect::train

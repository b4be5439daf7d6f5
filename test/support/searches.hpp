// One suite for all back ends: each must find the very hits of the reference.
#pragma once

#include <functional>

#include "core/search/backend.hpp"
#include "test/support/cascades.hpp"

namespace detect::test {

using MakeBackend = std::function<std::unique_ptr<search::Backend>(search::BackendOptions)>;

search::BackendOptions make_backend_options(std::vector<model::Model> models);
search::BackendOptions options_for(std::vector<cascade::Cascade> cascades);

/// A plan with all of `cascades`.
search::Plan plan_for(Size image, const search::BackendOptions& cascades,
                      const search::PlanOptions& options = {});

/// Each search's hits, sorted.
std::vector<search::SearchResult> run_sorted(search::Backend& backend,
                                             std::span<const search::Search> searches);

/// Checks one run against the reference, and returns how many hits that has.
size_t check_against_reference(search::Backend& backend, const search::BackendOptions& cascades,
                               std::span<const search::Search> searches);
size_t check_against_reference(const MakeBackend& make, cascade::Cascade cascade, ImageView image,
                               const search::PlanOptions& options = {});

size_t check_against_reference(const MakeBackend& make, model::Model model, const InputImage& image,
                               const search::PlanOptions& options = {});

/// Random cascades of every kind, on pictures of awkward sizes, with random options.
void check_random_searches(const MakeBackend& make, unsigned seed, int count);

/// A cascade that passes every window.
cascade::Cascade accept_all();

}  // namespace detect::test

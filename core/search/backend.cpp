#include "core/search/backend.hpp"

#include <utility>

#include "core/base/error.hpp"

namespace detect::search {

Phases& Phases::operator+=(const Phases& other) {
  upload += other.upload;
  pyramid += other.pyramid;
  cascade += other.cascade;
  verifier += other.verifier;
  read_back += other.read_back;
  return *this;
}

std::unique_ptr<SearchFuture> Backend::start(const Request& request) {
  struct Done : SearchFuture {
    std::vector<SearchResult> take() override { return std::move(hits); }
    std::vector<SearchResult> hits;
  };
  auto future = std::make_unique<Done>();
  future->hits = run(request);
  return future;
}

Phases Backend::take_phases() {
  const std::lock_guard lock(phases_mutex_);
  return std::exchange(phases_, {});
}

void Backend::record(const Phases& phases) {
  const std::lock_guard lock(phases_mutex_);
  phases_ += phases;
}

void check_hit_count(int64_t count, int64_t limit) {
  if (count <= limit) return;
  fail(ErrorCode::too_many_candidates,
       "the cascade accepts more than {} windows; raise --max-candidates, or --min-size, or use a stricter "
       "cascade",
       limit);
}

}  // namespace detect::search

#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/search/plan.hpp"

namespace detect::search {

/// One image and its plan. Both are borrowed.
struct Search {
  InputImage image;
  const Plan* plan = nullptr;
  /// Optional. It keeps the plan alive and unchanged, so that a back end can know it again by its address.
  std::shared_ptr<const void> plan_owner;
};

/// What one caller asks of a back end.
struct Request {
  static constexpr int64_t kDefaultMaxHits = 10'000'000;

  std::span<const Search> searches;
  int64_t max_hits =
      kDefaultMaxHits;  ///< Windows that pass the stages and dense proposals, in all the searches.
};

/// The results of a request that was started. One that is destroyed waits until its images are no longer
/// read.
class SearchFuture {
 public:
  virtual ~SearchFuture() = default;
  /// Waits for them, and throws as `Backend::run` does. Call it once.
  virtual std::vector<SearchResult> take() = 0;
};

/// Where the time went, in seconds, summed over threads.
struct Phases {
  double upload = 0;
  double pyramid = 0;  ///< For `Pyramid::none`, the integral images.
  double cascade = 0;  ///< The proposer: a cascade with its integral images, or a dense graph.
  double verifier = 0;
  double read_back = 0;

  Phases& operator+=(const Phases& other);
};

struct BackendOptions {
  /// What the scans' `model_index` refers to.
  std::shared_ptr<const std::vector<model::Model>> models;
  /// A back end runs plans of any kind. A device gets ready for this one at once, and for the other when it
  /// first comes.
  PlanKind first_kind = PlanKind::pyramid;
  /// Asks a device to time its phases, which slows it a little.
  bool profile = false;
  /// The models will soon be replaced, as in training, so that compiling a program for them would not pay.
  bool is_short_lived = false;
};

/// Runs plans: pyramid, propose, verify. Every back end gives exactly the same results.
class Backend {
 public:
  virtual ~Backend() = default;

  /// The result of each search. Any number of threads may call it at once.
  /// Throws `too_many_candidates` or `device_failed`.
  virtual std::vector<SearchResult> run(const Request& request) = 0;

  /// As `run`, but a device goes on by itself while the caller does something else. The images and the plans
  /// must outlive the future.
  virtual std::unique_ptr<SearchFuture> start(const Request& request);

  virtual std::string name() const = 0;

  /// Whether `start` now leaves the work to a device.
  virtual bool is_on_device() const { return false; }

  /// Memory for a plane, of the kind that this back end reads fastest. It must not outlive the back end.
  virtual std::shared_ptr<uint8_t[]> allocate(size_t bytes) { return allocate_pixels(bytes); }

  /// Says how many more images are known to follow those under way.
  virtual void expect(int64_t /*images*/) {}

  /// The time spent since the last call.
  virtual Phases take_phases();

 protected:
  void record(const Phases& phases);

 private:
  std::mutex phases_mutex_;
  Phases phases_;
};

/// Throws `too_many_candidates` if `count` is over `limit`.
void check_hit_count(int64_t count, int64_t limit);

}  // namespace detect::search

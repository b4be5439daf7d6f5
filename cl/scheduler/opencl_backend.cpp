#include "cl/scheduler/opencl_backend.hpp"

#include "cl/scheduler/dispatcher.hpp"

namespace detect::opencl {
namespace {

class OpenclBackend : public search::Backend {
 public:
  OpenclBackend(std::shared_ptr<Context> context, search::BackendOptions options, ThreadPool& pool,
                const Tuning& tuning)
      : setup_(std::move(context), std::move(options), tuning, pool), dispatcher_(setup_) {}

  std::string name() const override { return setup_.context->device().name; }
  bool is_on_device() const override { return true; }

  std::shared_ptr<uint8_t[]> allocate(size_t bytes) override {
    const bool is_worth_pinning =
        bytes >= setup_.tuning.min_pinned_bytes && bytes <= setup_.tuning.max_pinned_bytes;
    std::shared_ptr<uint8_t[]> block = is_worth_pinning ? setup_.pinned.acquire(bytes) : nullptr;
    return block ? block : allocate_pixels(bytes);
  }

  std::vector<search::SearchResult> run(const search::Request& request) override {
    return DeviceFuture(*this, request).take();
  }

  std::unique_ptr<search::SearchFuture> start(const search::Request& request) override {
    return std::make_unique<DeviceFuture>(*this, request);
  }

 private:
  class DeviceFuture : public search::SearchFuture {
   public:
    DeviceFuture(OpenclBackend& backend, const search::Request& request)
        : backend_(backend), entry_(backend.dispatcher_, request) {}

    std::vector<search::SearchResult> take() override {
      search::Phases phases;
      std::vector<search::SearchResult> results =
          translate_errors(backend_.name(), [&] { return entry_.take_results(phases); });
      backend_.record(phases);
      return results;
    }

   private:
    OpenclBackend& backend_;
    Dispatcher::Entry entry_;
  };

  DeviceSetup setup_;
  Dispatcher dispatcher_;
};

}  // namespace

std::unique_ptr<search::Backend> make_opencl_backend(const std::shared_ptr<Context>& context,
                                                     search::BackendOptions options, ThreadPool& pool,
                                                     const Tuning& tuning) {
  return translate_errors(context->device().name, [&] {
    return std::make_unique<OpenclBackend>(context, std::move(options), pool, tuning);
  });
}

}  // namespace detect::opencl

// The threads, the limits and the termination of a run.
//
//   list -> [inputs] -> decode -> [frames] -> process -> [frames] -> finish -> [in order] -> write
//
// `list` and `write` have one thread each. Workers serve the three stages between them, latest stage first,
// so a frame usually stays on one thread. Backpressure is applied in `enqueue_input` for inputs, and in
// `can_decode` and `reserve` for frames. One mutex guards all state.
#include "core/pipeline/pipeline.hpp"

#include <deque>
#include <list>
#include <map>
#include <set>
#include <system_error>
#include <utility>

#include "core/base/stopwatch.hpp"
#include "core/io/inputs/passed_over.hpp"
#include "core/pipeline/decoder.hpp"

namespace detect::pipeline {
namespace {

class Pipeline {
 public:
  Pipeline(const Stages& stages, const PipelineOptions& options, ThreadPool& pool)
      : stages_(stages),
        options_(options),
        pool_(pool),
        core_count_(pool.size()),
        queue_capacity_(16 * core_count_) {}

  double run() {
    std::jthread lister(&Pipeline::list, this);
    Lock lock(mutex_);
    write_all_frames(lock);
    stop();
    lock.unlock();
    lister.join();
    workers_.clear();
    if (failure_) std::rethrow_exception(failure_);
    return decode_seconds_;
  }

 private:
  using Lock = std::unique_lock<std::mutex>;
  /// A worker holds its core between steps, and releases it while it waits.
  using CoreLease = std::optional<ThreadPool::Core>;

  /// A frame, from the start of its decoding until it is written.
  struct Slot {
    Frame frame;
    Continuation
        continuation;  ///< Declared after `frame`, whose pixels a device may read until it is destroyed.
    size_t bytes = 0;  ///< Reserved from the memory budget.
    bool is_finished = false;
  };
  /// An input, from when it is listed until its last frame is written.
  struct InputState {
    io::Input input;
    int64_t index = 0;
    bool is_pipe = false;
    bool is_video = false;
    bool is_aborted = false;
    std::optional<Decoder> decoder;  ///< Empty after the last frame.
    CoreLease* core = nullptr;       ///< Held by the worker that decodes the input.
    bool is_decoded = false;
    std::list<Slot> slots;
  };

  // The workers.

  using Step = void (Pipeline::*)(CoreLease&, Lock&);

  /// With an asynchronous `process` stage, decoding precedes finishing, so that it overlaps the device.
  Step select_step() const {
    if (is_stopped_ || busy_count_ >= core_count_) return nullptr;
    if (!finish_queue_.empty() && !options_.is_asynchronous()) return &Pipeline::finish;
    if (!process_queue_.empty()) return &Pipeline::process;
    if (can_decode()) return &Pipeline::decode;
    return finish_queue_.empty() ? nullptr : &Pipeline::finish;
  }

  void run_worker() {
    CoreLease core;
    Lock lock(mutex_);
    while (!is_stopped_) {
      if (const Step step = select_step()) {
        --idle_count_;
        (this->*step)(core, lock);
        ++idle_count_;
      } else {
        core.reset();
        work_condition_.wait(lock);
      }
    }
  }

  /// Call it after adding work that no busy worker is about to take. Threads start on demand.
  void wake_worker() {
    if (!select_step()) return;
    if (idle_count_ > 0) return work_condition_.notify_one();
    try {
      workers_.emplace_back(&Pipeline::run_worker, this);
      ++idle_count_;
    } catch (const std::system_error&) {
      // Under a limit on memory or processes, the existing threads do all the work.
      if (workers_.empty()) stop(std::current_exception());
    }
  }

  template <class Function>
  void compute(CoreLease& core, Lock& lock, const Function& function) {
    ++busy_count_;
    wake_worker();
    run_unlocked(lock, [&] {
      if (!core) core.emplace(pool_);
      function();
    });
    --busy_count_;
  }

  // The stages, in order.

  void list() {
    Lock lock(mutex_);
    run_unlocked(lock, [&] { stages_.list(std::bind_front(&Pipeline::enqueue_input, this)); });
    is_listed_ = true;
    write_condition_.notify_one();
  }

  bool enqueue_input(io::Input input) {
    const bool is_pipe = Decoder::is_pipe_input(input);
    const bool is_video = io::has_video_extension(input.file);
    Lock lock(mutex_);
    list_condition_.wait(lock, [&] { return is_stopped_ || inputs_.size() < queue_capacity_; });
    InputState& state =
        inputs_.emplace_back(InputState{std::move(input), listed_count_++, is_pipe, is_video});
    state.decoder.emplace(state.input, get_decode_options(state));
    decode_queue_[state.index] = &state;
    wake_worker();
    return !is_stopped_;
  }

  void decode(CoreLease& core, Lock& lock) {
    InputState& state = *decode_queue_.extract(decode_queue_.begin()).mapped();
    Slot& slot = state.slots.emplace_back(Slot{{&state.input, state.index}});
    ++in_flight_count_;
    ++unwritten_count_;
    state.core = &core;
    bool has_frame = false;
    double seconds = 0;
    const auto read = [&, should_decode = !state.is_aborted] {
      const Stopwatch stopwatch;
      has_frame = should_decode && state.decoder->next(slot.frame);
      if (!should_decode || state.decoder->has_ended()) state.decoder.reset();
      seconds = stopwatch.seconds();
    };
    if (state.is_pipe) {  // A read may block indefinitely, so it holds no core.
      core.reset();
      wake_worker();
      run_unlocked(lock, read);
    } else {
      compute(core, lock, read);
    }
    decode_seconds_ += seconds;

    state.is_decoded = !state.decoder;
    if (state.decoder) decode_queue_[state.index] = &state;
    if (has_frame) return slot.frame.record.error ? mark_finished(slot) : process_queue_.push_back(&slot);
    mark_finished(slot);
    state.slots.pop_back();
    --unwritten_count_;
  }

  void process(CoreLease& core, Lock& lock) {
    Slot& slot = pop_front(process_queue_);
    compute(core, lock,
            [&] { slot.frame.record.attempt([&] { slot.continuation = stages_.process(slot.frame); }); });
    finish_queue_.push_back(&slot);
  }

  void finish(CoreLease& core, Lock& lock) {
    Slot& slot = pop_front(finish_queue_);
    Frame& frame = slot.frame;
    compute(core, lock, [&] {
      if (slot.continuation) frame.record.attempt([&] { std::exchange(slot.continuation, nullptr)(); });
      if (!frame.record.error) frame.record.attempt([&] { stages_.finish(frame); });
      if (!options_.keep_pixels && !frame.keep_pixels) frame.image.reset();
    });
    mark_finished(slot);
  }

  void write_all_frames(Lock& lock) {
    while (!is_stopped_ && !(is_listed_ && inputs_.empty())) {
      InputState* const first = inputs_.empty() ? nullptr : &inputs_.front();
      if (first && first->slots.empty() && first->is_decoded) {
        end_input(lock);
      } else if (first && !first->slots.empty() && first->slots.front().is_finished) {
        write(*first, lock);
      } else {
        write_condition_.wait(lock);
        continue;
      }
      reserve_condition_.notify_all();
      wake_worker();
    }
  }

  void write(InputState& state, Lock& lock) {
    Slot& slot = state.slots.front();
    bool should_continue = false;
    bool abort_input = false;
    run_unlocked(lock, [&] {
      should_continue = stages_.write(slot.frame);
      abort_input = std::exchange(slot.frame, {}).abort_input;
    });
    if (!should_continue) stop();
    state.is_aborted |= abort_input;
    finished_bytes_ -= slot.bytes;
    state.slots.pop_front();
    --unwritten_count_;
  }

  void end_input(Lock& lock) {
    bool should_continue = false;
    run_unlocked(lock, [&] { should_continue = stages_.end_input(); });
    if (!should_continue) stop();
    inputs_.pop_front();
    // Waking the lister for each input would cost more than listing does.
    if (inputs_.size() <= queue_capacity_ / 2) list_condition_.notify_one();
  }

  static Slot& pop_front(std::deque<Slot*>& queue) {
    Slot& slot = *queue.front();
    queue.pop_front();
    return slot;
  }

  /// Makes a frame available to `write`.
  void mark_finished(Slot& slot) {
    in_flight_bytes_ -= slot.bytes;
    if (!slot.frame.image) slot.bytes = 0;
    finished_bytes_ += slot.bytes;
    slot.is_finished = true;
    --in_flight_count_;
    if (slot.frame.input == &inputs_.front().input) write_condition_.notify_one();
    reserve_condition_.notify_all();
  }

  // Backpressure. Earlier inputs have priority, and the frame that `write` waits for is never blocked by
  // later frames, which prevents a deadlock.

  bool can_decode() const {
    if (decode_queue_.empty()) return false;
    const InputState& state = *decode_queue_.begin()->second;
    const bool is_first = &state == &inputs_.front();
    // A video's decoder has threads and much memory of its own, so one is open at a time.
    if (state.is_video && !is_first) return false;
    // One frame per core and one from a pipe; twice that with a device.
    const size_t max_in_flight = (core_count_ + 1) * (options_.is_asynchronous() ? 2 : 1);
    return (is_first && state.slots.empty()) ||
           (in_flight_count_ < max_in_flight &&
            (is_first ? state.slots.size() : unwritten_count_) < queue_capacity_);
  }

  io::DecodeOptions get_decode_options(InputState& state) {
    io::DecodeOptions options = options_.decode;
    options.threads = pool_.size();
    options.reserve = [this, &state](size_t bytes) {
      reserve(state, static_cast<size_t>((1 + options_.extra_memory_factor) * static_cast<double>(bytes)));
      if (!state.is_pipe && !*state.core) state.core->emplace(pool_);
    };
    return options;
  }

  /// Blocks until `bytes` fit the memory budget. The core is released meanwhile.
  void reserve(InputState& state, size_t bytes) {
    Lock lock(mutex_);
    Slot& slot = state.slots.back();
    in_flight_bytes_ -= std::exchange(slot.bytes, 0);
    const auto can_proceed = [&] {
      const bool is_awaited = &state == &inputs_.front() && state.slots.size() == 1;
      const bool has_room = in_flight_bytes_ + finished_bytes_ + bytes <= options_.memory_budget ||
                            (in_flight_bytes_ == 0 && (finished_bytes_ == 0 || is_awaited));
      return is_stopped_ || (has_room && state.index == *reservation_queue_.begin());
    };
    reservation_queue_.insert(state.index);
    if (!can_proceed()) {
      state.core->reset();
      busy_count_ -= !state.is_pipe;
      wake_worker();
      reserve_condition_.wait(lock, can_proceed);
      busy_count_ += !state.is_pipe;
    }
    reservation_queue_.erase(state.index);
    reserve_condition_.notify_all();
    if (is_stopped_) fail(ErrorCode::unreadable, "the run has stopped");
    in_flight_bytes_ += slot.bytes = bytes;
  }

  // Termination.

  /// Calls `function` with `lock` released. An exception stops the run.
  template <class Function>
  void run_unlocked(Lock& lock, const Function& function) {
    lock.unlock();
    try {
      function();
      lock.lock();
    } catch (...) {
      lock.lock();
      stop(std::current_exception());
    }
  }

  void stop(const std::exception_ptr& failure = nullptr) {
    if (!std::exchange(is_stopped_, true)) failure_ = failure;
    for (std::condition_variable* condition :
         {&list_condition_, &work_condition_, &reserve_condition_, &write_condition_})
      condition->notify_all();
  }

  const Stages& stages_;
  const PipelineOptions& options_;
  ThreadPool& pool_;
  const size_t core_count_;
  /// The maximum number of unwritten inputs, and of unwritten frames. It is large, so that one slow image
  /// does not idle the other cores.
  const size_t queue_capacity_;

  std::mutex mutex_;
  std::condition_variable list_condition_, work_condition_, reserve_condition_, write_condition_;
  std::deque<InputState> inputs_;                ///< In order, as are their slots: the queue of `write`.
  std::map<int64_t, InputState*> decode_queue_;  ///< By input index.
  std::deque<Slot*> process_queue_;
  std::deque<Slot*> finish_queue_;
  std::set<int64_t> reservation_queue_;  ///< The indices of the inputs that wait for memory.

  int64_t listed_count_ = 0;
  size_t in_flight_count_ = 0;  ///< Frames between `decode` and the end of `finish`.
  size_t unwritten_count_ = 0;
  size_t in_flight_bytes_ = 0;
  size_t finished_bytes_ = 0;
  double decode_seconds_ = 0;
  bool is_listed_ = false;
  bool is_stopped_ = false;
  std::exception_ptr failure_;

  size_t busy_count_ = 0;  ///< Excludes workers that wait for a pipe or for memory.
  size_t idle_count_ = 0;
  std::vector<std::jthread> workers_;
};

}  // namespace

double run_pipeline(const Stages& stages, const PipelineOptions& options, ThreadPool& pool) {
  return Pipeline(stages, options, pool).run();
}

}  // namespace detect::pipeline

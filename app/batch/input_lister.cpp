#include "app/batch/input_lister.hpp"

#include <utility>

#include "app/sinks/images/image_path.hpp"
#include "core/io/inputs/walk.hpp"

namespace detect::app {

void InputLister::list(const std::function<bool(io::Input)>& consume) {
  const auto has_work = [&](io::Input& input) {
    const bool is_pending = resume_index.has_pending_work(input);
    if (!is_pending || !input.done.empty()) progress.count_resumed();
    input.followers /= options.shard.count;
    return is_pending;
  };
  const auto should_process = [&](io::Input& input) { return options.shard.holds(input) && has_work(input); };
  bool should_continue = true;
  const auto consume_all = [&](std::vector<io::Input> inputs) {
    for (io::Input& input : inputs)
      should_continue = should_continue && (!has_work(input) || consume(std::move(input)));
  };
  // Output paths depend on all inputs. Without image outputs, the walk need not open the filtered inputs.
  NameCollisionDetector collisions;
  const auto check_and_consume = [&](io::Input input) {
    if (filter && !filter->admit(input)) return true;
    if (!input.is_name_taken) collisions.check_input(input);
    return should_continue = !should_process(input) || consume(std::move(input));
  };
  try {
    if (filter) consume_all(filter->list_leading_errors());
    if (!should_continue) return;
    !options.targets.empty() || filter
        ? io::walk(options.sources, check_and_consume, {.passed_over = &passed_over})
        : io::walk(options.sources, consume, {should_process, &passed_over});
    if (filter) consume_all(filter->list_trailing_errors());
  } catch (const Error& error) {
    list_error = error;
  }
}

}  // namespace detect::app

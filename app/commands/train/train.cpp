// `detect train`.
#include <mutex>
#include <set>

#include "app/cli/interruption.hpp"
#include "app/commands/command.hpp"
#include "app/commands/train/progress_printer.hpp"
#include "app/commands/train/train_options.hpp"

namespace detect::app {
namespace {

/// Prints each distinct message once, since every stage creates a back end that repeats them.
engine::BackendLog make_deduplicating_log(bool verbose, Console& console) {
  struct History {
    std::mutex mutex;
    std::set<std::string> messages;
  };
  engine::BackendLog log;
  log.warn = [&console, history = std::make_shared<History>()](const std::string& message) {
    const std::lock_guard lock(history->mutex);
    if (history->messages.insert(message).second) console.say(message);
  };
  if (verbose) log.explain = log.warn;
  return log;
}

class TrainCommand : public Command {
 public:
  Syntax syntax() override {
    return {"-o FILE.safetensors|FILE.xml [OPTIONS]",
            "Trains a dense model from images with boxes, or a cascade from those or from images of the "
            "object alone. It ends with a report on a validation split.",
            options_.groups(),
            {{"detect train --annotations labels.json -o parts.safetensors", "a dense model of all classes"},
             {"detect train --annotations labels.json -o cone.xml", "from labeled images"},
             {"detect train --examples cars/ --backgrounds streets/ -o car.xml", "from crops"},
             {"detect train --examples logo.png --backgrounds photos/ -o logo.xml", "from one image"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    options_.validate(operands);
    io::FileWriter files;
    const Interruption interruption(files);
    engine::TrainingJob job = options_.make_job(console);
    job.device.log = make_deduplicating_log(options_.verbose, console);
    ThreadPool pool(options_.threads);
    TrainingProgressPrinter printer(job.output_path, options_.verbose, console);
    engine::train_model(std::move(job), printer, files, pool);
    return kSuccess;
  }

 private:
  TrainOptions options_;
};

}  // namespace

std::unique_ptr<Command> make_train_command() {
  return std::make_unique<TrainCommand>();
}

}  // namespace detect::app

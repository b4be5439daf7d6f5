#include "test/benchmark/folder_benchmark.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <format>
#include <fstream>

#include "core/base/error.hpp"
#include "core/base/stopwatch.hpp"
#include "core/base/thread_pool.hpp"
#include "core/io/image/decode.hpp"
#include "test/support/fixtures.hpp"

namespace detect::benchmark {
namespace {

/// Runs the `detect` that lies beside this program, and waits for its end.
void run_detect(std::vector<std::string> arguments) {
  std::string program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("detect");
  std::vector<char*> words = {program.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  pid_t child = 0;
  int status = 0;
  if (posix_spawn(&child, words[0], nullptr, nullptr, words.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0) {
    throw std::runtime_error(program + " failed");
  }
}

/// Each record, less its file's name.
std::vector<std::string> findings_in(const std::filesystem::path& records) {
  std::ifstream in(records);
  std::vector<std::string> findings;
  for (std::string line; std::getline(in, line);) findings.push_back(line.substr(line.find(",\"width\"")));
  return findings;
}

double decoding_rate(const std::filesystem::path& file, int64_t count, int threads) {
  ThreadPool pool(threads);
  const Stopwatch watch;
  pool.parallel_for(count, [&](size_t) { io::decode_picture(file); });
  return static_cast<double>(count) / watch.seconds();
}

}  // namespace

bool time_folder(const Setup& setup, const std::filesystem::path& file, int64_t count, double streamed,
                 std::ostream& out) {
  const test::ScratchFolder links;
  const test::ScratchFolder results;
  for (int64_t i = 0; i < count; ++i)
    std::filesystem::create_symlink(absolute(file),
                                    links / std::format("{}{}", i, file.extension().string()));
  const std::string& cascade = setup.cascades[0];
  run_detect({absolute(file), "-c", cascade, "--device", "reference", "-o", results / "one.jsonl"});

  // A shared machine's speed drifts, so decoding is timed on both sides of the run.
  const double before = decoding_rate(file, count / 2, setup.threads);
  const Stopwatch watch;
  run_detect({links.path(), "-c", cascade, "-o", results / "all.jsonl"});
  const double rate = static_cast<double>(count) / watch.seconds();
  const double decoded = (before + decoding_rate(file, count / 2, setup.threads)) / 2;

  const bool right = std::ranges::count(findings_in(results / "all.jsonl"),
                                        findings_in(results / "one.jsonl").at(0)) == count;
  out << "decoding on " << setup.threads << " threads: " << static_cast<int>(decoded) << " a second\n"
      << "detect over " << count << " links, whole process: "
      << (right
              ? std::format("{} a second, {}% of the lower of decoding and streaming", static_cast<int>(rate),
                            static_cast<int>(100 * rate / std::min(decoded, streamed)))
              : "WRONG OUTPUT")
      << std::endl;
  return right;
}

}  // namespace detect::benchmark

#include <atomic>
#include <future>

#include "cl/runtime/program_cache.hpp"
#include "core/base/cores.hpp"
#include "core/base/files.hpp"
#include "core/base/memory_limit.hpp"
#include "core/base/thread_pool.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

TEST_CASE("the tightest CPU quota above the process counts") {
  const ScratchFolder root;
  CHECK_FALSE(cgroup_quota(root.path()));
  SECTION("cgroup version 2") {
    replace_file(root / "proc/self/cgroup", "0::/jobs/ours\n");
    replace_file(root / "sys/fs/cgroup/jobs/ours/cpu.max", "max 100000\n");
    CHECK_FALSE(cgroup_quota(root.path()));
    replace_file(root / "sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    replace_file(root / "sys/fs/cgroup/cpu.max", "800000 100000\n");
    CHECK(cgroup_quota(root.path()) == 3);
  }
  SECTION("version 1, in a container") {
    replace_file(root / "proc/self/cgroup", "5:cpuset:/docker/1\n4:cpu,cpuacct:/docker/1\n");
    replace_file(root / "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    replace_file(root / "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    CHECK_FALSE(cgroup_quota(root.path()));
    replace_file(root / "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    CHECK(cgroup_quota(root.path()) == 1);
  }
}

TEST_CASE("the memory limit includes those of the cgroups") {
  const ScratchFolder root;
  replace_file(root / "proc/self/cgroup", "0::/jobs/ours\n");
  replace_file(root / "sys/fs/cgroup/jobs/ours/memory.max", "max\n");
  CHECK(get_memory_limit(root.path()) > 1'000'000);
  replace_file(root / "sys/fs/cgroup/jobs/memory.max", "1000000\n");
  CHECK(get_memory_limit(root.path()) == 1'000'000);
}

TEST_CASE("two writers of one path do not remove each other's temporary file") {
  const ScratchFolder directory;
  AtomicFile first(directory / "file");
  AtomicFile second(directory / "file");
  first.append("first");
  second.append("second");
  first.commit();
  CHECK(read_file(directory / "file") == "first");
  second.commit();
  CHECK(read_file(directory / "file") == "second");
}

TEST_CASE("a pool does each piece once, also for pieces that share work of their own") {
  std::vector<std::atomic<int>> done(40 * 50);
  ThreadPool pool(GENERATE(1, 4));
  pool.parallel_for(
      40, [&](size_t outer) { pool.parallel_for(50, [&](size_t inner) { ++done[50 * outer + inner]; }); });
  CHECK(std::ranges::all_of(done, [](int times) { return times == 1; }));
}

TEST_CASE("threads that hold a core and the pool's own never exceed its size") {
  ThreadPool pool(GENERATE(1, 3));
  std::atomic<int> at_work = 0;
  std::atomic<int> pieces = 0;
  std::atomic<int> breaches = 0;
  const auto piece = [&](size_t) {
    breaches += ++at_work > pool.size();
    std::this_thread::yield();
    ++pieces;
    --at_work;
  };
  std::vector<std::jthread> callers(5);
  for (std::jthread& caller : callers) {
    caller = std::jthread([&] {
      for (int i = 0; i < 20; ++i) {
        const ThreadPool::Core core(pool);
        pool.parallel_for(10, piece);
      }
    });
  }
  callers.clear();
  CHECK(pieces == 1000);
  CHECK(breaches == 0);
}

TEST_CASE("a core that comes free joins the work that is under way") {
  ThreadPool pool(2);
  const ThreadPool::Core mine(pool);
  std::optional<ThreadPool::Core> other(pool);
  std::promise<void> helped;
  const std::future<void> help = helped.get_future();
  std::future_status status{};
  const std::thread::id me = std::this_thread::get_id();
  pool.share(2, [&] {
    if (std::this_thread::get_id() != me) return helped.set_value();
    other.reset();
    status = help.wait_for(kTimeout);
  });
  CHECK(status == std::future_status::ready);
}

TEST_CASE("an exception in shared work reaches the caller") {
  ThreadPool pool(4);
  const auto piece = [](size_t i) {
    if (i == 77) throw std::runtime_error("piece 77");
  };
  CHECK_THROWS_WITH(pool.parallel_for(100, piece), "piece 77");
}

TEST_CASE("the program cache gives back only what was stored under that very key") {
  const ScratchFolder folder;
  const opencl::ProgramCache cache(folder / "cache");
  CHECK_FALSE(cache.load("key"));
  cache.store("key", "binary");
  CHECK(cache.load("key") == "binary");
  CHECK_FALSE(cache.load("other key"));

  const std::filesystem::path entry = *std::filesystem::directory_iterator(folder / "cache");
  const std::string whole = read_file(entry).value_or("");
  for (size_t i = 0; i < whole.size(); ++i) {
    replace_file(entry, whole.substr(0, i));
    CHECK_FALSE(cache.load("key"));
    replace_file(entry, std::string(whole).replace(i, 1, "#"));
    CHECK_FALSE(cache.load("key"));
  }

  const opencl::ProgramCache unwritable(entry / "below a file");
  unwritable.store("key", "binary");
  CHECK_FALSE(unwritable.load("key"));
}

}  // namespace
}  // namespace detect::test

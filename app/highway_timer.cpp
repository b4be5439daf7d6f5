// When it is loaded, Highway 1.0.3's shared library measures the timer's resolution for its micro-benchmarks.
// That takes about 5 ms, and the program never uses the result, so this definition replaces the library's.
#include <hwy/nanobenchmark.h>

uint64_t hwy::platform::TimerResolution() {
  return 1;
}

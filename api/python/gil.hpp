#pragma once

#include <Python.h>
#include <unistd.h>

namespace detect::python {

/// Lets other Python threads run. Unlike pybind11's, it is safe in a daemon thread while Python exits.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;

  ~WithoutGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // An exiting Python ends the thread by unwinding its stack, which through a destructor would abort.
      while (true) pause();
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

template <class Work>
auto without_gil(const Work& work) {
  const WithoutGil released;
  return work();
}

}  // namespace detect::python

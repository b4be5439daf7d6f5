#pragma once

#include <new>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/operators/harris.hpp"
#include "core/postprocess/detection.hpp"

namespace detect::io {

/// Which of its lists the records of a command have.
enum class Findings { boxes, corners };

/// What is reported about one image or one frame. docs/record.schema.json describes its JSON.
struct Record {
  std::string file;
  std::optional<int64_t> frame;
  std::optional<Error> error;  ///< With an error, the fields below are not reported.

  std::optional<double> time;  ///< In seconds from a video's first frame.
  Size size;
  int orientation = 1;
  std::vector<std::string> warnings;
  std::vector<postprocess::Detection> boxes;
  std::vector<operators::HarrisCorner> corners;
  std::vector<std::string> written;
  std::vector<postprocess::Detection> weak_boxes;  ///< Below the threshold. Only the review page shows them.

  bool found_something() const { return !error && !(boxes.empty() && corners.empty()); }

  /// Runs `work`; what goes wrong with the input becomes the error.
  template <class Work>
  void attempt(const Work& work) {
    try {
      work();
    } catch (const Error& failure) {
      error = failure;
    } catch (const std::bad_alloc&) {
      error = Error(ErrorCode::too_large,
                    "there is not enough memory for this image; free some, or use fewer --threads");
    }
  }
};

}  // namespace detect::io

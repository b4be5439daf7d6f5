#pragma once

#include <opencv2/core.hpp>

#include "core/image/image.hpp"

namespace detect {

template <class Sample>
View<Sample> view_of(const cv::Mat& image) {
  return {reinterpret_cast<Sample*>(image.data),
          {image.cols, image.rows},
          static_cast<ptrdiff_t>(image.step1()),
          image.channels()};
}

}  // namespace detect

#pragma once

#include "cl/scaled/scaled_layout.h"
#include "cl/scaled/scaled_setup.hpp"
#include "core/search/backend.hpp"

namespace detect::opencl {

/// The searches that share one upload and one read-back. The upload is `words`, then each search's pixels.
struct ScaledSubmission {
  struct Set {
    int model_index = 0;
    scaled_layout::FactorSet layout{};

    size_t get_node_bytes() const;
    size_t get_mask_bytes() const;
  };

  struct Part {
    search::Search search;
    int first_scan_index = 0;  ///< The scans of a submission are numbered consecutively.
    size_t pixel_offset = 0;   ///< After the words.
    bool tilted = false;
    std::vector<Set> sets;

    Size size() const { return search.plan->octaves[0]; }
    size_t count_table_entries() const { return Size{size().width + 1, size().height + 1}.area(); }
  };

  ScaledSubmission() = default;
  /// Takes the first of `searches`, and as many more as fit. Throws `device_failed`.
  ScaledSubmission(std::span<const search::Search> searches, const ScaledSetup& setup);

  size_t get_word_bytes() const { return words.size() * sizeof(int); }
  size_t get_upload_bytes() const { return get_word_bytes() + pixel_bytes; }
  void write_upload(uint8_t* upload) const;

  std::vector<Part> parts;
  std::vector<int> words;
  size_t pixel_bytes = 0;
};

}  // namespace detect::opencl

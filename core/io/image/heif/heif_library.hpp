#pragma once

#include <libheif/heif.h>

#include <memory>

#include "core/base/shared_library.hpp"
#include "core/image/format.hpp"

namespace detect::io::codec {

/// libheif brings 25 MB of libraries and 6 ms of start-up, so it is loaded on first use.
struct Libheif : SharedLibrary {
  Libheif()
      : SharedLibrary(
            "libheif.so.1",
            "HEIC and AVIF need libheif 1.15 or later; install it (libheif1 on Debian and Ubuntu)") {
    init(nullptr);
  }

  DETECT_IMPORT(heif_, init);
  DETECT_IMPORT(heif_, get_version_number);
  DETECT_IMPORT(heif_, context_alloc);
  DETECT_IMPORT(heif_, context_free);
  DETECT_IMPORT(heif_, context_set_max_decoding_threads);
  DETECT_IMPORT(heif_, context_read_from_memory_without_copy);
  DETECT_IMPORT(heif_, context_get_primary_image_ID);
  DETECT_IMPORT(heif_, context_get_number_of_top_level_images);
  DETECT_IMPORT(heif_, context_get_list_of_top_level_image_IDs);
  DETECT_IMPORT(heif_, context_get_image_handle);
  DETECT_IMPORT(heif_, image_handle_release);
  DETECT_IMPORT(heif_, image_handle_get_width);
  DETECT_IMPORT(heif_, image_handle_get_height);
  DETECT_IMPORT(heif_, image_handle_has_alpha_channel);
  DETECT_IMPORT(heif_, image_handle_is_premultiplied_alpha);
  DETECT_IMPORT(heif_, image_handle_get_luma_bits_per_pixel);
  DETECT_IMPORT(heif_, image_handle_get_list_of_metadata_block_IDs);
  DETECT_IMPORT(heif_, image_handle_get_metadata_content_type);
  DETECT_IMPORT(heif_, image_handle_get_metadata_size);
  DETECT_IMPORT(heif_, image_handle_get_metadata);
  DETECT_IMPORT(heif_, image_handle_get_raw_color_profile_size);
  DETECT_IMPORT(heif_, image_handle_get_raw_color_profile);
  DETECT_IMPORT(heif_, image_handle_get_nclx_color_profile);
  DETECT_IMPORT(heif_, nclx_color_profile_free);
  DETECT_IMPORT(heif_, get_decoder_descriptors);
  DETECT_IMPORT(heif_, decoder_descriptor_get_id_name);
  DETECT_IMPORT(heif_, decoding_options_alloc);
  DETECT_IMPORT(heif_, decoding_options_free);
  DETECT_IMPORT(heif_, decode_image);
  DETECT_IMPORT(heif_, image_release);
  DETECT_IMPORT(heif_, image_get_width);
  DETECT_IMPORT(heif_, image_get_height);
  DETECT_IMPORT(heif_, image_get_bits_per_pixel_range);
  DETECT_IMPORT(heif_, image_get_plane_readonly);
};

const Libheif& heif();

template <class T>
using Released = std::unique_ptr<T, void (*)(const T*)>;

/// Throws what one of its errors means.
void check(ImageFormat format, const heif_error& error);

}  // namespace detect::io::codec

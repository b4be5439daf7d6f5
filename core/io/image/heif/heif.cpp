// HEIC and AVIF, through libheif.
#include <algorithm>
#include <array>
#include <cerrno>
#include <format>

#include "core/image/bytes.hpp"
#include "core/io/image/boxes.hpp"
#include "core/io/image/heif/heif_boxes.hpp"
#include "core/io/image/heif/heif_library.hpp"
#include "core/io/image/heif/heif_transforms.hpp"
#include "core/io/image/heif/hevc_colors.hpp"
#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"

namespace detect::io::codec {
namespace {

/// The first metadata block of this type whose content type starts so.
std::string heif_metadata(const heif_image_handle* handle, const char* type, std::string_view content_type) {
  std::array<heif_item_id, 16> ids{};
  const int count = heif().image_handle_get_list_of_metadata_block_IDs(handle, type, ids.data(), ids.size());
  for (const heif_item_id id : std::span(ids.data(), count)) {
    if (!std::string_view(heif().image_handle_get_metadata_content_type(handle, id))
             .starts_with(content_type))
      continue;
    std::string block(heif().image_handle_get_metadata_size(handle, id), '\0');
    if (heif().image_handle_get_metadata(handle, id, block.data()).code == heif_error_Ok) return block;
  }
  return {};
}

ColorSpace heif_color_space(const heif_image_handle* handle, std::string_view hevc_configuration) {
  std::string profile(heif().image_handle_get_raw_color_profile_size(handle), '\0');
  if (!profile.empty()) heif().image_handle_get_raw_color_profile(handle, profile.data());
  heif_color_profile_nclx* codes = nullptr;
  if (heif().image_handle_get_nclx_color_profile(handle, &codes).code == heif_error_Ok) {
    const Owned<heif_color_profile_nclx> cleanup(codes, heif().nclx_color_profile_free);
    return ColorSpace::from_codes(codes->color_primaries, codes->transfer_characteristics, profile);
  }
  // Encoders put the primaries of old television there without meaning it, and viewers take those as sRGB's.
  const ColorCodes coded = hevc_color_codes(hevc_configuration).value_or(ColorCodes());
  const bool is_wide = coded.primaries >= heif_color_primaries_ITU_R_BT_2020_2_and_2100_0;
  return ColorSpace::from_codes(is_wide || coded.primaries == 1 ? coded.primaries : 2, coded.transfer,
                                profile);
}

/// Lossless encoders code RGB, since a conversion to YCbCr would round.
bool is_coded_as_rgb(const heif_image_handle* handle) {
  heif_color_profile_nclx* codes = nullptr;
  if (heif().image_handle_get_nclx_color_profile(handle, &codes).code != heif_error_Ok) return false;
  const Owned<heif_color_profile_nclx> cleanup(codes, heif().nclx_color_profile_free);
  return codes->matrix_coefficients == heif_matrix_coefficients_RGB_GBR;
}

/// libheif prefers dav1d, which writes to standard error about damaged files. Null leaves the choice to it.
const char* quiet_av1_decoder() {
  std::array<const heif_decoder_descriptor*, 8> decoders{};
  const int count = heif().get_decoder_descriptors(heif_compression_AV1, decoders.data(), decoders.size());
  for (const heif_decoder_descriptor* decoder : std::span(decoders.data(), count)) {
    const char* id = heif().decoder_descriptor_get_id_name(decoder);
    if (id && std::string_view(id) == "aom") return id;
  }
  return nullptr;
}

/// More than 8 bits come in planes, since alpha may have another depth than the colours.
Released<heif_image> decode_heif(ImageFormat format, const heif_image_handle* handle,
                                 const PixelLayout& layout) {
  const Owned<heif_decoding_options> settings(heif().decoding_options_alloc(), heif().decoding_options_free);
  if (format == ImageFormat::avif) settings->decoder_id = quiet_av1_decoder();
  const heif_chroma chroma = layout.is_deep         ? heif_chroma_444
                             : layout.channels == 4 ? heif_chroma_interleaved_RGBA
                                                    : heif_chroma_interleaved_RGB;
  heif_image* decoded = nullptr;
  errno = 0;
  const heif_error error = heif().decode_image(handle, &decoded, heif_colorspace_RGB, chroma, settings.get());
  // libheif reports some failed allocations as an unsupported colour conversion.
  if (error.code != heif_error_Ok && errno == ENOMEM) throw std::bad_alloc();
  check(format, error);
  return {decoded, heif().image_release};
}

Size size_of_plane(const heif_image* image, heif_channel channel) {
  return {heif().image_get_width(image, channel), heif().image_get_height(image, channel)};
}

[[noreturn]] void refuse_heif_planes(ImageFormat format) {
  fail(ErrorCode::unsupported,
       "the transparency or a colour of this {} is missing, or has another size than the picture; convert it "
       "to PNG",
       name_of(format));
}

void put_planes(ImageFormat format, PictureBuilder& builder, const heif_image* image,
                const PixelLayout& layout) {
  constexpr std::array planes = {heif_channel_R, heif_channel_G, heif_channel_B, heif_channel_Alpha};
  std::vector<uint16_t> row(size_t{1} * layout.size.width * layout.channels);
  for (int y = 0; y < layout.size.height; ++y) {
    for (int i = 0; i < layout.channels; ++i) {
      const int bits = heif().image_get_bits_per_pixel_range(image, planes[i]);
      if (size_of_plane(image, planes[i]) != layout.size || bits < 8 || bits > 16) refuse_heif_planes(format);
      int stride = 0;
      const uint8_t* in = heif().image_get_plane_readonly(image, planes[i], &stride);
      in += ptrdiff_t{y} * stride;
      for (int x = 0; x < layout.size.width; ++x) {
        const uint32_t sample = bits == 8 ? in[x] : reinterpret_cast<const uint16_t*>(in)[x];
        row[x * layout.channels + i] = sample << (16 - bits) | sample >> (2 * bits - 16);
      }
    }
    builder.put_row(y, row.data());
  }
}

class HeifPages : public Pages {
 public:
  HeifPages(ImageFormat format, InputStream& input, const DecodeOptions& options)
      : format_(format), file_(first_boxed_file(input.peek_all())) {
    if (heif_ends_in_zeros(file_))
      fail(ErrorCode::corrupt, "the {} data ends in zeros before the picture does", name_of(format));
    if (heif().get_version_number() < (1 << 24 | 18 << 16)) mended_ = heif_without_tone_maps(file_);
    open(mended_file());
    find_pages(options);
    if (items_.size() <= max_pages) take_over_transforms();
  }

  DecodedImage read(size_t index, const DecodeOptions& options) override {
    const Released<heif_image_handle> handle = handle_of(items_.at(index));
    DecodedImage picture = decode(handle.get(), items_[index], options);
    if (untransformed_) apply_heif_transforms(picture, file_, items_[index]);
    picture.is_lossless = is_coded_as_rgb(handle.get());
    // The first four bytes say how far behind them the Exif data starts.
    const std::string exif = heif_metadata(handle.get(), "Exif", "");
    picture.metadata.exif = slice(exif, size_t{4} + big_endian(exif, 0, 4));
    picture.metadata.xmp = heif_metadata(handle.get(), "mime", "application/rdf+xml");
    if (!find_box(file_, "moov").empty())
      picture.warnings.push_back(std::format(
          "only the still picture of this animated {} was read; convert it to a video for the rest",
          name_of(format_)));

    // Only the container's transforms count. Converters rotate the pixels and leave the Exif tag as it was.
    picture.orientation = heif_orientation(file_, items_[index]);
    return picture;
  }

  size_t unread_length() override { return file_.size(); }

 private:
  std::string_view mended_file() const { return mended_ ? std::string_view(*mended_) : file_; }

  void open(std::string_view bytes) {
    context_.reset(heif().context_alloc());
    heif().context_set_max_decoding_threads(context_.get(), 0);  // The caller spreads files over the cores.
    check(format_,
          heif().context_read_from_memory_without_copy(context_.get(), bytes.data(), bytes.size(), nullptr));
  }

  /// libheif crops and turns only what it gets right: 8 bits without alpha.
  void take_over_transforms() {
    const auto is_plain = [&](heif_item_id item) {
      // libheif hides an alpha that a transform has left with another size.
      return !heif_alpha_item(file_, item) &&
             heif().image_handle_get_luma_bits_per_pixel(handle_of(item).get()) <= 8;
    };
    if (std::ranges::all_of(items_, is_plain)) return;
    untransformed_ = heif_without_transforms(mended_file(), items_);
    if (untransformed_) open(*untransformed_);
  }

  Released<heif_image_handle> handle_of(heif_item_id item) const {
    heif_image_handle* handle = nullptr;
    check(format_, heif().context_get_image_handle(context_.get(), item, &handle));
    return {handle, heif().image_handle_release};
  }

  /// The primary picture comes first.
  void find_pages(const DecodeOptions& options) {
    heif_item_id primary = 0;
    check(format_, heif().context_get_primary_image_ID(context_.get(), &primary));
    items_.resize(heif().context_get_number_of_top_level_images(context_.get()));
    heif().context_get_list_of_top_level_image_IDs(context_.get(), items_.data(),
                                                   static_cast<int>(items_.size()));
    const std::set<uint32_t> parts = heif_parts(file_);
    std::erase_if(items_, [&](heif_item_id item) { return item == primary || parts.contains(item); });
    items_.insert(items_.begin(), primary);

    contents.count = items_.size();
    contents.are_independent = true;
    for (size_t i = 0; i < items_.size() && items_.size() <= max_pages; ++i) {
      const int64_t pixels = size_of(handle_of(items_[i]).get()).area();
      if (pixels <= options.max_pixels) contents.pixels += pixels;
    }
  }

  static Size size_of(const heif_image_handle* handle) {
    return {heif().image_handle_get_width(handle), heif().image_handle_get_height(handle)};
  }

  DecodedImage decode(const heif_image_handle* handle, heif_item_id item,
                      const DecodeOptions& options) const {
    const Size stated = size_of(handle);
    PixelLayout layout = {.size = checked_size(format_, stated.width, stated.height, options),
                          .channels = heif().image_handle_has_alpha_channel(handle) ? 4 : 3,
                          .is_deep = heif().image_handle_get_luma_bits_per_pixel(handle) > 8,
                          .space = heif_color_space(handle, heif_hevc_configuration(file_, item)),
                          .is_premultiplied = heif().image_handle_is_premultiplied_alpha(handle) != 0};
    if (const std::optional<uint32_t> alpha = heif_alpha_item(file_, item)) {
      if (layout.channels < 4 || heif_stored_size(file_, *alpha) != heif_stored_size(file_, item))
        refuse_heif_planes(format_);
    }
    // The decoder's frames, libheif's copy of them and its colour conversion: up to six copies, with libaom.
    const size_t scratch = file_.size() + 6 * (layout.is_deep ? 2 : 1) * layout.channels * layout.size.area();
    PictureBuilder builder(layout, scratch, options);
    const Released<heif_image> image = decode_heif(format_, handle, layout);

    // The coded picture decides, where the container says otherwise.
    const Size size = size_of_plane(image.get(), layout.is_deep ? heif_channel_R : heif_channel_interleaved);
    if (size != layout.size) {
      layout.size = checked_size(format_, size.width, size.height, options);
      builder = PictureBuilder(layout, 0, already_reserved(options));
    }
    if (layout.is_deep) {
      put_planes(format_, builder, image.get(), layout);
    } else {
      int stride = 0;
      const uint8_t* pixels = heif().image_get_plane_readonly(image.get(), heif_channel_interleaved, &stride);
      builder.put_rows(ImageView{pixels, size, stride, layout.channels});
    }
    return builder.finish();
  }

  ImageFormat format_;
  std::string_view file_;
  std::optional<std::string> mended_;
  std::optional<std::string> untransformed_;  ///< What libheif reads, if the transforms are left to us.
  Owned<heif_context> context_{nullptr, heif().context_free};
  std::vector<heif_item_id> items_;
};

}  // namespace

std::unique_ptr<Pages> open_heif(ImageFormat format, InputStream& input, const DecodeOptions& options) {
  return std::make_unique<HeifPages>(format, input, options);
}

}  // namespace detect::io::codec

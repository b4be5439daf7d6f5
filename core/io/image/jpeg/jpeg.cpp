// JPEG, streamed through libjpeg-turbo.
// Its callbacks throw: the library keeps all its memory in pools that the destructor frees, and expects to be
// left by a jump.
#include <algorithm>
#include <array>
#include <cstdio>
#include <format>
#include <vector>

#include <jpeglib.h>

#include <jerror.h>

#include "core/io/image/jpeg/jpeg_file.hpp"
#include "core/io/image/jpeg/jpeg_planes.hpp"
#include "core/io/image/jpeg/jpeg_segments.hpp"
#include "core/io/image/jpeg/jpeg_source.hpp"
#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"
#include "core/io/metadata/exif.hpp"

namespace detect::io::codec {
namespace {

/// Encoders write about ten. Each scan visits every block, however few bytes it has.
constexpr int max_scans = 200;
constexpr size_t max_warnings = 4;

class JpegReader {
 public:
  JpegReader(InputStream& input, const DecodeOptions& options)
      : options_(options), input_(input), source_(input, [this] { on_end(); }) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = [](j_common_ptr jpeg) { of(jpeg).on_error(); };
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      if (level < 0) of(jpeg).on_warning();
    };
    progress_.progress_monitor = [](j_common_ptr jpeg) { of(jpeg).check_scan_count(); };
  }
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;

  /// Whatever the outcome, the input is left where the next file can be looked for.
  DecodedImage read(Attachments& attachments) {
    try {
      DecodedImage picture = decode(attachments);
      source_.give_back();
      return picture;
    } catch (...) {
      source_.give_back();
      throw;
    }
  }

 private:
  DecodedImage decode(Attachments& attachments) {
    const size_t start_position = input_.position();
    std::optional<JpegStructure> structure = options_.keep_jpeg ? JpegStructure::peek(input_) : std::nullopt;
    // The view stays valid until the decoder reads beyond it, since all of it is buffered.
    const std::string_view bytes = input_.peek(structure ? structure->file_size : 0);
    jpeg_create_decompress(&jpeg_);
    jpeg_.src = &source_;
    jpeg_.progress = &progress_;
    save_segments(jpeg_, options_);
    jpeg_read_header(&jpeg_, TRUE);
    attachments = jpeg_attachments(jpeg_);
    size_ = checked_size(ImageFormat::jpeg, jpeg_.image_width, jpeg_.image_height, options_);

    const PixelLayout layout = {.size = size_,
                                .channels = jpeg_.num_components == 1 ? 1 : 3,
                                .space = jpeg_color_space(jpeg_, options_),
                                .orientation = exif_orientation(jpeg_exif(jpeg_))};
    // The decoder may have read a damaged header differently, and gone beyond the structure.
    if (source_.has_ended() || input_.position() >= start_position + bytes.size()) structure.reset();
    const std::shared_ptr<const JpegFile> file =
        options_.keep_jpeg ? keep_file(layout, structure, bytes) : nullptr;
    if (!options_.partial) check_length();
    if (file && file->has_blocks() && options_.skip_jpeg_color) options_.keep_color = false;
    if (file && file->scan && options_.skip_jpeg_color && options_.skip_jpeg_planes) {
      // Indexing the scan has validated it.
      source_.give_back();
      input_.skip(start_position + bytes.size() - input_.position());
      return {.space = layout.space,
              .metadata = jpeg_metadata(jpeg_),
              .warnings = warnings_,
              .jpeg = file,
              .skipped_plane_size = layout.size};
    }
    DecodedImage picture = decode_pixels(layout);
    picture.jpeg = file;
    return picture;
  }

  std::shared_ptr<const JpegFile> keep_file(const PixelLayout& pixels,
                                            const std::optional<JpegStructure>& structure,
                                            std::string_view bytes) {
    std::optional<JpegLayout> layout = read_jpeg_layout(jpeg_);
    if (!layout) return nullptr;
    auto file = std::make_shared<JpegFile>(std::move(*layout));
    // A copy is upright, and CMYK and HDR become sRGB.
    const bool keeps_samples = pixels.orientation == 1 && jpeg_.num_components == pixels.channels &&
                               !pixels.space.is_hdr() && pixels.space.profile_model() != "CMYK";
    if (!structure || !keeps_samples) return file;
    // Damage after the only scan is just a warning for the pixels, but the transcoder would fail on it.
    if (structure->scan_offset == 0 && !jpeg_has_multiple_scans(&jpeg_)) return file;
    file->scan = read_baseline_scan(jpeg_, file->layout, *structure, bytes);
    if (!file->scan) file->bytes = bytes;
    return file;
  }

  DecodedImage decode_pixels(const PixelLayout& layout) {
    jpeg_.out_color_space = jpeg_output_space(jpeg_, layout.space, options_);
    const bool uses_stored_planes =
        jpeg_.out_color_space == JCS_GRAYSCALE || jpeg_.out_color_space == JCS_YCbCr;
    const bool is_raw =
        uses_stored_planes && needs_chroma(options_, layout.channels) && has_regular_planes(jpeg_);
    size_t scratch = jpeg_has_multiple_scans(&jpeg_) ? block_count() * sizeof(JBLOCK) : 0;
    if (is_raw && options_.keep_color) scratch += 2 * size_.area();  // The stored chroma planes.
    DecodeOptions options = options_;
    if (uses_stored_planes && !is_raw) options.planes = InputSpec::luma;
    PictureBuilder builder(layout, scratch, options);
    builder.picture().metadata = jpeg_metadata(jpeg_);
    if (is_raw) {
      jpeg_.raw_data_out = TRUE;
      jpeg_.out_color_space = JCS_YCbCr;
    }
    start();
    is_raw ? read_jpeg_planes(jpeg_, builder.picture()) : read_jpeg_rows(jpeg_, builder);
    finish();
    builder.picture().warnings = std::move(warnings_);
    return builder.finish();
  }

  template <class Jpeg>
  static JpegReader& of(Jpeg* jpeg) {
    return *static_cast<JpegReader*>(jpeg->client_data);
  }

  size_t block_count() const {
    size_t count = 0;
    for (const auto& part : std::span(jpeg_.comp_info, jpeg_.num_components)) {
      count += size_t{part.width_in_blocks} * part.height_in_blocks;
    }
    return count;
  }

  /// Reads all scans of a file that has several.
  void start() {
    // In this mode, the scans that there are can still be shown after an error.
    jpeg_.buffered_image = options_.partial && jpeg_has_multiple_scans(&jpeg_);
    jpeg_start_decompress(&jpeg_);
    if (jpeg_.buffered_image) {
      try {
        while (jpeg_consume_input(&jpeg_) != JPEG_REACHED_EOI) check_scan_count();
      } catch (const Error& error) {
        if (error.code() != ErrorCode::corrupt || !source_.has_ended()) throw;
        lose(error.what());
        jpeg_.do_block_smoothing = FALSE;  // It would ask for more of the input.
      }
      jpeg_start_output(&jpeg_, jpeg_.input_scan_number);
    }
    check_scans();
  }

  /// All rows are there, so whatever is wrong with the rest of the file is only a flaw.
  void finish() {
    if (has_loss_) return;
    try {
      if (jpeg_.buffered_image) jpeg_finish_output(&jpeg_);
      jpeg_finish_decompress(&jpeg_);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::corrupt) throw;
      warn(std::format("the JPEG file is damaged after its picture: {}", library_message()));
    }
    if (source_.has_ended()) warn("the JPEG end marker is missing, so the file may be cut");
  }

  /// Huffman coding spends at least a bit on every block. Arithmetic coding has no floor, so it is given one
  /// that only a huge blank picture is below.
  void check_length() {
    const size_t arithmetic_floor = size_.area() > max_blank_pixels ? block_count() / 64 : 0;
    const size_t shortest = jpeg_.arith_code ? arithmetic_floor : block_count() / 8;
    if (!source_.holds(shortest)) fail_too_short(ImageFormat::jpeg, size_);
  }

  /// A file that is cut between two scans decodes without complaint, to a blurred or colourless picture.
  void check_scans() {
    for (int i = 0; source_.has_ended() && i < jpeg_.num_components; ++i) {
      const auto is_exact = [](int missing_bits) { return missing_bits == 0; };
      const bool whole = jpeg_.progressive_mode ? std::ranges::all_of(jpeg_.coef_bits[i], is_exact)
                                                : jpeg_.comp_info[i].quant_table != nullptr;
      if (!whole) lose(std::format("the JPEG data ends after scan {}", jpeg_.input_scan_number));
    }
  }

  void check_scan_count() const {
    if (jpeg_.input_scan_number > max_scans) {
      fail(ErrorCode::too_large, "the JPEG file has more than {} scans", max_scans);
    }
  }

  void on_end() {
    if (size_.empty()) fail(ErrorCode::corrupt, "the JPEG data ends in its header");
    // An arithmetic decoder goes on without data, and never says so.
    if (jpeg_.arith_code && jpeg_.input_iMCU_row + 1 < jpeg_.total_iMCU_rows) lose_in_scan("ends");
  }

  std::string library_message() {
    std::array<char, JMSG_LENGTH_MAX> text{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), text.data());
    return text.data();
  }

  /// Throws, unless a part of the picture will do. The library then fills in for what is missing.
  void lose(const std::string& loss) {
    if (has_loss_) return;
    warnings_ = {accept_loss(loss, jpeg_.input_iMCU_row > 0 || jpeg_.input_scan_number > 1, options_)};
    has_loss_ = true;
  }

  void lose_in_scan(std::string_view what) {
    const int row = std::min<int>(jpeg_.input_iMCU_row * jpeg_.max_v_samp_factor * DCTSIZE, size_.height);
    const std::string scan =
        jpeg_.progressive_mode ? std::format(" in scan {}", jpeg_.input_scan_number) : "";
    lose(std::format("the JPEG data {} at row {} of {}{}", what, row, size_.height, scan));
  }

  void warn(std::string text) {
    const bool known = std::ranges::find(warnings_, text) != warnings_.end();
    if (!known && warnings_.size() < max_warnings) warnings_.push_back(std::move(text));
  }

  void on_warning() {
    switch (errors_.msg_code) {
      case JWRN_HIT_MARKER:
      case JWRN_MUST_RESYNC:
      case JWRN_HUFF_BAD_CODE:
      case JWRN_ARITH_BAD_CODE:
        return lose_in_scan(source_.has_ended() ? "ends" : "is damaged");
      case JWRN_BOGUS_ICC:  // Viewers do without the profile too.
        return;
      case JWRN_EXTRANEOUS_DATA:
        return warn("the JPEG file has stray bytes before a marker");
      default:
        return warn(std::format("the JPEG file has a flaw: {}", library_message()));
    }
  }

  [[noreturn]] void on_error() {
    const auto refuse = [](const std::string& kind) {
      fail(ErrorCode::unsupported, "{} is not supported; convert it to PNG or an ordinary JPEG", kind);
    };
    const int code = errors_.msg_code;
    const int detail = errors_.msg_parm.i[0];
    if (code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (code == JERR_IMAGE_TOO_BIG) fail(ErrorCode::too_large, "a side of a JPEG can have {} pixels", detail);
    if (code == JERR_BAD_PRECISION && (detail == 12 || detail == 16))
      refuse(std::format("{}-bit JPEG", detail));
    if (code == JERR_SOF_UNSUPPORTED) refuse("lossless or hierarchical JPEG");
    if (code == JERR_UNKNOWN_MARKER && detail == 0xF7) refuse("JPEG-LS");
    if (code == JERR_CONVERSION_NOTIMPL || code == JERR_FRACT_SAMPLE_NOTIMPL)
      refuse("this layout of JPEG colours");
    if (source_.has_ended())
      fail(ErrorCode::corrupt, "the JPEG data ends after scan {}", jpeg_.input_scan_number);
    fail(ErrorCode::corrupt, "the JPEG data is damaged: {}", library_message());
  }

  DecodeOptions options_;
  InputStream& input_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  JpegSource source_;
  jpeg_progress_mgr progress_{};
  Size size_;
  bool has_loss_ = false;
  std::vector<std::string> warnings_;
};

class JpegPage : public Pages {
 public:
  explicit JpegPage(InputStream& input) : input_(input) {}

  DecodedImage read(size_t /*index*/, const DecodeOptions& options) override {
    return JpegReader(input_, options).read(contents.attachments);
  }

 private:
  InputStream& input_;
};

}  // namespace

std::unique_ptr<Pages> open_jpeg(InputStream& input) {
  return std::make_unique<JpegPage>(input);
}

}  // namespace detect::io::codec

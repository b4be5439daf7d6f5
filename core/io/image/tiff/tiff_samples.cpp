#include "core/io/image/tiff/tiff_samples.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <format>
#include <limits>

namespace detect::io::codec {
namespace {

int colors_of(int photometric) {
  return photometric == PHOTOMETRIC_RGB ? 3 : photometric == PHOTOMETRIC_SEPARATED ? 4 : 1;
}

template <class T>
T load(const uint8_t* row, size_t index) {
  T value;
  std::memcpy(&value, row + index * sizeof(T), sizeof(T));
  return value;
}

/// Up to 16 bits, of which the highest comes first.
uint32_t load_bits(const uint8_t* row, size_t index, int bits) {
  const size_t end = (index + 1) * bits;
  uint32_t window = 0;
  for (size_t byte = index * bits / 8; 8 * byte < end; ++byte) window = window << 8 | row[byte];
  return window >> (-end % 8) & ((1U << bits) - 1);
}

float from_half(uint16_t half) {
  const int exponent = half >> 10 & 31;
  const float size =
      std::ldexp(static_cast<float>((half & 1023) | (exponent > 0 ? 1024 : 0)), std::max(exponent, 1) - 25);
  return exponent == 31 ? std::numeric_limits<float>::quiet_NaN() : half >> 15 ? -size : size;
}

/// In this order, `max` turns a NaN into 0.
uint16_t to_level(float scaled) {
  return static_cast<uint16_t>(std::min(std::max(0.0F, scaled + 0.5F), 65535.0F));
}

}  // namespace

bool TiffSamples::can_read(const TiffFile& file) {
  uint16_t photometric = 0;
  if (!libtiff().GetField(file.get(), TIFFTAG_PHOTOMETRIC, &photometric)) return false;
  if (file.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL) < colors_of(photometric)) return false;
  return photometric <= PHOTOMETRIC_PALETTE ||
         (photometric == PHOTOMETRIC_SEPARATED && file.field<uint16_t>(TIFFTAG_INKSET) == INKSET_CMYK);
}

TiffSamples::TiffSamples(TiffFile& file, Size size, bool names_extras)
    : file_(file),
      size_(size),
      photometric_(file.field<uint16_t>(TIFFTAG_PHOTOMETRIC)),
      bits_(file.field<uint16_t>(TIFFTAG_BITSPERSAMPLE)),
      format_(file.field<uint16_t>(TIFFTAG_SAMPLEFORMAT)),
      stored_(file.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
      colors_(colors_of(photometric_)),
      is_planar_(file.field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE),
      piece_(file.piece_size(size)),
      piece_bytes_(file.piece_bytes(size)),
      pieces_across_(divide_up(size.width, piece_.width)) {
  check_kind();
  uint16_t count = 0;
  const uint16_t* kinds = nullptr;
  libtiff().GetField(file.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
  const int kind = count > 0 ? kinds[0] : EXTRASAMPLE_UNSPECIFIED;
  // OpenCV writes alpha without saying so. A sample that is said to be something else is a mask or infrared.
  const bool has_alpha =
      stored_ > colors_ && (kind != EXTRASAMPLE_UNSPECIFIED || (!names_extras && colors_ == 3));
  is_premultiplied_ = has_alpha && kind == EXTRASAMPLE_ASSOCALPHA;
  used_ = colors_ + has_alpha;
  planes_ = is_planar_ ? used_ : 1;
  file.check_piece_bytes(piece_bytes_ * pieces_across_, size);
  if (photometric_ == PHOTOMETRIC_PALETTE) read_palette();
}

PixelLayout TiffSamples::layout() const {
  const bool is_gray = photometric_ <= PHOTOMETRIC_MINISBLACK;
  // As libtiff's RGBA reader narrows them, and so OpenCV.
  const bool rounds = !is_gray || (is_planar_ && stored_ > 1);
  return {.size = size_,
          .channels = (is_gray ? 1 : 3) + used_ - colors_,
          .is_deep = bits_ > 8 && palette_.empty(),
          .is_premultiplied = is_premultiplied_,
          .rounds_to_8_bits = rounds,
          .zero_sample = format_ == SAMPLEFORMAT_INT && bits_ == 16 ? 32768 : 0};
}

void TiffSamples::read(PictureBuilder& builder) {
  // Zeros, since a decoder may fill only a part. These take no memory until they are written.
  band_.reset(std::calloc(piece_bytes_ * pieces_across_, planes_));
  if (!band_) throw std::bad_alloc();
  values_.resize(size_t{1} * size_.width * used_);
  // Alpha keeps the range of its type.
  const bool is_float = format_ == SAMPLEFORMAT_IEEEFP;
  const float least = format_ == SAMPLEFORMAT_INT ? -std::ldexp(1.0F, bits_ - 1) : 0;
  const float span = is_float ? 1 : std::ldexp(1.0F, bits_) - 1;
  black_ = least;
  white_ = least + span;
  if (is_float || bits_ > 16) choose_range();
  if (photometric_ == PHOTOMETRIC_MINISWHITE) std::swap(black_, white_);
  const float black = black_;
  const float scale = 65535 / (white_ - black_);

  std::vector<uint16_t> levels(values_.size());
  for (int y = 0; y < size_.height; ++y) {
    unpack_row(y);
    if (y >= file_.good_rows()) return builder.put_missing_rows(y);
    std::ranges::transform(values_, levels.begin(),
                           [=](float value) { return to_level((value - black) * scale); });
    for (size_t i = colors_; used_ > colors_ && i < levels.size(); i += used_)
      levels[i] = to_level((values_[i] - least) * (65535 / span));
    if (photometric_ == PHOTOMETRIC_PALETTE) {
      put_palette_row(builder, y, levels);
    } else if (photometric_ == PHOTOMETRIC_SEPARATED) {
      put_ink_row(builder, y, levels);
    } else {
      builder.put_row(y, levels.data());
    }
  }
}

void TiffSamples::check_kind() const {
  if (format_ >= SAMPLEFORMAT_COMPLEXINT) refuse_tiff("complex samples");
  const bool is_known = format_ == SAMPLEFORMAT_IEEEFP ? bits_ == 16 || bits_ == 32 || bits_ == 64
                                                       : (bits_ >= 1 && bits_ <= 16) || bits_ == 32;
  if (!is_known || (photometric_ == PHOTOMETRIC_PALETTE && (bits_ > 16 || format_ != SAMPLEFORMAT_UINT)))
    refuse_tiff(std::format("{}-bit samples", bits_));
}

/// Floats of photos go from 0 to 1, with some highlights beyond. Measurements have any range, and are
/// stretched.
void TiffSamples::choose_range() {
  constexpr float no_data = 1e30F;  // Maps mark their gaps with the largest float.
  float least = no_data;
  float most = -no_data;
  int64_t outside = 0;  // How many more samples lie outside the range of photos than in it.
  for (int y = 0; y < size_.height; ++y) {
    unpack_row(y);
    if (y >= file_.good_rows()) break;
    for (size_t pixel = 0; pixel < values_.size(); pixel += used_) {
      for (const float value : std::span(&values_[pixel], colors_)) {
        if (!(std::abs(value) < no_data) || value == 0) continue;
        least = std::min(least, value);
        most = std::max(most, value);
        outside += value < 0 || value > 1 ? 3 : -1;
      }
    }
  }
  if (least >= most || (format_ == SAMPLEFORMAT_IEEEFP && outside <= 0)) return;
  black_ = least;
  white_ = most;
}

void TiffSamples::read_band(int top) {
  auto* piece = static_cast<uint8_t*>(band_.get());
  for (int plane = 0; plane < planes_; ++plane) {
    for (size_t column = 0; column < pieces_across_; ++column, piece += piece_bytes_)
      file_.read_piece(static_cast<int>(column * piece_.width), top, plane, {piece, piece_bytes_});
  }
}

void TiffSamples::unpack_row(int y) {
  if (y % piece_.height == 0) read_band(y);
  const size_t row_bytes = piece_bytes_ / piece_.height;
  for (int sample = 0; sample < used_; ++sample) {
    const uint8_t* row = static_cast<const uint8_t*>(band_.get()) + y % piece_.height * row_bytes;
    if (is_planar_) row += sample * pieces_across_ * piece_bytes_;
    for (int x = 0; x < size_.width; x += piece_.width, row += piece_bytes_)
      unpack(row, is_planar_ ? 0 : sample, std::min(piece_.width, size_.width - x),
             &values_[x * used_ + sample]);
  }
}

/// One sample of each of `count` pixels.
void TiffSamples::unpack(const uint8_t* row, size_t first, int count, float* out) const {
  const size_t step = is_planar_ ? 1 : stored_;
  const int out_step = used_;
  const auto each = [&](auto value_at) {
    for (int x = 0; x < count; ++x) out[x * out_step] = static_cast<float>(value_at(row, first + x * step));
  };
  const auto each_as = [&]<class T>(T) { each([](const uint8_t* in, size_t i) { return load<T>(in, i); }); };
  const bool is_signed = format_ == SAMPLEFORMAT_INT;
  if (format_ == SAMPLEFORMAT_IEEEFP) {
    if (bits_ == 16)
      return each([](const uint8_t* in, size_t i) { return from_half(load<uint16_t>(in, i)); });
    return bits_ == 32 ? each_as(float{}) : each_as(double{});
  }
  if (bits_ == 8) return is_signed ? each_as(int8_t{}) : each_as(uint8_t{});
  if (bits_ == 16) return is_signed ? each_as(int16_t{}) : each_as(uint16_t{});
  if (bits_ == 32) return is_signed ? each_as(int32_t{}) : each_as(uint32_t{});
  const int sign = is_signed ? 1 << (bits_ - 1) : 0;
  each([sign, bits = bits_](const uint8_t* in, size_t i) {
    return static_cast<int>(load_bits(in, i, bits) ^ sign) - sign;
  });
}

void TiffSamples::put_palette_row(PictureBuilder& builder, int y, const std::vector<uint16_t>& levels) const {
  const int channels = used_ + 2;
  std::vector<uint16_t> row(size_t{1} * size_.width * channels);
  for (int x = 0; x < size_.width; ++x) {
    std::ranges::copy(palette_[static_cast<size_t>(values_[x * used_])], &row[x * channels]);
    if (channels == 4) row[4 * x + 3] = levels[2 * x + 1];
  }
  builder.put_row(y, row.data());
}

void TiffSamples::put_ink_row(PictureBuilder& builder, int y, const std::vector<uint16_t>& levels) const {
  const int channels = used_ - 1;
  std::vector<uint16_t> row(size_t{1} * size_.width * channels);
  std::vector<uint16_t> inks(size_t{4} * size_.width);
  for (int x = 0; x < size_.width; ++x) {
    const uint16_t* pixel = &levels[x * used_];
    std::copy_n(pixel, 4, &inks[4 * x]);
    for (int i = 0; i < 3; ++i) {
      const uint32_t light = (65535U - pixel[i]) * (65535U - pixel[3]) / 65535;
      row[x * channels + i] = bits_ > 8 ? light : light / 257 * 257;  // Down, as in libtiff's RGBA reader.
    }
    if (channels == 4) row[4 * x + 3] = pixel[4];
  }
  builder.put_row(y, row.data());
  if (builder.wants_inks()) builder.put_inks(y, inks.data());
}

void TiffSamples::read_palette() {
  std::array<const uint16_t*, 3> maps{};
  if (!libtiff().GetField(file_.get(), TIFFTAG_COLORMAP, &maps[0], &maps[1], &maps[2]))
    fail(ErrorCode::corrupt, "the TIFF's palette is missing");
  const size_t count = size_t{1} << bits_;
  // Old programs wrote 8-bit colours into the 16-bit fields.
  const bool is_wide = std::ranges::any_of(
      maps, [&](const uint16_t* map) { return *std::max_element(map, map + count) > 255; });
  palette_.resize(count);
  for (size_t i = 0; i < count; ++i) {
    for (int color = 0; color < 3; ++color) palette_[i][color] = (maps[color][i] >> (is_wide ? 8 : 0)) * 257;
  }
}

}  // namespace detect::io::codec

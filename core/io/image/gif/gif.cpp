// GIF, through giflib: one pass counts the frames without decoding them, and a second draws them.
#include <algorithm>
#include <array>
#include <format>
#include <vector>

#include "core/image/bytes.hpp"
#include "core/io/image/gif/gif_file.hpp"
#include "core/io/image/pages.hpp"
#include "core/io/image/picture_builder.hpp"

namespace detect::io::codec {
namespace {

constexpr int64_t best_lzw_ratio = 4096;

using GifPalette = std::array<std::array<uint8_t, 4>, 256>;

/// Transparent black, where the file gives no colour.
GifPalette palette_of(const ColorMapObject* map, int transparent) {
  GifPalette palette{};
  for (int i = 0; map && i < map->ColorCount; ++i) {
    if (i != transparent) palette[i] = {map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue, 255};
  }
  return palette;
}

class GifPages : public Pages {
 public:
  GifPages(InputStream& input, const DecodeOptions& options) {
    GifFile survey(input);
    const std::optional<GifFile::Frame> first = survey.next_frame();
    if (!first || first->placement.place.size().empty())
      fail(ErrorCode::corrupt, "the GIF file has no picture");
    const Rect place = first->placement.place;
    // As in browsers, the canvas grows to hold the first frame.
    size_ = checked_size(ImageFormat::gif, std::max(survey->SWidth, place.right()),
                         std::max(survey->SHeight, place.bottom()), options);
    check_frame_fills_canvas(ImageFormat::gif, place.size(), size_);
    check_holds_pixels(ImageFormat::gif, size_, input, place.size().area() / best_lzw_ratio, options);

    count_frames(survey);
    contents.animation = {.format = ImageFormat::gif, .play_count = survey.get_play_count()};
    length_ = survey.position();
    space_ = ColorSpace::from_profile(survey.profile());
    if (options.keep_metadata) xmp_ = survey.xmp();
    // Zeros in place of the rest would decode as pixels. A sound frame ends in no more than a few.
    const size_t zeros = survey.is_finished() ? 0 : zeros_at_end(input.peek(length_));
    file_.emplace(input, zeros > 4 ? length_ - zeros + 4 : length_);
    canvas_.emplace(size_);
  }

  DecodedImage read(size_t index, const DecodeOptions& options) override {
    GifFile& file = *file_;
    const std::optional<GifFile::Frame> frame = file.next_frame();
    const ColorMapObject* colors = file->Image.ColorMap ? file->Image.ColorMap : file->SColorMap;
    if (!frame || !colors) fail(ErrorCode::corrupt, "{}", file.damage(": a frame has no colours"));
    const Size size = frame->placement.place.size();
    if (!size.empty()) checked_size(ImageFormat::gif, size.width, size.height, options);

    PictureBuilder builder({.size = size_, .channels = 4, .space = space_}, canvas_->bytes() + size.area(),
                           options);
    builder.picture().metadata.xmp = xmp_;
    builder.picture().milliseconds = shown_milliseconds(frame->milliseconds);
    Image indices(size);
    const auto [rows, is_whole] = read_indices(indices);
    if (!is_whole) {
      const std::string loss = file.damage(std::format(" at row {} of {}", rows, size.height));
      builder.picture().warnings.push_back(accept_loss(loss, rows > 0 || index > 0, options));
      contents.count = index + 1;  // There is no telling where the next frame starts.
    } else if (may_be_cut_ && index + 1 == contents.count) {
      builder.picture().warnings.emplace_back("the GIF end marker is missing, so later frames may be lost");
    }
    canvas_->begin_frame(frame->placement);
    if (index == 0) paint_background();
    draw(indices.view().crop({0, 0, size.width, rows}), palette_of(colors, frame->transparent));
    builder.put_rows(canvas_->view());
    return builder.finish();
  }

  size_t unread_length() override { return length_; }

 private:
  void count_frames(GifFile& survey) {
    bool is_in_frame = true;
    try {
      while (contents.count <= max_pages) {
        contents.pixels += std::max(size_.area(), int64_t{survey->Image.Width} * survey->Image.Height);
        survey.skip_pixels();
        is_in_frame = false;
        if (!survey.next_frame()) break;
        is_in_frame = true;
        ++contents.count;
      }
      may_be_cut_ = survey.is_animation() && !survey.is_finished();
    } catch (const Error& error) {
      if (error.code() != ErrorCode::corrupt) throw;
      // A cut frame says so itself when it is read.
      if (!is_in_frame && survey.is_animation()) contents.loss = error.what();
    }
  }

  /// Returns how many rows from the top have pixels, and whether all of them are their own.
  std::pair<int, bool> read_indices(Image& indices) {
    const auto [width, height] = indices.size();
    if (indices.size().empty()) {
      file_->skip_pixels();
      return {0, true};
    }
    struct Pass {
      int first;
      int step;
    };
    const std::vector<Pass> passes = (*file_)->Image.Interlace
                                         ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                         : std::vector<Pass>{{0, 1}};
    int covered = 0;
    for (const auto [first, step] : passes) {
      for (int y = first; y < height; y += step) {
        if (!file_->read_row(indices.row(y), width)) return {covered, false};
        // It stands in for the rows below it that later passes bring.
        const int end = std::min(y + step - first, height);
        for (int below = y + 1; below < end; ++below) std::copy_n(indices.row(y), width, indices.row(below));
        covered = std::max(covered, end);
      }
    }
    return {height, true};
  }

  /// Viewers show nothing where no frame has been, but the search, which ignores alpha, sees the file's
  /// colour.
  void paint_background() {
    const int index = (*file_)->SBackGroundColor;
    if (index <= 0) return;
    const std::array color = palette_of((*file_)->SColorMap, NO_TRANSPARENT_COLOR).at(index);
    for (int64_t i = 0; i < size_.area(); ++i) std::copy_n(color.begin(), 3, canvas_->view().data + 4 * i);
  }

  void draw(ImageView indices, const GifPalette& palette) {
    std::vector<uint8_t> row(size_t{4} * indices.size.width);
    for (int y = 0; y < indices.size.height; ++y) {
      for (int x = 0; x < indices.size.width; ++x) std::ranges::copy(palette[indices.row(y)[x]], &row[4 * x]);
      canvas_->draw_row(y, row.data());
    }
  }

  Size size_;
  ColorSpace space_;
  std::string xmp_;
  size_t length_ = 0;
  bool may_be_cut_ = false;  ///< Between two frames. Some writers leave out the end marker of a whole file.
  std::optional<GifFile> file_;
  std::optional<Canvas<uint8_t>> canvas_;
};

}  // namespace

std::unique_ptr<Pages> open_gif(InputStream& input, const DecodeOptions& options) {
  return std::make_unique<GifPages>(input, options);
}

}  // namespace detect::io::codec

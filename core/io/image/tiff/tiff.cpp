// TIFF: which of its directories are pages, and what their tags say.
#include <algorithm>
#include <format>
#include <set>

#include "core/io/image/pages.hpp"
#include "core/io/image/tiff/tiff_rgba.hpp"
#include "core/io/image/tiff/tiff_samples.hpp"
#include "core/io/metadata/exif.hpp"
#include "core/io/metadata/photoshop.hpp"
#include "core/io/metadata/tiff_structure.hpp"

namespace detect::io::codec {
namespace {

class TiffPages : public Pages {
 public:
  TiffPages(InputStream& input, const DecodeOptions& options) : input_(input), structure_(input) {
    const std::optional<TiffDirectory> first = structure_.directory(structure_.first_directory());
    if (first && is_camera_raw(*first)) {
      fail(ErrorCode::unsupported,
           "camera RAW (DNG, NEF, ARW and the like) is not supported; export it as JPEG or TIFF");
    }
    find_pages(options);
    if (pages_.empty()) {
      pages_ = {structure_.first_directory()};  // libtiff will say what is wrong with it, if anything.
      if (!first) contents.loss.clear();
    }
    contents.count = directories_.size() > max_directories ? max_pages + 1 : pages_.size();
    contents.are_independent = true;
  }

  DecodedImage read(size_t index, const DecodeOptions& options) override {
    if (input_.is_piped()) input_.holds(unread_length());  // Of a pipe, libtiff sees only what has come.
    const TiffDirectory page = structure_.directory(pages_.at(index)).value_or(TiffDirectory());
    if (is_stack(page)) {
      fail(ErrorCode::unsupported,
           "this TIFF holds a stack of slices in one page, which is not supported; save it with a page or a "
           "file for each slice");
    }
    TiffFile file(input_, structure_.header_for(pages_[index]), options);
    const Size size = checked_size(ImageFormat::tiff, file.field<uint32_t>(TIFFTAG_IMAGEWIDTH),
                                   file.field<uint32_t>(TIFFTAG_IMAGELENGTH), options);
    file.check_length(size);

    const auto read_with = [&](auto&& rows) {
      PixelLayout layout = rows.layout();
      layout.space = ColorSpace::from_profile(structure_.value(page, TIFFTAG_ICCPROFILE));
      const int orientation = file.field<uint16_t>(TIFFTAG_ORIENTATION);
      layout.orientation = orientation >= 1 && orientation <= 8 ? orientation : 1;
      PictureBuilder builder(layout, rows.scratch(), options);
      rows.read(builder);
      return builder.finish();
    };
    DecodedImage picture = TiffSamples::can_read(file)
                               ? read_with(TiffSamples(file, size, page.find(TIFFTAG_EXTRASAMPLES)))
                               : read_with(TiffRgba(file, size));
    if (!file.warning().empty()) picture.warnings = {file.warning()};
    picture.metadata = options.keep_metadata ? metadata_of(page)
                                             : Metadata{.xmp = structure_.value(page, TIFFTAG_XMLPACKET)};
    return picture;
  }

  size_t unread_length() override {
    for (; !directories_.empty(); directories_.erase(directories_.begin())) {
      const auto directory = structure_.directory(*directories_.begin());
      if (directory) length_ = std::max(length_, structure_.extent(*directory));
    }
    return length_;
  }

 private:
  /// A page may have a thumbnail, a mask and smaller versions.
  static constexpr size_t max_directories = 4 * max_pages;

  /// Most RAW files are TIFF whose first picture is a thumbnail, or is so odd that libtiff takes it for
  /// damage.
  bool is_camera_raw(const TiffDirectory& first) {
    const bool is_thumbnail = structure_.number(first, TIFFTAG_SUBFILETYPE) == FILETYPE_REDUCEDIMAGE;
    return first.find(TIFFTAG_DNGVERSION) || (is_thumbnail && first.find(TIFFTAG_SUBIFD)) ||
           structure_.number(first, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_CFA;
  }

  /// A volume, or a stack from MetaMorph, ImageJ or tifffile whose later slices have no directory.
  bool is_stack(const TiffDirectory& page) {
    constexpr int metamorph_slices_tag = 33629;
    const TiffEntry* slices = page.find(metamorph_slices_tag);  // A fraction for each.
    if (structure_.number(page, TIFFTAG_IMAGEDEPTH) > 1) return true;
    if (pages_.size() > 1 || !contents.loss.empty()) return false;
    const std::string text = structure_.value(page, TIFFTAG_IMAGEDESCRIPTION);
    const auto says = [&](std::string_view words) { return text.find(words) != std::string::npos; };
    return (slices && slices->size > 8) ||
           (text.starts_with("ImageJ=") && says("\nimages=") && !says("\nimages=1\n")) ||
           (text.starts_with("{\"shape\":") && says("\"truncated\": true"));
  }

  bool is_page(const TiffDirectory& directory) {
    const bool has_pixels = directory.find(TIFFTAG_STRIPOFFSETS) || directory.find(TIFFTAG_TILEOFFSETS);
    return has_pixels &&
           (structure_.number(directory, TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) ==
               0 &&
           structure_.number(directory, TIFFTAG_OSUBFILETYPE) != OFILETYPE_REDUCEDIMAGE &&
           structure_.number(directory, TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_MASK;
  }

  void find_pages(const DecodeOptions& options) {
    size_t offset = structure_.first_directory();
    while (offset != 0 && pages_.size() <= max_pages && directories_.size() <= max_directories &&
           directories_.insert(offset).second) {
      const std::optional<TiffDirectory> directory = structure_.directory(offset);
      if (!directory) {
        contents.loss = std::format("the TIFF data is cut or damaged before frame {}",
                                    std::max<size_t>(pages_.size(), 1));
        return;
      }
      if (is_page(*directory)) {
        pages_.push_back(offset);
        const auto side = [&](int tag) {
          return std::min<int64_t>(structure_.number(*directory, tag), 1 << 24);
        };
        // One that is too large is refused by itself.
        const int64_t pixels = side(TIFFTAG_IMAGEWIDTH) * side(TIFFTAG_IMAGELENGTH);
        if (pixels <= options.max_pixels) contents.pixels += pixels;
      }
      offset = directory->next;
    }
  }

  Metadata metadata_of(const TiffDirectory& page) {
    std::string iptc = structure_.value(page, TIFFTAG_RICHTIFFIPTC);
    if (!iptc.starts_with('\x1C'))
      iptc = photoshop_resource(structure_.value(page, TIFFTAG_PHOTOSHOP), Resource::iptc);
    return {exif_of_page(structure_, page), structure_.value(page, TIFFTAG_XMLPACKET), iptc};
  }

  InputStream& input_;
  TiffStructure structure_;
  std::vector<size_t> pages_;     ///< Where their directories are.
  std::set<size_t> directories_;  ///< Where all are that `length_` does not take in yet.
  size_t length_ = 0;
};

}  // namespace

std::unique_ptr<Pages> open_tiff(InputStream& input, const DecodeOptions& options) {
  return std::make_unique<TiffPages>(input, options);
}

}  // namespace detect::io::codec

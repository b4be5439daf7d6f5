#include "core/io/inputs/passed_over.hpp"

#include <format>
#include <fstream>
#include <optional>

#include "core/base/text.hpp"
#include "core/image/format.hpp"

namespace detect::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kVideos =
    " .mp4 .m4v .mov .qt .avi .mkv .webm .mts .m2ts .ts .mpg .mpeg .vob .mod .3gp .3g2 .wmv .asf .flv .ogv "
    ".mxf"
    " .dv .insv .lrv .braw .r3d .h264 .h265 .hevc .mjpeg .mjpg .m2v .f4v .m2t ";
constexpr std::string_view kRaws =
    " .dng .cr2 .cr3 .crw .nef .nrw .arw .srf .sr2 .raf .orf .rw2 .rwl .raw .pef .srw .x3f .3fr .fff .iiq "
    ".erf"
    " .kdc .dcr .mef .mos .mrw .gpr ";
constexpr std::string_view kOtherPictures =
    " .jp2 .j2k .jpf .jpx .jxr .wdp .jls .exr .hdr .pfm .qoi .dds .xcf .psb .dcm .fits .pcx .ico .insp ";
/// These often lie beside each photo, and are not worth opening.
constexpr std::string_view kSidecars = " .txt .json .jsonl .resume .xml .xmp .aae .csv .yaml .md ";

bool is_among(const fs::path& path, std::string_view extensions) {
  const std::string extension = lower_case(path.extension().native());
  return !extension.empty() && extensions.find(std::format(" {} ", extension)) != std::string::npos;
}

bool starts_like_picture(const fs::path& path) {
  std::string start(signature_size, '\0');
  std::ifstream file(path, std::ios::binary);
  start.resize(file.read(start.data(), std::ssize(start)).gcount());
  return looks_like_image(start);
}

bool holds_media(const fs::path& folder) {
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    if (has_media_extension(entry->path())) return true;
  }
  return false;
}

std::optional<SkippedInputs::Kind> kind_of(const fs::directory_entry& entry) {
  const fs::path& path = entry.path();
  const std::string name = path.filename();
  std::error_code ignored;
  if (entry.is_directory(ignored)) {
    if (name[0] != '.') return SkippedInputs::linked_folder;
    return holds_media(path) ? std::optional(SkippedInputs::hidden_folder) : std::nullopt;
  }
  // A Mac leaves "._a.jpg" beside "a.jpg", with no picture in it.
  if (!entry.is_regular_file(ignored) || name.starts_with("._")) return std::nullopt;
  if (name[0] == '.') return has_media_extension(path) ? std::optional(SkippedInputs::hidden) : std::nullopt;
  if (has_video_extension(path)) return SkippedInputs::video;
  if (is_among(path, kRaws)) return SkippedInputs::raw;
  if (is_among(path, kOtherPictures) || (!is_among(path, kSidecars) && starts_like_picture(path)))
    return SkippedInputs::other_format;
  return std::nullopt;
}

struct Wording {
  std::string_view one;
  std::string_view several;
  std::string_view remedy;
};

constexpr std::array<Wording, SkippedInputs::kKinds> kWordings = {{
    {"video", "videos", "add --videos to take videos too"},
    {"RAW photo", "RAW photos", "export such photos as JPEG or TIFF"},
    {"picture of another type", "pictures of other types", "save such pictures as .jpg or .png"},
    {"hidden photo or video", "hidden photos or videos", "name such files as inputs"},
    {"hidden folder with photos or videos", "hidden folders with photos or videos",
     "name such folders as inputs"},
    {"link to a folder", "links to folders", "name such links as inputs"},
    {"picture that detect made", "pictures that detect made",
     "to search them, name the files, or a folder of only those"},
    {"photo in a folder for pictures", "photos in a folder for pictures",
     "to search them, write the pictures elsewhere"},
}};

}  // namespace

void SkippedInputs::add(Kind kind, const std::string& path) {
  const std::lock_guard lock(mutex_);
  ++total_;
  Count& count = counts_.at(kind);
  if (count.number++ == 0 || path < count.first) count.first = path;
}

void SkippedInputs::add(const fs::directory_entry& entry) {
  const std::optional<Kind> kind = kind_of(entry);
  kind ? add(*kind, entry.path()) : add_other();
}

void SkippedInputs::add_other() {
  const std::lock_guard lock(mutex_);
  ++total_;
}

int64_t SkippedInputs::total() const {
  const std::lock_guard lock(mutex_);
  return total_;
}

std::vector<std::string> SkippedInputs::notices() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> lines;
  for (size_t kind = 0; kind < kKinds; ++kind) {
    const auto& [number, first] = counts_[kind];
    const auto& [one, several, remedy] = kWordings[kind];
    if (number == 1) lines.push_back(std::format("passed over 1 {}, {}; {}", one, first, remedy));
    if (number > 1)
      lines.push_back(std::format("passed over {} {}, such as {}; {}", number, several, first, remedy));
  }
  return lines;
}

bool has_video_extension(const fs::path& path) {
  return is_among(path, kVideos);
}

bool has_media_extension(const fs::path& path) {
  return has_image_extension(path) || has_video_extension(path) || is_among(path, kRaws) ||
         is_among(path, kOtherPictures);
}

}  // namespace detect::io

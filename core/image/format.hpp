// Telling formats apart, by name and by first bytes.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace detect::inline image {

/// The formats that are read. `video` is any other video than Y4M.
enum class ImageFormat { jpeg, png, pnm, bmp, gif, tga, webp, tiff, heic, avif, jxl, y4m, video, psd };

/// How many first bytes the functions below can make use of.
constexpr size_t signature_size = 512;

/// The format as messages spell it.
std::string_view name_of(ImageFormat format);

/// The format of a file that starts with these bytes, if it is one of ours. It is never `video`.
std::optional<ImageFormat> identify_format(std::string_view first_bytes);

/// For a file that is not one of ours: what it is, and what to do about it.
std::string explain_unsupported(std::string_view first_bytes);

/// Whether these bytes start a picture in any format that we know of, read or not.
bool looks_like_image(std::string_view first_bytes);

/// Whether they start a video other than Y4M. Ask only if `identify_format` does not know them.
bool looks_like_video(std::string_view first_bytes);

/// Whether a JPEG or PNG file starts anywhere in these bytes.
bool holds_picture(std::string_view bytes);

/// Whether a folder walk takes this file: its extension, in any letter case, is that of one of our formats.
bool has_image_extension(const std::filesystem::path& path);

}  // namespace detect::inline image

// The comment by which detect knows its own pictures and videos. It has a checksum of the rest of the file,
// so one that was changed since is no longer detect's. That of a copy has a tag of its source too.
#pragma once

#include <string>
#include <string_view>

namespace detect::io {

enum class Mark {
  none,
  picture,
  level,  ///< Of `detect pyramid`, which removes its older ones.
};

/// A GIF, JPEG, PNG or WebP file, with the mark in a comment. `source` is the input that it is a copy of, if
/// any.
std::string marked(std::string file, Mark mark = Mark::picture, const std::string& source = "");

/// A video is too large to be marked in memory. It is written with one of these in its comment, or in its Y4M
/// header, and `fill_in_mark` then replaces the zeros. That throws `write_failed`. FFmpeg limits a Y4M header
/// to 96 bytes, which leaves no room for a source tag.
constexpr const char* kBlankVideoMark = "made by detect; CRC-32 00000000; source 0000000000000000";
constexpr const char* kBlankY4mMark = "Xdetect=00000000";
void fill_in_mark(int video, const std::string& source);

/// `Mark::none` also for a file that was changed, or that cannot be read. Of an unmarked file it reads only a
/// few bytes.
Mark mark_of(const std::string& path);

/// Whether the file at `path` has a mark with the tag of another input than `source`. It is false if the file
/// differs only by that tag from `replacement`, a marked image.
bool is_copy_of_other_source(const std::string& path, const std::string& source,
                             std::string_view replacement);

}  // namespace detect::io

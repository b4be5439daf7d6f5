// The files of a command that turns one image into others.
#pragma once

#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/syntax.hpp"
#include "core/io/files/mark.hpp"
#include "core/io/image/decode.hpp"

namespace detect::app {

class ImageFiles {
 public:
  /// `-o` and `--max-pixels`. `value` is "FILE" or "DIR".
  OptionGroup group(const std::string& value, const std::string& help);

  /// Takes the input from the operands. Throws `bad_argument` unless there is one, and an output. Call it
  /// before anything that starts threads.
  void choose_input(std::span<const std::string> operands);
  const std::string& output() const { return output_; }
  int64_t max_pixels() const { return decode_.max_pixels; }

  /// Throws `bad_argument` if `path` is the input, or its name gives no format, and `write_failed` if it may
  /// not be replaced for another reason.
  void check_output(const std::string& path, io::Replace replace = io::Replace::anything) const;

  /// With `keep_color`, it has its gray, RGB or RGBA pixels too.
  io::DecodedImage read(bool keep_color, Console& console) const;

  /// Writes pixels that were made of `source`, to a path that has passed `check_output`. Says so if only a
  /// part of them is valid.
  void write(const std::string& path, const io::DecodedImage& source, ImageView pixels, const Rect& valid,
             Console& console, io::Mark mark = io::Mark::picture);
  void remove(const std::string& path) const { writer_.remove(path); }

 private:
  std::string input_;
  std::string output_;
  io::DecodeOptions decode_;
  io::FileWriter writer_;
  std::optional<Interruption> interruption_;
};

inline constexpr const char* kImageOutputHelp =
    "Write the result there, as PNG or JPEG by the extension; - is a PNG on standard output.";

}  // namespace detect::app

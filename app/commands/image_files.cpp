#include "app/commands/image_files.hpp"

#include <format>

#include "app/cli/values.hpp"
#include "app/options/batch_options.hpp"
#include "core/render/copies.hpp"

namespace detect::app {
namespace {

ImageFormat format_for(const std::string& path) {
  if (path == "-") return ImageFormat::png;
  if (const std::optional<ImageFormat> format = find_output_format(path)) return *format;
  fail(ErrorCode::bad_argument, "{}: cannot tell the format from this name; end it in .png, .jpg or .webp",
       path);
}

/// The codecs leave the file's name to their caller.
template <class Work>
auto naming(const std::string& path, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    fail(error.code(), "{}: {}", path, error.what());
  }
}

}  // namespace

OptionGroup ImageFiles::group(const std::string& value, const std::string& help) {
  return {"Files",
          {{"-o,--output", value, help, [this](const auto& path) { output_ = to_path(path); }},
           max_pixels_option(decode_)}};
}

void ImageFiles::choose_input(std::span<const std::string> operands) {
  if (operands.size() != 1) {
    fail(ErrorCode::bad_argument, "this command takes one image, not {}; name a file or -, or see --help",
         operands.size());
  }
  if (output_.empty()) fail(ErrorCode::bad_argument, "no output was given; name one with -o");
  input_ = operands[0];
  writer_.protect(input_);
  interruption_.emplace(writer_);
}

void ImageFiles::check_output(const std::string& path, io::Replace replace) const {
  const std::string why_not = path == "-" ? "" : writer_.obstacle(path, replace);
  if (!why_not.empty())
    fail(writer_.is_input(path) ? ErrorCode::bad_argument : ErrorCode::write_failed, "{}", why_not);
  format_for(path);
}

io::DecodedImage ImageFiles::read(bool keep_color, Console& console) const {
  io::DecodeOptions options = decode_;
  options.keep_color = keep_color;
  io::DecodedImage picture = naming(input_, [&] {
    io::InputStream stream =
        input_ == "-" ? io::InputStream::standard_input() : io::InputStream::open(input_);
    return io::decode_picture(stream, options);
  });
  for (const std::string& warning : picture.warnings) console.say(std::format("{}: {}", input_, warning));
  return picture;
}

void ImageFiles::write(const std::string& path, const io::DecodedImage& source, ImageView pixels,
                       const Rect& valid, Console& console, io::Mark mark) {
  const std::string bytes =
      io::marked(naming(path, [&] { return render::changed_copy(source, pixels, format_for(path)); }), mark);
  path == "-" ? print(bytes) : writer_.write(path, bytes, io::Replace::anything, input_);
  if (valid != whole(pixels.size))
    console.say(
        std::format("{}: the valid part is {},{},{},{}", path, valid.x, valid.y, valid.width, valid.height));
}

}  // namespace detect::app

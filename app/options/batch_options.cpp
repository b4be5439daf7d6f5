#include "app/options/batch_options.hpp"

#include <algorithm>
#include <format>

#include "app/cli/values.hpp"
#include "core/base/shell.hpp"
#include "core/io/inputs/passed_over.hpp"

namespace detect::app {
namespace {

io::Shard to_shard(const std::string& text) {
  const std::vector<std::string_view> parts = split(text, "/");
  if (parts.size() != 2)
    fail(ErrorCode::bad_argument, "expected I/N, such as 0/8 for the first of eight parts, not '{}'", text);
  const int count = to_int(parts[1], 1);
  return {static_cast<uint32_t>(to_int(parts[0], 0, count - 1)), static_cast<uint32_t>(count)};
}

}  // namespace

Option max_pixels_option(io::DecodeOptions& decode) {
  return {"--max-pixels", "N",
          std::format("Refuse larger images (default {}).", io::DecodeOptions().max_pixels),
          [&decode](const auto& value) { decode.max_pixels = to_integer(value, 1, int64_t{1} << 48); }};
}

Option overwrite_option(bool& overwrite) {
  return {"--overwrite", "",
          "Let images and label files replace files that detect did not make, or that were changed since.",
          turn_on(overwrite)};
}

Option threads_option(int& threads) {
  return {"-j,--threads", "N", "Threads to use (default: the usable cores).",
          [&threads](const auto& value) { threads = to_int(value, 1, 1024); }};
}

OptionGroup BatchOptions::input_group() {
  return {"Inputs",
          {{"--paths-from", "FILE", "Read more inputs from a list, one on each line; - is standard input.",
            [this](const auto& value) {
              if (!sources.list.empty())
                fail(ErrorCode::bad_argument, "there can be only one list; join them with cat");
              sources.list = to_path(value);
            }},
           {"-0,--null", "", "Paths end in NUL: in that list, and in the output of -l, -L and --format text.",
            turn_on(sources.null_ends)},
           {"--videos", "", "Take the videos in directories too. One that is named is always taken.",
            turn_on(sources.takes_videos)},
           {"--exclude", "GLOB", "Leave out files and directories of this name, such as '*.gif'. Repeatable.",
            [this](const auto& value) { sources.excluded.push_back(to_path(value)); }},
           {"--shard", "I/N", "Do only part I, from 0, of N.",
            [this](const auto& value) { shard = to_shard(value); }},
           max_pixels_option(decode),
           {"--partial", "", "Search what there is of a cut or damaged file, with a warning.",
            turn_on(decode.partial)},
           threads_option(threads)}};
}

OptionGroup BatchOptions::output_group() {
  const auto select_format_flag = [this](Format chosen, const char* option) {
    return [this, chosen, option](const std::string&) { choose_format(chosen, option); };
  };
  const bool has_boxes = findings == io::Findings::boxes;
  return {
      "Output",
      {{"--format", has_boxes ? "jsonl|json|csv|text|coco" : "jsonl|json|csv|text",
        std::format(
            "A line of JSON for each image (default), one JSON array, or a row or line for each find{}",
            has_boxes ? "; or one COCO file." : "."),
        [this](const auto& value) {
          choose_format(to_choice<Format>(value, {{"jsonl", Format::jsonl},
                                                  {"json", Format::json},
                                                  {"csv", Format::csv},
                                                  {"text", Format::text},
                                                  {"coco", Format::coco}}),
                        "--format");
          check_argument(format != Format::coco || findings == io::Findings::boxes,
                         "COCO holds boxes, and no corners");
        }},
       {"--count", "",
        "Print the number of finds and the name of each file; as CSV, a column for each label.",
        turn_on(count_)},
       {"-l,--files-with-boxes", "", "Print only the names of files in which something was found.",
        select_format_flag(Format::files_with_boxes, "-l")},
       {"-L,--files-without-boxes", "", "Print only the names of files in which nothing was found.",
        select_format_flag(Format::files_without_boxes, "-L")},
       {"-q,--quiet", "", "Print nothing, and stop at the first find. Exit with 0 after one, or else with 1.",
        select_format_flag(Format::quiet, "-q")},
       {"-o,--output", "FILE",
        "Write there, as CSV if it ends in .csv. A file that has content is kept, unless --resume or --force "
        "is given.",
        [this](const auto& value) { output = value == "-" ? "" : to_path(value); }},
       {"--resume", "", "Go on where an earlier run with this output file stopped.", turn_on(resume)},
       {"--refresh", "",
        "With --resume: drop the records of files that are gone, and redo those that changed, failed or lost "
        "an output.",
        turn_on(refresh)},
       {"--force", "", "Replace the output file.", turn_on(force)},
       overwrite_option(overwrite),
       {"-v,--verbose", "", "Say on standard error which device is used and why, and close with a summary.",
        turn_on(verbose)}}};
}

std::vector<Option> BatchOptions::label_file_options() {
  return {{"--yolo", "DIR", "Write a YOLO label file for each image there, and the list of classes.",
           [this](const auto& value) { label_directories.yolo = to_path(value); }},
          {"--voc", "DIR", "Write a Pascal VOC label file for each image there.",
           [this](const auto& value) { label_directories.voc = to_path(value); }},
          {"--xmp", "DIR", "Write an XMP sidecar with the regions of each image there, for photo managers.",
           [this](const auto& value) { label_directories.xmp = to_path(value); }}};
}

void BatchOptions::choose_format(Format chosen, const std::string& option) {
  if (!format_option_.empty() && format_option_ != option)
    fail(ErrorCode::bad_argument, "this does not go with {}; choose one", format_option_);
  format_option_ = option;
  format = chosen;
}

void BatchOptions::finalize() {
  for (const ImageTarget& target : targets) {
    if (target.kind == ImageTarget::directory) sources.output_folders.push_back(target.path);
  }
  resolve_format();
  validate();
}

void BatchOptions::resolve_format() {
  check_argument(!io::has_media_extension(output),
                 "-o takes the records, which are text, and {} is named like an image or video; for an "
                 "image, type --draw {} or --blur {}",
                 output, quote_path_for_shell(output), quote_path_for_shell(output));
  if (format_option_.empty() && lower_case(output).ends_with(".csv")) format = Format::csv;
  if (!count_) return;
  const bool as_text = format_option_.empty() || format == Format::text;
  check_argument(as_text || format == Format::csv, "--count does not go with {}{}; choose one",
                 format_option_, format_option_ == "--format" ? " other than csv or text" : "");
  format = format == Format::csv ? Format::counts_csv : Format::counts;
}

void BatchOptions::validate() const {
  const bool has_no_input = sources.operands.empty() && sources.listed.empty() && sources.list.empty();
  for (const ImageTarget& target : targets) {
    check_argument(!has_no_input,
                   "no input was given: {} takes an output path, as in 'detect photo.jpg {} out/'",
                   target.option, target.option);
    check_argument(
        target.kind != ImageTarget::standard_output || !output.empty() || (!count_ && format_option_.empty()),
        "{} - takes standard output; add -o FILE for the records", target.option);
  }
  check_argument(
      label_directories.yolo != "-" && label_directories.voc != "-" && label_directories.xmp != "-",
      "--yolo, --voc and --xmp write a file for each image; name a directory, or use --format coco");
  const int64_t piped_images = std::ranges::count(sources.operands, "-");
  check_argument(!has_no_input,
                 "no input was given; name an image, a video, a directory or -, as in 'detect photo.jpg', or "
                 "see --help");
  check_argument(piped_images + (sources.list == "-") <= 1, "standard input (-) can be read only once");
  check_argument(!resume || !output.empty(), "--resume needs the output file of the run: add -o FILE");
  check_argument(!resume || !force, "--resume keeps the output file and --force replaces it; choose one");
  check_argument(
      !resume || format == Format::jsonl, "--resume works only with --format jsonl{}",
      format_option_.empty() && !count_ ? "; add that, or choose a name that does not end in .csv" : "");
  check_argument(!refresh || resume, "--refresh brings an earlier run up to date; add --resume");
  check_argument(!resume || piped_images <= 0,
                 "--resume cannot go back in standard input; save the stream to a file, or drop --resume");
  video.validate(targets);
  sources.check_list();
}

Settings BatchOptions::settings() const {
  Settings settings = video.settings();
  if (shard.count > 1) settings["shard"] = std::format("{}/{}", shard.index, shard.count);
  if (decode.max_pixels != io::DecodeOptions().max_pixels)
    settings["max-pixels"] = std::to_string(decode.max_pixels);
  if (!label_directories.yolo.empty()) settings["yolo"] = label_directories.yolo;
  if (!label_directories.voc.empty()) settings["voc"] = label_directories.voc;
  if (!label_directories.xmp.empty()) settings["xmp"] = label_directories.xmp;
  if (decode.partial) settings["partial"] = "on";
  return settings;
}

bool BatchOptions::expects_video() const {
  return video.track || sources.takes_videos ||
         std::ranges::any_of(sources.operands, io::has_video_extension);
}

}  // namespace detect::app

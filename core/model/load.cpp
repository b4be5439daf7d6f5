#include "core/model/load.hpp"

#include <zlib.h>

#include <algorithm>
#include <filesystem>
#include <format>
#include <map>
#include <memory>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/base/suggest.hpp"
#include "core/cascade/parse.hpp"
#include "core/image/format.hpp"
#include "core/model/catalog.hpp"
#include "core/model/safetensors.hpp"
#include "core/model/xml_format.hpp"

namespace detect::model {
namespace {

namespace fs = std::filesystem;

/// A message for a file that is not a model but one of the kinds that are commonly mistaken for one, or null.
const char* diagnose_content(std::string_view text) {
  const std::string start = lower_case(text.substr(0, 1024));
  const auto mentions = [&](const char* part) { return start.find(part) != std::string::npos; };
  const size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  if (first == std::string::npos) return "the file is empty; fetch it again";
  if (mentions("<!doctype html") || mentions("<html")) {
    return "this is a saved web page, not a cascade; download the raw file instead";
  }
  if (mentions("git-lfs")) return "this is a Git LFS pointer, not the cascade itself; run 'git lfs pull'";
  if (mentions("%yaml") || text[first] == '{') {
    return "this is YAML or JSON, and only XML cascades are read; use the cascade.xml that the trainer wrote";
  }
  if (looks_like_image(text)) {
    return "this is an image, not a cascade; are the arguments swapped? Use: detect IMAGE --cascade FILE.xml";
  }
  return nullptr;
}

bool has_dense_extension(const fs::path& path) {
  return lower_case(path.extension().string()) == ".safetensors";
}

Model parse_file(const fs::path& path, const std::string& text) {
  try {
    if (text.size() > cascade::kMaxCascadeBytes) {
      fail(ErrorCode::bad_cascade, "it holds more than the limit of {} MiB", cascade::kMaxCascadeBytes >> 20);
    }
    return has_dense_extension(path) && !text.contains("<opencv_storage") ? parse_safetensors(text)
                                                                          : parse_model(text);
  } catch (const Error&) {
    if (const char* mistake = is_safetensors(text) ? nullptr : diagnose_content(text))
      fail(ErrorCode::bad_cascade, "{}", mistake);
    throw;
  }
}

std::string to_label(fs::path path) {
  if (lower_case(path.extension().string()) == ".gz") path.replace_extension();
  return path.stem();
}

/// A question that offers a similar model file beside a missing one, or else a similar bundled cascade.
std::string suggest_model(const fs::path& path, const std::string& bundled_name = "") {
  std::map<std::string, fs::path> files;
  std::vector<std::string> stems;
  std::error_code error;
  for (fs::directory_iterator entry(path.parent_path() / ".", error), end; !error && entry != end;
       entry.increment(error)) {
    if (lower_case(entry->path().extension().string()) == ".xml" || has_dense_extension(entry->path()))
      files[stems.emplace_back(lower_case(entry->path().stem().string()))] = entry->path().filename();
  }
  std::ranges::sort(stems);
  const std::string stem = closest_name(path.stem().string(), stems);
  std::string suggestion = stem.empty() ? "" : path.parent_path() / files[stem];
  if (suggestion.empty() && !bundled_name.empty()) suggestion = suggest_bundled(bundled_name);
  return suggestion.empty() ? "" : std::format("did you mean '{}'? ", suggestion);
}

LoadedModel load_by_name(const std::string& name) {
  const fs::path path = name;
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  // A pipe is how a shell passes the output of a command.
  if (fs::is_regular_file(status) || (fs::is_fifo(status) && name.starts_with("/dev/"))) {
    const std::string text = read_model_file(name);
    LoadedModel loaded = {parse_file(path, text), to_label(path), hash_text(text)};
    const std::vector<std::string>& classes = loaded.model.class_names;
    if (!classes.empty()) loaded.label = classes.size() == 1 ? classes[0] : "";
    return loaded;
  }
  if (path.has_parent_path()) {
    fail(ErrorCode::bad_cascade,
         "{}; {}name a .xml or .safetensors file, or one of those that 'detect cascades' lists",
         error ? error.message() : "this is not a regular file", suggest_model(path));
  }

  const bool as_file = lower_case(path.extension().string()) == ".xml" || has_dense_extension(path);
  const std::string stem = as_file ? path.stem().string() : name;
  if (const BundledModel* bundled = find_bundled(stem)) {
    LoadedModel loaded = load_bundled(stem);
    if (as_file)
      loaded.notice =
          std::format("there is no file {} here; using the bundled {}", name, bundled->file_stem());
    return loaded;
  }
  fail(ErrorCode::bad_cascade, "there is no such file or bundled cascade; {}'detect cascades' lists them",
       suggest_model(path, stem));
}

}  // namespace

Model parse_model(std::string_view content) {
  return is_safetensors(content) ? parse_safetensors(content) : parse_xml(content);
}

std::string read_model_file(const std::string& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rbe"), gzclose);
  if (!file) fail(ErrorCode::bad_cascade, "cannot open it: {}", errno_text());
  constexpr int kChunk = 1 << 20;
  std::string text;
  for (int count = kChunk; count == kChunk && text.size() <= cascade::kMaxCascadeBytes;) {
    const size_t before = text.size();
    text.resize(before + kChunk);
    count = gzread(file.get(), &text[before], kChunk);
    text.resize(before + std::max(count, 0));
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status == Z_ERRNO) fail(ErrorCode::bad_cascade, "cannot read it: {}", errno_text());
  if (status != Z_OK)
    fail(ErrorCode::bad_cascade, "its gzip data is cut off or damaged; fetch the file again");
  return text;
}

LoadedModel load_bundled(std::string_view name) {
  const BundledModel* bundled = find_bundled(name);
  if (!bundled)
    fail(ErrorCode::bad_cascade, "there is no bundled cascade '{}'; 'detect cascades' lists them", name);
  return {bundled->load(), bundled->get_label(name), hash_text(bundled->content())};
}

LoadedModel load_model(const std::string& name) {
  try {
    return load_by_name(name);
  } catch (const Error& error) {
    fail(ErrorCode::bad_cascade, "{} {}: {}", has_dense_extension(name) ? "model" : "cascade", name,
         error.what());
  }
}

}  // namespace detect::model

#include "core/io/files/source_tag.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <format>
#include <fstream>
#include <optional>
#include <random>
#include <vector>

#include "core/base/hash.hpp"

namespace detect::io {
namespace {

/// Eight hexadecimal digits. A CRC is linear, so a salt would not keep two of them from being compared. The
/// standard specifies `seed_seq` exactly, which stored marks depend on.
std::string compute_salted_hash(uint32_t salt, std::string_view text) {
  std::vector<uint32_t> words = {salt};
  for (const unsigned char byte : text) words.push_back(byte);
  std::array<uint32_t, 8> state{};
  std::seed_seq(words.begin(), words.end()).generate(state.begin(), state.end());
  return std::format("{:08x}", state.back());
}

using ContentSamples = std::array<std::string, 3>;

/// The start, the middle and the end, since a video is too long to read again.
ContentSamples read_content_samples(const std::filesystem::path& file, off_t file_size) {
  ContentSamples samples;
  std::ifstream stream(file, std::ios::binary);
  for (int i = 0; i < std::ssize(samples); ++i) {
    std::string& sample = samples[i];
    sample.resize(std::min<size_t>(file_size, 64 << 10));
    stream.seekg((file_size - std::ssize(sample)) * i / 2).read(sample.data(), std::ssize(sample));
  }
  return samples;
}

/// The earliest Exif date, in any container format; an edit changes only a later one. Empty without a date.
std::string_view find_capture_time(const ContentSamples& samples) {
  constexpr std::string_view kPattern = "dddd:dd:dd dd:dd:dd";
  constexpr size_t kYearSize = 4;
  const auto matches_pattern = [](char actual, char expected) {
    return expected == 'd' ? actual >= '0' && actual <= '9' : actual == expected;
  };
  std::string_view earliest;
  for (const std::string_view sample : samples) {
    for (size_t colon = kYearSize; (colon = sample.find(':', colon)) != std::string_view::npos; ++colon) {
      const std::string_view date = sample.substr(colon - kYearSize, kPattern.size());
      // Zeros stand for an unknown date.
      if (!std::ranges::equal(date, kPattern, matches_pattern) || date.starts_with('0')) continue;
      if (earliest.empty() || date < earliest) earliest = date;
    }
  }
  return earliest;
}

/// Cameras reuse file names. Another memory card has another directory, and a directory that is emptied and
/// filled again has other capture times.
std::string describe_location(const std::filesystem::path& file, const ContentSamples& samples) {
  struct statx directory{};
  statx(AT_FDCWD, file.parent_path().c_str(), 0, STATX_INO | STATX_BTIME, &directory);
  return std::format("{} {} {} {}{}", directory.stx_ino, directory.stx_btime.tv_sec,
                     directory.stx_btime.tv_nsec, file.native(), find_capture_time(samples));
}

std::string describe_version(const struct stat& status, const ContentSamples& samples) {
  std::string text = std::format("{} {} {}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  for (const std::string& sample : samples) text += hash_text(sample);
  return text;
}

std::optional<std::string> find_source_tag(const std::string& source, uint32_t salt) {
  std::error_code error;
  const std::filesystem::path file = std::filesystem::canonical(source == "-" ? "/dev/stdin" : source, error);
  struct stat status{};
  if (error || stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  const ContentSamples samples = read_content_samples(file, status.st_size);
  return compute_salted_hash(salt, describe_location(file, samples)) +
         compute_salted_hash(salt, describe_version(status, samples));
}

}  // namespace

std::string compute_source_tag(const std::string& source, uint32_t salt) {
  return find_source_tag(source, salt).value_or(std::string(kSourceTagSize, '0'));
}

bool matches_source_tag(std::string_view tag, const std::string& source, uint32_t salt) {
  constexpr size_t kHashSize = kSourceTagSize / 2;
  const std::optional<std::string> actual = find_source_tag(source, salt);
  return actual &&
         (tag.starts_with(actual->substr(0, kHashSize)) || tag.ends_with(actual->substr(kHashSize)));
}

}  // namespace detect::io

// Loads a COCO file that has the size and the shape of train2017's. docs/labels.md has the figures.
#include <sys/resource.h>

#include <ctime>
#include <filesystem>
#include <format>
#include <fstream>
#include <iostream>
#include <random>

#include "core/base/stopwatch.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::benchmark {
namespace {

constexpr int kImages = 118'287;
constexpr int kBoxes = 860'001;
constexpr int kClasses = 80;

void write_images(std::ostream& out, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (int id = 0; id < kImages; ++id) {
    const std::string name = std::format("{}.jpg", 100'000'000'000 + id);
    std::ofstream(folder / name).flush();
    out << (id > 0 ? "," : "") << R"({"license": 3,"file_name": ")" << name
        << R"(","height": 480,"width": 640,)"
        << R"("date_captured": "2013-11-14 11:18:45","id": )" << id << "}";
  }
}

void write_annotations(std::ostream& out) {
  std::mt19937 random(1);
  const auto between = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
  const auto coordinate = [&] { return between(100, 48'000) / 100.0; };
  for (int id = 0; id < kBoxes; ++id) {
    out << (id > 0 ? "," : "") << R"({"segmentation": [[)" << coordinate();
    for (int i = 2 * between(4, 53); i > 1; --i) out << "," << coordinate();
    out << R"(]],"area": 702.1057499999998,"iscrowd": 0,"image_id": )" << between(0, kImages - 1)
        << R"(,"bbox": [)" << coordinate() << "," << coordinate() << "," << coordinate() << ","
        << coordinate() << R"(],"category_id": )" << id % kClasses << R"(,"id": )" << id << "}";
  }
}

void write_data_set(const std::filesystem::path& file) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream out(file);
  out << R"({"images": [)";
  write_images(out, file.parent_path().parent_path() / "train2017");
  out << R"(],"annotations": [)";
  write_annotations(out);
  out << R"(],"categories": [)";
  for (int id = 0; id < kClasses; ++id)
    out << (id > 0 ? "," : "") << R"({"id": )" << id << R"(,"name": "c)" << id << "\"}";
  out << "]}";
}

bool run(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "annotations/instances_train2017.json";
  if (!exists(file)) write_data_set(file);

  const Stopwatch watch;
  const std::clock_t start = std::clock();
  const io::Labels labels = io::read_labels(file, {.class_names = {"c0"}});
  const double seconds = watch.seconds();
  const double cpu_seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);

  int64_t boxes = 0;
  for (const io::LabelClass& one : labels.classes) boxes += one.boxes;
  if (labels.images.size() != kImages || boxes != kBoxes) return false;
  std::cout << file_size(file) / 1'000'000 << " MB, " << kImages << " images found, " << boxes
            << " boxes: " << seconds << " s, " << cpu_seconds << " CPU s, "
            << usage.ru_maxrss * 1024 / 1'000'000 << " MB at the peak\n";
  return true;
}

}  // namespace
}  // namespace detect::benchmark

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: labels_benchmark FOLDER, in which the data set is made if it is not there\n";
    return 2;
  }
  try {
    if (detect::benchmark::run(argv[1])) return 0;
    std::cerr << "labels_benchmark: WRONG OUTPUT\n";
  } catch (const std::exception& error) {
    std::cerr << "labels_benchmark: " << error.what() << '\n';
  }
  return 1;
}

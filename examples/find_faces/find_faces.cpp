// Prints the faces in a binary 8-bit PGM file, or what another cascade finds there.
#include <detect/detect.hpp>
#include <fstream>
#include <iostream>
#include <iterator>

int main(int argc, char** argv) {
  std::ifstream file(argc > 1 ? argv[1] : "", std::ios::binary);
  std::string magic;
  int width = 0;
  int height = 0;
  int white = 0;
  (file >> magic >> width >> height >> white).ignore();
  const std::vector<std::uint8_t> gray(std::istreambuf_iterator<char>(file), {});
  if (magic != "P5" || white != 255 || gray.size() != std::size_t{1} * width * height) {
    std::cerr << "usage: find_faces IMAGE.pgm [CASCADE.xml]\n";
    return 2;
  }

  try {
    detect::Options options;
    options.min_neighbors = 4;
    const detect::Detector detector(
        argc > 2 ? detect::Cascade::from_file(argv[2]) : detect::Cascade::bundled("face"), options);
    for (const detect::Box& box : detector.find({gray.data(), width, height}))
      std::cout << box.label << ' ' << box.x << ' ' << box.y << ' ' << box.width << ' ' << box.height << '\n';
  } catch (const detect::Error& error) {
    std::cerr << "find_faces: " << error.what() << '\n';
    return 1;
  }
}

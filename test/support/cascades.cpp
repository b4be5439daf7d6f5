#include "test/support/cascades.hpp"

#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>

#include "core/io/image/decode.hpp"
#include "core/model/catalog.hpp"
#include "core/model/xml_format.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

float random_real(std::mt19937& random, float reach) {
  return std::uniform_real_distribution<float>(-reach, reach)(random);
}

bool one_in(std::mt19937& random, int count) {
  return random_int(random, 1, count) == 1;
}

/// Its sides are multiples of `unit`; nothing if the window has no room for that.
std::optional<Rect> random_rect(std::mt19937& random, Size window, bool tilted, Size unit) {
  const int width = unit.width * random_int(random, 1, std::max(1, window.width / unit.width));
  const int height = unit.height * random_int(random, 1, std::max(1, window.height / unit.height));
  const Size extent = tilted ? Size{width + height, width + height} : Size{width, height};
  if (extent.width > window.width || extent.height > window.height) return std::nullopt;
  return Rect{random_int(random, 0, window.width - extent.width) + (tilted ? height : 0),
              random_int(random, 0, window.height - extent.height), width, height};
}

/// Cell (column, row) of a rectangle that is cut into `cells`.
Rect cell_of(const Rect& whole, bool tilted, Size cells, int column, int row) {
  const int width = whole.width / cells.width;
  const int height = whole.height / cells.height;
  const int along = column * width;
  const int down = row * height;
  return {whole.x + along - (tilted ? down : 0), whole.y + down + (tilted ? along : 0), width, height};
}

cascade::Feature random_feature(std::mt19937& random, const CascadeKind& kind) {
  const bool lbp = kind.features == cascade::FeatureKind::lbp;
  const std::array<Size, 5> patterns = {{{2, 1}, {1, 2}, {3, 1}, {1, 3}, {2, 2}}};
  while (true) {
    const bool tilted = !lbp && kind.tilted && one_in(random, 2);
    const Size cells = lbp ? Size{3, 3} : patterns[random_int(random, 0, 4)];
    const std::optional<Rect> rect = random_rect(random, kind.window, tilted, cells);
    if (!rect) continue;
    if (lbp) return {{{{cell_of(*rect, false, cells, 0, 0), 1}}}};

    cascade::Feature feature{{{{*rect, -1}}}, tilted};
    if (cells.area() == 4) {
      feature.rects[1] = {cell_of(*rect, tilted, cells, 0, 0), 2};
      feature.rects[2] = {cell_of(*rect, tilted, cells, 1, 1), 2};
    } else {
      const int part = random_int(random, 0, 1);
      feature.rects[1] = {cell_of(*rect, tilted, cells, part % cells.width, part % cells.height),
                          static_cast<float>(cells.area())};
    }
    for (cascade::WeightedRect& part : feature.rects)
      part.weight *= kind.odd_weights ? 1.3F + random_real(random, 0.01F) : 1;
    return feature;
  }
}

cascade::Tree random_tree(std::mt19937& random, const CascadeKind& kind) {
  const auto leaf = [&] {
    return cascade::Branch{
        .leaf = std::ldexp(random_real(random, 1), kind.wild_leaves ? random_int(random, -3, 3) * 14 : 0)};
  };
  cascade::Tree tree(kind.trees ? random_int(random, 1, 4) : 1);
  for (int index = 0; index < std::ssize(tree); ++index) {
    cascade::Node& node =
        tree[index] = {random_feature(random, kind), random_real(random, 0.01F), {}, leaf(), leaf()};
    for (uint32_t& word : node.subset) word = random();
    while (index > 0) {
      cascade::Node& parent = tree[random_int(random, 0, index - 1)];
      cascade::Branch& branch = one_in(random, 2) ? parent.left : parent.right;
      if (!branch.is_leaf()) continue;
      branch = {.node = index};
      break;
    }
  }
  return tree;
}

/// A sum that the stage can reach, and about the median of those.
float reachable_sum(std::mt19937& random, const cascade::Stage& stage) {
  std::array<double, 7> sums{};
  for (double& sum : sums) {
    for (const cascade::Tree& tree : stage.trees) {
      cascade::Branch branch;
      do {
        branch = one_in(random, 2) ? tree[branch.node].left : tree[branch.node].right;
      } while (!branch.is_leaf());
      sum += branch.leaf;
    }
  }
  std::ranges::sort(sums);
  return static_cast<float>(sums[2]);
}

void write_tree(std::ostream& xml, const cascade::Tree& tree, cascade::FeatureKind kind,
                std::vector<cascade::Feature>& features) {
  std::vector<float> leaves;
  xml << "<_><internalNodes>";
  for (const cascade::Node& node : tree) {
    for (const cascade::Branch& branch : {node.left, node.right}) {
      xml << ' ' << (branch.is_leaf() ? -std::ssize(leaves) : branch.node);
      if (branch.is_leaf()) leaves.push_back(branch.leaf);
    }
    xml << ' ' << features.size();
    features.push_back(node.feature);
    if (kind == cascade::FeatureKind::haar) {
      xml << ' ' << node.threshold;
    } else {
      for (const uint32_t word : node.subset) xml << ' ' << static_cast<int32_t>(word);
    }
  }
  xml << "</internalNodes><leafValues>";
  for (const float leaf : leaves) xml << ' ' << leaf;
  xml << "</leafValues></_>\n";
}

void write_feature(std::ostream& xml, const cascade::Feature& feature, cascade::FeatureKind kind) {
  const auto write_rect = [&](const Rect& r) {
    xml << r.x << ' ' << r.y << ' ' << r.width << ' ' << r.height;
  };
  if (kind == cascade::FeatureKind::lbp) {
    xml << "<_><rect>";
    write_rect(feature.rects[0].rect);
    xml << "</rect></_>\n";
    return;
  }
  xml << "<_><rects>";
  for (const auto& [rect, weight] : feature.rects) {
    if (weight == 0) continue;
    xml << "<_>";
    write_rect(rect);
    xml << ' ' << weight << "</_>";
  }
  xml << "</rects><tilted>" << feature.tilted << "</tilted></_>\n";
}

}  // namespace

cascade::Cascade bundled(std::string_view name, size_t stages) {
  cascade::Cascade cascade = model::find_bundled(name)->load().cascade();
  cascade.stages.resize(std::min(stages, cascade.stages.size()));
  return cascade;
}

cascade::Cascade parse_cascade(std::string_view xml) {
  return model::parse_xml(xml).cascade();
}

CascadeKind random_kind(std::mt19937& random) {
  return {.features = one_in(random, 3) ? cascade::FeatureKind::lbp : cascade::FeatureKind::haar,
          .window = {random_int(random, 4, 44), random_int(random, 4, 44)},
          .tilted = one_in(random, 2),
          .trees = one_in(random, 3),
          .odd_weights = one_in(random, 5),
          .wild_leaves = one_in(random, 4)};
}

cascade::Cascade random_cascade(std::mt19937& random, const CascadeKind& kind) {
  cascade::Cascade cascade{kind.features, kind.window};
  cascade.stages.resize(random_int(random, 1, 9));
  for (cascade::Stage& stage : cascade.stages) {
    stage.trees.resize(one_in(random, 4) ? random_int(random, 10, 40) : random_int(random, 1, 6));
    for (cascade::Tree& tree : stage.trees) tree = random_tree(random, kind);
    stage.threshold = reachable_sum(random, stage) + (one_in(random, 2) ? 1e-5F : 0);
  }
  return cascade;
}

std::string to_xml(const cascade::Cascade& cascade) {
  const bool haar = cascade.kind == cascade::FeatureKind::haar;
  std::ostringstream xml;
  xml << std::scientific << std::setprecision(17) << "<?xml version=\"1.0\"?>\n<opencv_storage>\n<cascade>\n"
      << "<stageType>BOOST</stageType><featureType>" << (haar ? "HAAR" : "LBP") << "</featureType>\n"
      << "<width>" << cascade.window.width << "</width><height>" << cascade.window.height << "</height>\n"
      << "<featureParams><maxCatCount>" << (haar ? 0 : 256) << "</maxCatCount></featureParams>\n<stages>\n";
  std::vector<cascade::Feature> features;
  for (const cascade::Stage& stage : cascade.stages) {
    xml << "<_><stageThreshold>" << stage.threshold << "</stageThreshold><weakClassifiers>\n";
    for (const cascade::Tree& tree : stage.trees) write_tree(xml, tree, cascade.kind, features);
    xml << "</weakClassifiers></_>\n";
  }
  xml << "</stages>\n<features>\n";
  for (const cascade::Feature& feature : features) write_feature(xml, feature, cascade.kind);
  xml << "</features>\n</cascade>\n</opencv_storage>\n";
  return xml.str();
}

const Image& photo(const std::string& name) {
  static std::map<std::string, Image> photos;
  if (!photos.contains(name)) photos[name] = io::decode_picture(source_file("data/" + name)).gray;
  return photos[name];
}

Image random_picture(std::mt19937& random, Size size) {
  const std::string name = one_in(random, 2) ? "astronaut.png" : "chelsea.png";
  const Image& source = photo(name);
  const int left = random_int(random, 0, 200);
  const int top = random_int(random, 0, 100);
  const auto random_patch = [&] {
    return Rect{random_int(random, 0, size.width), random_int(random, 0, size.height), size.width / 3,
                size.height / 3};
  };
  const Rect flat = random_patch();
  const Rect noisy = random_patch();
  Image picture(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const auto is_in = [&](const Rect& patch) { return !intersect(patch, {x, y, 1, 1}).size().empty(); };
      const uint8_t pixel = source.row((top + y) % source.height())[(left + x) % source.width()];
      picture.row(y)[x] = is_in(flat) ? 255 : is_in(noisy) ? static_cast<uint8_t>(random()) : pixel;
    }
  }
  return picture;
}

}  // namespace detect::test

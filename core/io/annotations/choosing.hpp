// From all that label files say to what a command works on. `path` is for messages, which are `bad_argument`.
#pragma once

#include <set>
#include <span>
#include <string>

#include "core/io/annotations/labels.hpp"

namespace detect::io {

/// Adds the classes that only boxes name, and counts the boxes of each.
void count_classes(Labels& labels);

/// The number of classes that have boxes.
int64_t count_used_classes(const Labels& labels);

/// Two names denote the same class if this is equal. It ignores letter case, except in a single letter.
std::string normalize_class_name(std::string_view name);

/// What becomes of the boxes that have no class, when another is chosen. The notes tell their number.
enum class Nameless { left_out, kept };

/// Keeps only the boxes of the class `name`: in any letter case, or by its number. It must have boxes if any
/// class has. With no name, there must be only one class that has boxes.
void choose_class(Labels& labels, const std::string& name, const std::string& path,
                  Nameless nameless = Nameless::left_out);

/// Keeps the boxes of all classes, each class under one spelling, and drops the boxes that have no class. If
/// only one class has boxes, this is `choose_class`.
void choose_all_classes(Labels& labels, const std::string& path);

/// Keeps only the boxes of the classes `names`, each found as in `choose_class`, and then is
/// `choose_all_classes`.
void choose_classes(Labels& labels, std::span<const std::string> names, const std::string& path);

/// Keeps only the boxes that have one of these labels.
void keep_boxes(Labels& labels, const std::set<std::string>& names, Nameless nameless);

/// Joins the records or lines of one image, of which reviewed ones replace the others, and leaves out those
/// that are errors. Of an image's label files in several formats, one is kept. COCO's entries stay apart.
void keep_one_entry_each(Labels& labels);

/// Joins COCO's entries for one image.
void join_coco_twins(Labels& labels);

/// Throws for a COCO result file, which does not say what its images are.
void refuse_results(const Labels& labels, const std::string& path);

/// Throws a `ListedError` with all the images that are `not_found`, if there are any.
void require_images(const Labels& labels, const std::string& path);

/// "1 image", "2 images".
std::string counted_images(int64_t count);

/// "a, b, c", cut short if there are very many.
std::string listing(std::span<const std::string> names);

}  // namespace detect::io

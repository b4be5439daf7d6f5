"""The faces of the sample images, model-labeled from enlarged views, and transforms that keep the labels."""

import math
from dataclasses import dataclass, replace

from PIL import Image

from support import ASTRONAUT, HOPPER, compute_iou


def get_corners(box):
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


@dataclass(frozen=True)
class LabeledFace:
    image: Image.Image
    corners: tuple
    landmarks: list

    def transform(self, image, map_point):
        xs, ys = zip(map_point(*self.corners[:2]), map_point(*self.corners[2:]))
        return LabeledFace(image, (min(xs), min(ys), max(xs), max(ys)),
                           [map_point(*point) for point in self.landmarks])

    def crop(self, left, top, right, bottom):
        return self.transform(self.image.crop((left, top, right, bottom)), lambda x, y: (x - left, y - top))

    def crop_around_face(self, margin):
        """`margin` is a fraction of the box's width."""
        padding = round(margin * (self.corners[2] - self.corners[0]))
        return self.crop(*(edge - padding for edge in self.corners[:2]),
                         *(edge + padding for edge in self.corners[2:]))

    def resize_face(self, face_width):
        scale = face_width / (self.corners[2] - self.corners[0])
        width, height = (round(scale * length) for length in self.image.size)
        return self.transform(self.image.resize((width, height), Image.LANCZOS),
                              lambda x, y: (x * width / self.image.width, y * height / self.image.height))

    def rotate_90(self):
        """Counter-clockwise."""
        return self.transform(self.image.transpose(Image.ROTATE_90), lambda x, y: (y, self.image.width - x))

    def map_pixels(self, function):
        return replace(self, image=function(self.image))

    def save(self, path):
        self.image.save(path)
        return path

    def compute_iou(self, box):
        return compute_iou(get_corners(box), self.corners)

    def compute_landmark_error(self, landmarks):
        """The largest distance to a labeled landmark, as a fraction of the distance between the eyes."""
        distances = [math.dist(*pair) for pair in zip(landmarks, self.landmarks, strict=True)]
        return max(distances) / math.dist(*self.landmarks[:2])


ASTRONAUT_FACE = LabeledFace(Image.open(ASTRONAUT).convert("RGB"), (181, 68, 271, 178),
                             [(203, 101), (246, 104), (224, 126), (202, 139), (245, 141)])
HOPPER_FACE = LabeledFace(Image.open(HOPPER).convert("RGB"), (182, 132, 350, 332),
                          [(222, 191), (305, 187), (266, 238), (228, 280), (308, 276)])

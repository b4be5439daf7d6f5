// Applies the user's work on one run to the boxes of another.

import { createBoxId, getBoxKey } from "box.js";
import { SAME_OBJECT_IOU, computeIou } from "geometry.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("image.js").Work} Work
 */

/**
 * The user's boxes and deletions all stay. Boxes that the user has not seen are added, and need a review.
 * @param {import("image.js").ReviewImage} image
 * @param {Work} work
 * @param {(track: number) => number | undefined} renumberTrack  For a track that this run does not have.
 */
export function mergeWork(image, work, renumberTrack) {
  const initial = image.initialState;
  const boxes = adoptAttributes(work.boxes, initial.boxes, renumberTrack);
  const dropped = adoptAttributes(work.dropped, initial.boxes, renumberTrack);
  if (work.isSaved && initial.reviewed) {
    // A reviewed record is the download itself, or a later correction of it.
    image.importWork({ ...work, ...initial, dropped: [...dropped, ...boxes] });
    const missingCount = boxes.filter((box) => image.deletedBoxes.includes(box)).length;
    if (missingCount > 0)
      image.note = `This run's record lacks ${missingCount} of your boxes. Is it an older one?`;
    return;
  }

  const known = [...boxes, ...dropped];
  const added = initial.boxes.filter((box) => !known.some((other) => isSameObject(box, other)));
  // Work that returns to an earlier run may have that run's ids for boxes that have moved since.
  const ids = new Set(boxes.map((box) => box.id));
  image.importWork({
    ...work,
    boxes: [...boxes, ...added.map((box) => (ids.has(box.id) ? { ...box, id: createBoxId() } : box))],
    dropped,
    reviewed: work.reviewed && added.length === 0,
    isSaved: work.isSaved && added.length === 0,
  });
  if (added.length > 0)
    image.note = `Your earlier boxes are kept, and this run adds ${added.length}. Look again.`;
  else if (`${boxes.map(getBoxKey).sort()}` !== `${initial.boxes.map(getBoxKey).sort()}`)
    image.note = "Your earlier boxes are kept, in place of this run's.";
}

/**
 * Gives each box the track number of its counterpart in this run, since its old number may now be another
 * person's. It also gets the counterpart's landmarks, if it has none.
 * @param {Box[]} boxes
 * @param {Box[]} runBoxes
 * @param {(track: number) => number | undefined} renumberTrack
 * @returns {Box[]}
 */
function adoptAttributes(boxes, runBoxes, renumberTrack) {
  const pairs = boxes.flatMap((box) =>
    runBoxes.filter((runBox) => isSameObject(box, runBox)).map((runBox) => [box, runBox]),
  );
  pairs.sort((a, b) => computeIou(b[0], b[1]) - computeIou(a[0], a[1]));
  /** @type {Map<Box, Box>} */
  const counterparts = new Map();
  const unmatched = new Set(runBoxes);
  for (const [box, runBox] of pairs) {
    if (!counterparts.has(box) && unmatched.delete(runBox)) counterparts.set(box, runBox);
  }
  return boxes.map((box) => {
    const counterpart = counterparts.get(box);
    const track = counterpart?.track ?? (box.track === undefined ? undefined : renumberTrack(box.track));
    return { ...box, track, landmarks: box.landmarks ?? counterpart?.landmarks };
  });
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function isSameObject(a, b) {
  return a.label === b.label && computeIou(a, b) >= SAME_OBJECT_IOU;
}

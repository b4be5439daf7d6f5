// The tracks of a video. They are derived from the `track` numbers of its frames' boxes.

import { isInterpolated } from "box.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("image.js").ReviewImage} ReviewImage
 *
 * @typedef {object} Span  Consecutive frames, from `first` to `last` inclusive.
 * @property {"set" | "interpolated" | "deleted"} kind
 * @property {number} first
 * @property {number} last
 *
 * @typedef {object} Track
 * @property {number} number
 * @property {Span[]} spans
 * @property {{frameIndex: number, box: Box, rank: number}} best  The box that shows the object best.
 */

/** @param {ReviewImage[]} frames */
export function indexTracks(frames) {
  /** @type {Map<number, Track>} */
  const tracks = new Map();

  /**
   * @param {number} frameIndex
   * @param {Box} box
   * @param {Span["kind"]} kind
   */
  function addBox(frameIndex, box, kind) {
    if (box.track === undefined) return;
    const best = { frameIndex, box, rank: box.score - (box.held ? 1 : 0) - (kind === "deleted" ? 2 : 0) };
    const track = tracks.get(box.track) ?? { number: box.track, spans: [], best };
    tracks.set(box.track, track);
    if (best.rank > track.best.rank) track.best = best;
    const span = track.spans.at(-1);
    if (span?.last === frameIndex) return;
    if (span?.kind === kind && span.last === frameIndex - 1) span.last = frameIndex;
    else track.spans.push({ kind, first: frameIndex, last: frameIndex });
  }

  for (const [frameIndex, { state, deletedBoxes }] of frames.entries()) {
    for (const box of state.boxes) addBox(frameIndex, box, isInterpolated(box) ? "interpolated" : "set");
    for (const box of deletedBoxes) addBox(frameIndex, box, "deleted");
  }
  return tracks;
}

/**
 * @param {ReviewImage | undefined} frame
 * @param {number | undefined} trackNumber
 */
export function findTrackBox(frame, trackNumber) {
  return trackNumber === undefined ? undefined : frame?.state.boxes.find((box) => box.track === trackNumber);
}

/**
 * Whether the track has a box in that frame, even a deleted one.
 * @param {Track} track
 * @param {number} frameIndex
 */
export function isInFrame(track, frameIndex) {
  return track.spans.some((span) => span.first <= frameIndex && frameIndex <= span.last);
}

/**
 * The indices of the nearest frames on either side of `frameIndex` in which the track has a box.
 * @param {Track | undefined} track
 * @param {number} frameIndex
 */
export function findAdjacentFrames(track, frameIndex) {
  const spans = track?.spans.filter((span) => span.kind !== "deleted") ?? [];
  const before = spans.findLast((span) => span.first < frameIndex);
  const after = spans.find((span) => span.last > frameIndex);
  return {
    previous: before && Math.min(before.last, frameIndex - 1),
    next: after && Math.max(after.first, frameIndex + 1),
  };
}

// Edits that span the frames of a video. Each returns the new boxes of the frames that it changes.

import { createBox, createBoxId, isInterpolated, putBox } from "box.js";
import { clamp } from "geometry.js";
import { findAdjacentFrames, findTrackBox } from "tracks.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("image.js").ReviewImage} ReviewImage
 * @typedef {import("item.js").Item} Item
 * @typedef {Map<ReviewImage, Box[]>} BoxUpdates
 * @typedef {{frameIndex: number, box: Box}} Keyframe
 */

/**
 * @param {ReviewImage[]} frames
 * @param {number} trackNumber
 * @param {(box: Box) => Box | []} transform  An empty array deletes the box.
 * @returns {BoxUpdates}
 */
export function mapTrack(frames, trackNumber, transform) {
  return new Map(
    frames
      .filter((frame) => findTrackBox(frame, trackNumber))
      .map((frame) => [
        frame,
        frame.state.boxes.flatMap((box) => (box.track === trackNumber ? transform(box) : box)),
      ]),
  );
}

/**
 * @param {ReviewImage[]} frames
 * @param {number} trackNumber
 * @returns {BoxUpdates}
 */
export function restoreTrack(frames, trackNumber) {
  return new Map(
    frames.flatMap((frame) => {
      // An object across the seam of a 360-degree video has two.
      const deleted = frame.deletedBoxes.filter((box) => box.track === trackNumber);
      if (deleted.length === 0 || findTrackBox(frame, trackNumber)) return [];
      return [[frame, [...frame.state.boxes, ...deleted.map((box) => ({ ...box, id: createBoxId() }))]]];
    }),
  );
}

/**
 * The box that `carryTrack` would give the current frame: the nearest one, or in a gap an interpolated one.
 * @param {Item} item
 * @param {number} trackNumber
 */
export function predictBox(item, trackNumber) {
  const [first, second = first] = listAdjacentKeyframes(item, trackNumber);
  return first && interpolateBox(item, first, second, item.frameIndex);
}

/**
 * Sets `box` in the current frame, where its track has none, and fills the frames up to the track's boxes.
 * @param {Item} item
 * @param {Box} box
 */
export function carryTrack(item, box) {
  return interpolateAround(item, box, listAdjacentKeyframes(item, box.track ?? -1));
}

/**
 * Sets `box` in the current frame, and recomputes the interpolated boxes on both sides.
 * @param {Item} item
 * @param {Box} box
 */
export function setKeyframe(item, box) {
  const keyframes = [-1, 1].flatMap((step) => {
    /** @type {Keyframe | []} */
    let keyframe = [];
    for (let frameIndex = item.frameIndex + step; item.images[frameIndex]; frameIndex += step) {
      if (item.images[frameIndex].isUnreadable) continue;
      const other = findTrackBox(item.images[frameIndex], box.track);
      if (other) keyframe = { frameIndex, box: other };
      if (!other || !isInterpolated(other)) break;
    }
    return keyframe;
  });
  return interpolateAround(item, box, keyframes);
}

/**
 * @param {Item} item
 * @param {number} trackNumber
 * @returns {Keyframe[]}
 */
function listAdjacentKeyframes(item, trackNumber) {
  const { previous, next } = findAdjacentFrames(item.tracks.get(trackNumber), item.frameIndex);
  return [previous ?? -1, next ?? -1].flatMap((frameIndex) => {
    const box = findTrackBox(item.images[frameIndex], trackNumber);
    return box ? { frameIndex, box } : [];
  });
}

/**
 * @param {Item} item
 * @param {Box} box  For the current frame.
 * @param {Keyframe[]} keyframes
 * @returns {BoxUpdates}
 */
function interpolateAround(item, box, keyframes) {
  const current = { frameIndex: item.frameIndex, box };
  const updates = new Map([[item.image, putBox(item.image.state.boxes, box)]]);
  for (const keyframe of keyframes) {
    const step = Math.sign(keyframe.frameIndex - item.frameIndex);
    for (let frameIndex = item.frameIndex + step; frameIndex !== keyframe.frameIndex; frameIndex += step) {
      const frame = item.images[frameIndex];
      if (frame.isUnreadable) continue;
      const interpolated = interpolateBox(item, current, keyframe, frameIndex);
      const id = findTrackBox(frame, box.track)?.id ?? interpolated.id;
      updates.set(frame, putBox(frame.state.boxes, { ...interpolated, id, held: true }));
    }
  }
  return updates;
}

/**
 * Linear in time, and relative to the frames' sizes, which may differ.
 * @param {Item} item
 * @param {Keyframe} from
 * @param {Keyframe} to
 * @param {number} frameIndex
 */
function interpolateBox(item, from, to, frameIndex) {
  const [startTime, endTime] = [from, to].map((keyframe) => item.getTime(keyframe.frameIndex));
  const weight = clamp((item.getTime(frameIndex) - startTime) / (endTime - startTime), 0, 1) || 0;

  /**
   * @param {"x" | "y"} offset
   * @param {"width" | "height"} length
   */
  function interpolateAxis(offset, length) {
    const imageLength = item.images[frameIndex].size[length];
    const [begin, end] = [0, 1].map((edge) => {
      const [a, b] = [from, to].map(
        (key) => (key.box[offset] + edge * key.box[length]) / item.images[key.frameIndex].size[length],
      );
      return Math.round((a + weight * (b - a)) * imageLength);
    });
    return [Math.min(begin, imageLength - 1), Math.max(end - begin, 1)];
  }

  const [x, width] = interpolateAxis("x", "width");
  const [y, height] = interpolateAxis("y", "height");
  return createBox({ x, y, width, height }, from.box.label, from.box.track);
}

// Boxes are immutable. An edit makes a new object with the same `id`.

import { findHandle } from "geometry.js";

/**
 * @typedef {import("geometry.js").Rect} Rect
 *
 * @typedef {object} Attributes  As in docs/record.schema.json.
 * @property {string} label
 * @property {number} neighbors
 * @property {number} score
 * @property {number} [track]
 * @property {true} [held]
 * @property {number[][]} [landmarks]
 *
 * @typedef {Rect & Attributes & {parent?: number}} RecordBox
 * @typedef {Rect & Attributes & {id: string, parent?: string}} Box  Its `parent` is an id, not an index.
 */

/** Random, so that two tabs do not assign the same id. */
export function createBoxId() {
  return Math.random().toString(36).slice(2);
}

/**
 * A box of the user's.
 * @param {Rect} rect
 * @param {string} label
 * @param {number} [track]
 * @returns {Box}
 */
export function createBox({ x, y, width, height }, label, track) {
  return { x, y, width, height, label, neighbors: 0, score: 1, track, id: createBoxId() };
}

/**
 * The box as the user has set it. Landmarks mark pixels of the image, so they stay where they are, unless
 * `rect` contains none of them.
 * @param {Box} box
 * @param {Rect} rect
 * @returns {Box}
 */
export function withRect(box, rect) {
  const keepsLandmarks = box.landmarks?.some(([x, y]) => findHandle(rect, { x, y }, 0));
  return { ...box, ...rect, held: undefined, landmarks: keepsLandmarks ? box.landmarks : undefined };
}

/**
 * Whether the box was filled in between two that the user set. A record preserves this, since the tracker's
 * held boxes have the score of a detection.
 * @param {Box} box
 */
export function isInterpolated(box) {
  return box.held === true && box.score === 1;
}

/**
 * Identifies a box across runs, in which ids and track numbers differ.
 * @param {Box} box
 */
export function getBoxKey({ x, y, width, height, label }) {
  return `${x} ${y} ${width} ${height} ${label}`;
}

/**
 * Replaces the box that has the id of `box`, or appends it.
 * @param {Box[]} boxes
 * @param {Box} box
 */
export function putBox(boxes, box) {
  const index = boxes.findIndex((other) => other.id === box.id);
  return index < 0 ? [...boxes, box] : boxes.with(index, box);
}

/**
 * @param {RecordBox[]} boxes
 * @param {string} idPrefix
 * @returns {Box[]}
 */
export function fromRecordBoxes(boxes, idPrefix) {
  return boxes.map((box, index) => ({
    ...box,
    id: idPrefix + index,
    parent: box.parent === undefined ? undefined : idPrefix + box.parent,
  }));
}

/** @param {Box[]} boxes */
export function toRecordBoxes(boxes) {
  const sorted = boxes.toSorted((a, b) => b.score - a.score);
  const indexById = new Map(sorted.map((box, index) => [box.id, index]));
  // JSON omits undefined members.
  return sorted.map((box) => ({ ...box, id: undefined, parent: indexById.get(box.parent ?? "") }));
}

// A photo or a video frame, from the record that detect put into the page to the one that is saved.

import { fromRecordBoxes, getBoxKey, isInterpolated, toRecordBoxes } from "box.js";
import { SAME_OBJECT_IOU, computeArea, computeIntersectionArea, computeIou } from "geometry.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("box.js").RecordBox} RecordBox
 *
 * @typedef {object} DetectRecord  Members that are not named here are saved unchanged.
 * @property {string} file
 * @property {string} [file_bytes]
 * @property {number} [frame]
 * @property {number} [time]
 * @property {number} width
 * @property {number} height
 * @property {RecordBox[]} boxes
 * @property {string[]} [warnings]
 *
 * @typedef {object} Entry  As review_sink.cpp writes it. An unreadable file has only the first two members.
 * @property {DetectRecord} record
 * @property {{error: {message: string}} | null} failure  The error record, if it failed.
 * @property {RecordBox[]} [weak]
 * @property {boolean} [reviewed]
 * @property {string} [preview]  A URL.
 * @property {string} [tile]  The URL of a thumbnail. A frame of a video has none.
 * @property {string} [previewChecksum]
 * @property {string} [boxesChecksum]  It also covers `reviewed`.
 *
 * @typedef {{boxes: Box[], reviewed: boolean}} State  What the user can change. It is immutable.
 *
 * @typedef {object} Work  A state, with all that another run needs to continue from it.
 * @property {Omit<DetectRecord, "boxes">} record
 * @property {string} start  The `runId` that the state is based on.
 * @property {Box[]} boxes
 * @property {Box[]} dropped  The boxes that the user deleted or changed.
 * @property {boolean} reviewed
 * @property {boolean} isSaved
 */

/** A weak box is not offered once a box of its label covers this fraction of it. */
const COVERED_FRACTION = 0.8;

export class ReviewImage {
  /** Whether a download has the state, or the state is the run's. */
  isSaved = true;
  /** Whether all of it has been on the screen, since the page was opened and since it last lost a box. */
  wasDisplayed = false;
  /** A message, if the work of an earlier run makes the boxes differ from those of this one. */
  note = "";
  /**
   * By key: the boxes of earlier runs and downloads, and those that the user deleted. Until the image has
   * work, it is empty and lacks the initial boxes.
   * @type {Map<string, Box>}
   */
  #knownBoxes = new Map();
  /** @type {{state: State, boxes: Box[]} | undefined} */
  #deletedCache;

  /**
   * @param {Entry} entry
   * @param {string} runId  It changes when a run gives other boxes for this file.
   */
  constructor(entry, runId) {
    const { file, frame, boxes, width, height } = entry.record;
    this.entry = entry;
    this.runId = runId;
    this.name = frame === undefined ? file : `${file}, frame ${frame}`;
    this.size = { width: width || 1, height: height || 1 };
    this.isUnreadable = !entry.preview;
    /** @type {State} */
    this.initialState = { boxes: fromRecordBoxes(boxes, `${runId}.`), reviewed: entry.reviewed ?? false };
    this.state = this.initialState;
  }

  /** A review resolves a failure that concerns only the boxes. */
  get error() {
    return this.state.reviewed ? undefined : this.entry.failure?.error.message;
  }

  get needsReview() {
    return !this.state.reviewed && !this.error;
  }

  /** The known boxes that the state lacks, except those that were only adjusted. */
  get deletedBoxes() {
    if (this.#knownBoxes.size === 0) return [];
    if (this.#deletedCache?.state !== this.state)
      this.#deletedCache = { state: this.state, boxes: this.#findDeletedBoxes() };
    return this.#deletedCache.boxes;
  }

  /** The weak boxes that are neither covered nor offered as deleted. */
  get weakBoxes() {
    const others = [...this.state.boxes, ...this.deletedBoxes];
    const covers = (/** @type {Box} */ box, /** @type {Box} */ weak) =>
      computeIou(box, weak) >= SAME_OBJECT_IOU ||
      computeIntersectionArea(box, weak) >= COVERED_FRACTION * computeArea(weak);
    return fromRecordBoxes(this.entry.weak ?? [], `${this.runId}.weak`).filter(
      (weak) => !others.some((box) => box.label === weak.label && covers(box, weak)),
    );
  }

  /** The boxes that are shown and not blurred. The user can accept them. */
  get suggestions() {
    return [...this.deletedBoxes, ...this.weakBoxes];
  }

  /** Each box may be a false positive, each weak box a real object, and an empty image a miss. */
  get expectedErrorCount() {
    const { boxes, reviewed } = this.state;
    if (reviewed) return -1;
    const probabilities = [...boxes.map((box) => 1 - box.score), ...this.weakBoxes.map((box) => box.score)];
    return probabilities.reduce((sum, probability) => sum + probability, boxes.length === 0 ? 1 : 0);
  }

  /** The record to save. An image that failed stays an error, so that `--blur` makes no copy of it. */
  get record() {
    return this.error ? this.entry.failure : buildRecord(this.entry.record, this.state);
  }

  /** @param {Box[]} boxes  They count as deleted whenever the state lacks them. */
  rememberBoxes(boxes) {
    for (const box of this.#knownBoxes.size === 0 ? [...this.initialState.boxes, ...boxes] : boxes) {
      const key = getBoxKey(box);
      // The most recent one comes last.
      this.#knownBoxes.delete(key);
      this.#knownBoxes.set(key, box);
    }
    this.#deletedCache = undefined;
  }

  forgetBoxes() {
    this.#knownBoxes.clear();
  }

  /** @param {State} state */
  setState(state) {
    this.rememberBoxes(this.isSaved ? this.state.boxes : []);
    this.state = state;
    this.isSaved = false;
    this.note = "";
  }

  /** @returns {Work} */
  exportWork() {
    const { file, file_bytes, frame, width, height } = this.entry.record;
    const record = { file, file_bytes, frame, width, height };
    return { record, start: this.runId, ...this.state, dropped: this.#listDropped(), isSaved: this.isSaved };
  }

  /** @param {Work} work  It must be based on this run. */
  importWork({ boxes, dropped, reviewed, isSaved }) {
    this.forgetBoxes();
    this.rememberBoxes(dropped);
    this.state = { boxes, reviewed };
    this.isSaved = isSaved;
  }

  #listDropped() {
    const keys = new Set(this.state.boxes.map(getBoxKey));
    return [...this.#knownBoxes].filter(([key]) => !keys.has(key)).map(([, box]) => box);
  }

  #findDeletedBoxes() {
    const initialKeys = new Set(this.initialState.boxes.map(getBoxKey));
    const isSameObject = (/** @type {Box} */ dropped, /** @type {Box} */ other) => {
      // Two tracks, or two boxes of the run, are two objects however much they overlap. A split keeps the id.
      if (dropped.track !== other.track && dropped.id !== other.id) return false;
      if (isInterpolated(dropped)) return true;
      const areDistinct = initialKeys.has(getBoxKey(dropped)) && initialKeys.has(getBoxKey(other));
      return !areDistinct && computeIou(dropped, other) >= SAME_OBJECT_IOU;
    };
    /** @type {Box[]} */
    const deleted = [];
    for (const box of this.#listDropped().reverse()) {
      if (![...this.state.boxes, ...deleted].some((other) => isSameObject(box, other))) deleted.push(box);
    }
    return deleted;
  }
}

/**
 * @param {Omit<DetectRecord, "boxes">} record
 * @param {State} state
 */
export function buildRecord(record, state) {
  return { ...record, boxes: toRecordBoxes(state.boxes), reviewed: state.reviewed || undefined };
}

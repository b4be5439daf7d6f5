// An item of the strip: a photo, a page of a document, or a whole video.

import { computeChecksum } from "checksum.js";
import { ReviewImage } from "image.js";
import { indexTracks } from "tracks.js";

/** @typedef {import("image.js").Entry} Entry */

/** For a video whose records have no `time`. */
const DEFAULT_FRAME_RATE = 25;

export class Item {
  frameIndex = 0;
  /** @type {ReturnType<typeof indexTracks> | undefined} */
  #tracks;

  /** @param {Entry[]} entries */
  constructor(entries) {
    const checksums = entries.map((entry) => entry.boxesChecksum).join("");
    this.isVideo = entries.some(isVideoFrame);
    // A change in any frame may renumber the tracks of all others.
    const runId = this.isVideo
      ? computeChecksum([new TextEncoder().encode(checksums)]).toString(36)
      : checksums;
    this.images = entries.map((entry) => new ReviewImage(entry, runId));
  }

  get image() {
    return this.images[this.frameIndex];
  }

  get hasFailed() {
    return this.images.some((image) => image.error);
  }

  get needsReview() {
    return this.images.some((image) => image.needsReview);
  }

  /** Those that "Reviewed, next" marks. The current one counts even if only a part of it is visible. */
  get markableImages() {
    return this.images.filter(
      (image) => !image.state.reviewed && (image.wasDisplayed || image === this.image),
    );
  }

  /** By number, in the order of their first frames. */
  get tracks() {
    return (this.#tracks ??= indexTracks(this.isVideo ? this.images : []));
  }

  /** Undefined for a photo, whose boxes have no tracks. */
  get unusedTrackNumber() {
    if (!this.isVideo) return undefined;
    const initialNumbers = this.images.flatMap((image) => image.initialState.boxes.map((box) => box.track));
    return [...initialNumbers, ...this.tracks.keys()].reduce(
      (/** @type {number} */ unused, number) => Math.max(unused, (number ?? 0) + 1),
      1,
    );
  }

  /** To be called after the boxes of an image have changed. */
  invalidateTracks() {
    this.#tracks = undefined;
  }

  /**
   * In seconds.
   * @param {number} frameIndex
   */
  getTime(frameIndex) {
    const { time, frame = 0 } = this.images[frameIndex].entry.record;
    return time ?? frame / DEFAULT_FRAME_RATE;
  }
}

/** @param {Entry[]} entries */
export function createItems(entries) {
  /** @type {Entry[][]} */
  const files = [];
  for (const [index, entry] of entries.entries()) {
    const { record } = entry;
    const previous = entries[index - 1]?.record;
    const isSameFile = previous?.file === record.file && previous.file_bytes === record.file_bytes;
    if (isSameFile && (record.frame ?? 0) > (previous.frame ?? Infinity)) files.at(-1)?.push(entry);
    else files.push([entry]);
  }
  return files.flatMap((file) =>
    file.some(isVideoFrame) ? [new Item(file)] : file.map((page) => new Item([page])),
  );
}

/** @param {Entry} entry */
function isVideoFrame(entry) {
  return entry.preview !== undefined && entry.tile === undefined;
}

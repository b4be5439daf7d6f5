// The edits that the user can make to the current photo or video.

import { createBox, createBoxId, putBox, withRect } from "box.js";
import { computeArea, computeIou } from "geometry.js";
import { carryTrack, mapTrack, predictBox, restoreTrack, setKeyframe } from "track_edits.js";
import { findTrackBox } from "tracks.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("geometry.js").Rect} Rect
 */

export class Editor {
  #review;

  /** @param {import("review.js").Review} review */
  constructor(review) {
    this.#review = review;
  }

  /** Where the selected track would be in the current frame, if it has no box there. */
  get predictedBox() {
    const { item, image, selectedTrack, selectedBox } = this.#review;
    if (!selectedTrack || selectedBox || image.isUnreadable) return undefined;
    return predictBox(item, selectedTrack.number);
  }

  /** @param {Rect} rect */
  addBox(rect) {
    const { item, activeLabel } = this.#review;
    if (computeArea(rect) > 0) this.#putBox(createBox(rect, activeLabel, item.unusedTrackNumber));
  }

  /**
   * @param {Box} box
   * @param {Rect} rect
   */
  setBoxRect(box, rect) {
    const changed = withRect(box, rect);
    if (computeArea(rect) > 0) this.#applyUpdates(setKeyframe(this.#review.item, changed), changed);
  }

  /** @param {Box} suggestion  A weak or a deleted box. */
  acceptSuggestion(suggestion) {
    const { item, image, boxes } = this.#review;
    const keepsTrack = suggestion.track !== undefined && !findTrackBox(image, suggestion.track);
    const id = boxes.some((box) => box.id === suggestion.id) ? createBoxId() : suggestion.id;
    this.#putBox({ ...suggestion, id, track: keepsTrack ? suggestion.track : item.unusedTrackNumber });
  }

  /** @param {Box} box */
  deleteBox(box) {
    const { image, boxes } = this.#review;
    image.rememberBoxes([box]);
    this.#applyUpdates(new Map([[image, boxes.filter((other) => other !== box)]]));
  }

  /** @param {string} label  For the selected box, and in a video for its whole track. */
  relabelSelection(label) {
    const { item, selectedBox, selectedTrack } = this.#review;
    if (selectedTrack)
      this.#applyUpdates(mapTrack(item.images, selectedTrack.number, (box) => ({ ...box, label })));
    else if (selectedBox) this.#putBox({ ...selectedBox, label });
  }

  /** Returns the photo, or all frames of the video, to the boxes of the run. */
  resetItem() {
    const changed = this.#review.item.images.filter((image) => image.state !== image.initialState);
    for (const image of changed) {
      image.forgetBoxes();
      // Undo does not survive a reload, so the user's boxes are offered as deleted.
      image.rememberBoxes(image.state.boxes);
    }
    this.#review.editImages(changed.map((image) => [image, image.initialState]));
  }

  /** @param {Rect} [rect]  By default that of `predictedBox`. */
  carryTrack(rect) {
    const predicted = this.predictedBox;
    const box = predicted && { ...predicted, ...rect };
    if (box && computeArea(box) > 0) this.#applyUpdates(carryTrack(this.#review.item, box), box);
  }

  /** Deletes the selected track from the frame index `begin` up to, and not including, `end`. */
  deleteTrack(begin = 0, end = Infinity) {
    const { item, selectedTrack } = this.#review;
    if (!selectedTrack) return;
    const updates = mapTrack(item.images.slice(begin, end), selectedTrack.number, () => []);
    for (const frame of updates.keys())
      frame.rememberBoxes(frame.state.boxes.filter((box) => box.track === selectedTrack.number));
    this.#applyUpdates(updates);
  }

  restoreTrack() {
    const { item, selectedTrack } = this.#review;
    if (selectedTrack) this.#applyUpdates(restoreTrack(item.images, selectedTrack.number));
  }

  /** Gives the selected track a new number from the current frame on. */
  splitTrack() {
    const { item, selectedTrack } = this.#review;
    if (!selectedTrack) return;
    const track = item.unusedTrackNumber;
    const laterFrames = item.images.slice(item.frameIndex);
    this.#applyUpdates(mapTrack(laterFrames, selectedTrack.number, (box) => ({ ...box, track })));
    this.#review.selectTrack(track);
  }

  toggleReviewed() {
    const { image } = this.#review;
    this.#review.editImages([[image, { reviewed: !image.state.reviewed }]]);
  }

  /** Marks the images of the item that were displayed, and goes to the next one to review. */
  approveItem() {
    const review = this.#review;
    const { item, orderedItems, itemIndex } = review;
    review.editImages(item.markableImages.map((image) => [image, { reviewed: true }]));
    const pendingIndices = [...item.images.keys()].filter((index) => item.images[index].needsReview);
    if (pendingIndices.length > 0)
      review.showFrame(pendingIndices.find((index) => index > item.frameIndex) ?? pendingIndices[0]);
    else review.showItem(orderedItems[itemIndex + 1] ?? orderedItems.find((other) => other.needsReview));
  }

  /** @param {Box} box */
  #putBox(box) {
    const { image, boxes } = this.#review;
    this.#applyUpdates(new Map([[image, putBox(boxes, box)]]), box);
  }

  /**
   * A frame other than the current one needs another review if one of its boxes moves or is deleted.
   * @param {import("track_edits.js").BoxUpdates} updates
   * @param {Box} [selectedBox]
   */
  #applyUpdates(updates, selectedBox) {
    /** @type {Parameters<import("review.js").Review["editImages"]>[0]} */
    const stateUpdates = [];
    for (const [image, boxes] of updates) {
      const isUncovered =
        image !== this.#review.image &&
        image.state.boxes.some((before) => !boxes.some((after) => computeIou(before, after) === 1));
      image.wasDisplayed &&= !isUncovered;
      stateUpdates.push([image, { boxes, reviewed: image.state.reviewed && !isUncovered }]);
    }
    this.#review.editImages(stateUpdates, selectedBox);
  }
}

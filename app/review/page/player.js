// Plays a video from its previews. It slows down rather than skip a frame, which might show a face.

import { getInput } from "dom.js";
import { clamp } from "geometry.js";

const MAX_FRAME_SECONDS = 1;

export class Player {
  #review;
  #previews;
  #requestId = 0;
  /** When the current frame was due, in milliseconds. */
  #frameStartTime = 0;

  /**
   * @param {import("review.js").Review} review
   * @param {import("previews.js").Previews} previews
   */
  constructor(review, previews) {
    this.#review = review;
    this.#previews = previews;
  }

  togglePlayback() {
    const review = this.#review;
    const { item } = review;
    cancelAnimationFrame(this.#requestId);
    if (review.isPlaying) return review.showFrame(item.frameIndex);
    review.isPlaying = true;
    review.showItem(item, item.frameIndex === item.images.length - 1 ? 0 : item.frameIndex);
    this.#frameStartTime = performance.now();
    this.#requestId = requestAnimationFrame((time) => this.#advanceFrame(time));
  }

  /** @param {number} seconds  Negative to go back. It moves by at least one frame. */
  seekBy(seconds) {
    const { item } = this.#review;
    const startTime = item.getTime(item.frameIndex);
    const step = Math.sign(seconds);
    let index = item.frameIndex + step;
    while (item.images[index] && Math.abs(item.getTime(index) - startTime) < Math.abs(seconds)) index += step;
    this.#review.showFrame(index);
  }

  /** @param {number} time  In milliseconds. */
  #advanceFrame(time) {
    const review = this.#review;
    const { item } = review;
    const { images, frameIndex } = item;
    if (!review.isPlaying) return;
    const isCovered = document.querySelector("dialog[open]") !== null;
    if (isCovered || frameIndex === images.length - 1) return review.showFrame(frameIndex);
    this.#requestId = requestAnimationFrame((next) => this.#advanceFrame(next));

    const seconds = clamp(item.getTime(frameIndex + 1) - item.getTime(frameIndex), 0, MAX_FRAME_SECONDS);
    const duration = (1000 * seconds) / Number(getInput("speed").value);
    const isLoading = images
      .slice(frameIndex, frameIndex + 2)
      .some((image) => this.#previews.getPreview(image).status === "loading");
    if (isLoading || time < this.#frameStartTime + duration) return;
    // After a stall, it does not hurry to catch up.
    this.#frameStartTime = Math.max(this.#frameStartTime + duration, time - duration);
    review.showItem(item, frameIndex + 1);
  }
}

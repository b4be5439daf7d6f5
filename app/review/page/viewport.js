// The position and the scale of the image on the screen.

import { getElement } from "dom.js";
import { clamp, computeCenter } from "geometry.js";

/** @typedef {import("geometry.js").Point} Point */
/** @typedef {import("geometry.js").Rect} Rect */
/** @typedef {import("geometry.js").Size} Size */

/** Screen pixels around the whole image, so that a drag can begin outside it. */
const MARGIN = 14;
const MAX_SCALE = 16;

export class Viewport {
  /** Screen pixels per image pixel. */
  scale = 1;
  /** The point of the image at the center of the stage. */
  center = { x: 0, y: 0 };
  /** Whether the whole image is visible. */
  isFitted = true;
  #stage = getElement("stage");
  #imageSize = { width: 1, height: 1 };

  constructor() {
    new ResizeObserver(() => this.#setView(this.isFitted ? 0 : this.scale, this.center)).observe(
      this.#stage,
    );
  }

  /** The size of the stage, in image pixels. */
  get visibleSize() {
    return { width: this.#stage.clientWidth / this.scale, height: this.#stage.clientHeight / this.scale };
  }

  /**
   * @param {Size} size
   * @param {boolean} keepsView  It applies only if the size is unchanged.
   */
  setImageSize(size, keepsView) {
    if (keepsView && size.width === this.#imageSize.width && size.height === this.#imageSize.height) return;
    this.#imageSize = size;
    this.fitImage();
  }

  fitImage() {
    this.#setView(0, this.center);
  }

  /**
   * @param {number} factor
   * @param {Point} pivot  The point of the image that does not move.
   */
  zoomBy(factor, pivot = this.center) {
    const scale = this.#clampScale(this.scale * factor);
    const ratio = this.scale / scale;
    const { x, y } = this.center;
    this.#setView(scale, { x: pivot.x + (x - pivot.x) * ratio, y: pivot.y + (y - pivot.y) * ratio });
  }

  /** @param {Rect} rect */
  zoomToRect(rect) {
    this.#setView(this.#computeFitScale(rect) / 3, computeCenter(rect));
  }

  /** @param {Point} offset  How far the image moves, in its own pixels. */
  panBy(offset) {
    this.#setView(this.scale, { x: this.center.x - offset.x, y: this.center.y - offset.y });
  }

  /** @param {Point} point */
  containsPoint({ x, y }) {
    const { width, height } = this.visibleSize;
    return Math.abs(x - this.center.x) <= width / 2 && Math.abs(y - this.center.y) <= height / 2;
  }

  /** @param {Point} point */
  revealPoint(point) {
    if (!this.containsPoint(point)) this.#setView(this.scale, point);
  }

  /**
   * Unless all of `rect` is visible, centers it, and zooms out if it is too large.
   * @param {Rect} rect
   */
  revealRect(rect) {
    if (this.containsPoint(rect) && this.containsPoint({ x: rect.x + rect.width, y: rect.y + rect.height }))
      return;
    this.#setView(Math.min(this.scale, this.#computeFitScale(rect)), computeCenter(rect));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  toImagePoint(event) {
    const { left, top, width, height } = this.#stage.getBoundingClientRect();
    return {
      x: this.center.x + (event.clientX - left - width / 2) / this.scale,
      y: this.center.y + (event.clientY - top - height / 2) / this.scale,
    };
  }

  /** @param {Size} size */
  #computeFitScale(size) {
    const { width, height } = this.#stage.getBoundingClientRect();
    return Math.max(1e-6, Math.min((width - 2 * MARGIN) / size.width, (height - 2 * MARGIN) / size.height));
  }

  /** @param {number} scale */
  #clampScale(scale) {
    return clamp(scale, this.#computeFitScale(this.#imageSize), MAX_SCALE);
  }

  /**
   * Both are clamped, so that the image stays in view.
   * @param {number} scale
   * @param {Point} center
   */
  #setView(scale, center) {
    const stage = this.#stage.getBoundingClientRect();
    const { width, height } = this.#imageSize;
    this.scale = this.#clampScale(scale);
    this.isFitted = this.scale === this.#clampScale(0);
    const xRadius = Math.min(width, (stage.width - 2 * MARGIN) / this.scale) / 2;
    const yRadius = Math.min(height, (stage.height - 2 * MARGIN) / this.scale) / 2;
    this.center = {
      x: clamp(center.x, xRadius, width - xRadius),
      y: clamp(center.y, yRadius, height - yRadius),
    };

    Object.assign(getElement("sheet").style, {
      left: `${stage.width / 2 - this.center.x * this.scale}px`,
      top: `${stage.height / 2 - this.center.y * this.scale}px`,
      width: `${width * this.scale}px`,
      height: `${height * this.scale}px`,
    });
    getElement("fit").textContent = this.isFitted ? "Fit" : `${Math.round(100 * this.scale)}%`;
    getElement("zoom-out").ariaDisabled = `${this.isFitted}`;
  }
}

// What the mouse, a pen or a finger does on the image.

import { createBox } from "box.js";
import { getElement } from "dom.js";
import { computeArea, createRect, dragRect, findHandle } from "geometry.js";

/**
 * @typedef {import("geometry.js").Point} Point
 * @typedef {import("box.js").Box} Box
 *
 * @typedef {object} Gesture  What a press at some point does.
 * @property {string} cursor
 * @property {Box} [suggestion]  The one that a click accepts.
 * @property {() => void} [onClick]
 * @property {(end: Point) => Box | void} onDrag  Returns the box that a release at `end` would leave.
 * @property {(draft: Box) => void} [onDrop]
 */

// In screen pixels.
const INNER_EDGE_WIDTH = 6;
const OUTER_EDGE_WIDTH = 4;
const MIN_DRAG_DISTANCE = 4;

const CURSORS = [
  ["nwse-resize", "ns-resize", "nesw-resize"],
  ["ew-resize", "move", "ew-resize"],
  ["nesw-resize", "ns-resize", "nwse-resize"],
];

export class Pointer {
  /** @type {{hasPanned: boolean} | undefined} It is set while Space is down, which makes a drag pan. */
  panKey;
  #review;
  #editor;
  #stage;
  /** @type {{gesture: Gesture, start: PointerEvent, state: object, hasMoved: boolean} | undefined} */
  #press;

  /**
   * @param {import("review.js").Review} review
   * @param {import("editor.js").Editor} editor
   * @param {import("stage.js").Stage} stage
   */
  constructor(review, editor, stage) {
    this.#review = review;
    this.#editor = editor;
    this.#stage = stage;
    const surface = getElement("stage");
    surface.onpointerdown = (event) => this.#handlePress(event);
    surface.onpointermove = (event) =>
      this.#press ? stage.setDraft(this.#updateDrag(event)) : this.#updateHover(event);
    surface.onpointerup = (event) => this.#handleRelease(event);
    surface.onpointercancel = () => this.cancelDrag();
    surface.onpointerleave = () => stage.setHovered(undefined);
    surface.oncontextmenu = (event) => event.preventDefault();
    surface.addEventListener("wheel", (event) => this.#handleWheel(event), { passive: false });
    // A drag that began on one image must not end on another.
    review.addListener(() => this.#press?.state !== review.image.state && this.cancelDrag());
  }

  cancelDrag() {
    if (!this.#press) return;
    this.#press = undefined;
    this.#stage.setDraft(undefined);
  }

  /** @param {PointerEvent} event */
  #handlePress(event) {
    const { item, image, isPlaying } = this.#review;
    if (isPlaying) return this.#review.showFrame(item.frameIndex);
    if (getElement("sheet").hidden || !event.isPrimary) return;
    if (this.panKey) this.panKey.hasPanned = true;
    getElement("stage").setPointerCapture(event.pointerId);
    this.#press = { gesture: this.#findGesture(event), start: event, state: image.state, hasMoved: false };
  }

  /**
   * @param {PointerEvent} event
   * @returns {Gesture}
   */
  #findGesture(event) {
    const review = this.#review;
    const editor = this.#editor;
    const { viewport, showsBlur } = this.#stage;
    const { image, boxes, selectedBox } = review;
    const start = viewport.toImagePoint(event);
    const computeOffset = (/** @type {Point} */ end) => ({ x: end.x - start.x, y: end.y - start.y });
    if (this.panKey || event.button > 0)
      return { cursor: "grab", onDrag: (end) => viewport.panBy(computeOffset(end)) };

    const [outerMargin, innerMargin] = [OUTER_EDGE_WIDTH, INNER_EDGE_WIDTH].map((n) => n / viewport.scale);
    const predicted = editor.predictedBox;
    const active = selectedBox ?? predicted;
    // Only the box that shows its handles can be dragged from outside.
    const getHandle = (/** @type {Box} */ box) =>
      event.shiftKey ? undefined : findHandle(box, start, box === active ? outerMargin : 0, innerMargin);
    // The smallest box has priority, or one inside another could not be reached.
    const listNear = (/** @type {Box[]} */ candidates) =>
      candidates
        .filter((box) => !event.shiftKey && findHandle(box, start, outerMargin))
        .sort((a, b) => computeArea(a) - computeArea(b));
    const suggestions = listNear(image.suggestions);
    const nearBoxes = [...listNear(predicted ? [predicted, ...boxes] : boxes), ...suggestions];
    const clicked = nearBoxes.find(getHandle) ?? nearBoxes.at(0);
    const suggestion = suggestions.find((box) => box === clicked);
    const onClick = () => {
      if (suggestion) editor.acceptSuggestion(suggestion);
      else if (clicked && clicked === predicted) editor.carryTrack();
      else review.selectBox(clicked);
    };

    // Another box would uncover its object if it were dragged by mistake: instead of the predicted one, or
    // in the preview of the blur, where it has no outline.
    const activeHandle = active && getHandle(active);
    const dragsActive = activeHandle && (predicted || showsBlur || activeHandle.x || activeHandle.y);
    const dragged = dragsActive ? active : !suggestion && !showsBlur && clicked;
    const handle = dragged && getHandle(dragged);
    if (dragged && handle) {
      return {
        cursor: CURSORS[handle.y + 1][handle.x + 1],
        onClick,
        onDrag: (end) => ({ ...dragged, ...dragRect(dragged, handle, computeOffset(end), image.size) }),
        onDrop: ({ x, y, width, height }) =>
          dragged === predicted
            ? editor.carryTrack({ x, y, width, height })
            : editor.setBoxRect(dragged, { x, y, width, height }),
      };
    }
    return {
      cursor: suggestion ? "pointer" : "crosshair",
      suggestion,
      onClick,
      onDrag: (end) => createBox(createRect(start, end, image.size), review.activeLabel),
      onDrop: (draft) => editor.addBox(draft),
    };
  }

  /** @param {PointerEvent} event */
  #updateHover(event) {
    const isInert = getElement("sheet").hidden || this.#review.isPlaying;
    const gesture = isInert ? undefined : this.#findGesture(event);
    getElement("stage").style.cursor = gesture?.cursor ?? "";
    this.#stage.setHovered(gesture?.suggestion);
  }

  /**
   * Returns the box that the drag has made so far.
   * @param {PointerEvent} event
   */
  #updateDrag(event) {
    const press = this.#press;
    if (!press) return undefined;
    const distance = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    press.hasMoved ||= distance >= MIN_DRAG_DISTANCE;
    return (press.hasMoved && press.gesture.onDrag(this.#stage.viewport.toImagePoint(event))) || undefined;
  }

  /** @param {PointerEvent} event */
  #handleRelease(event) {
    const press = this.#press;
    const draft = this.#updateDrag(event);
    this.cancelDrag();
    this.#stage.followsSelection = false;
    if (draft) press?.gesture.onDrop?.(draft);
    if (press && !press.hasMoved) press.gesture.onClick?.();
    this.#stage.followsSelection = true;
    this.#updateHover(event);
  }

  /** @param {WheelEvent} event */
  #handleWheel(event) {
    event.preventDefault();
    const { viewport } = this.#stage;
    // A pinch on a touchpad arrives as the wheel with Ctrl, in much smaller steps.
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    viewport.zoomBy(Math.exp(-pixels / 400), viewport.toImagePoint(event));
  }
}

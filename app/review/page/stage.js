// The current image with its boxes. Labels are in the side panel, so that no text covers a face.

import { createBlur, createBlurOutline } from "blur.js";
import { putBox } from "box.js";
import { createElement, getElement, getInput } from "dom.js";
import { computeCenter, padRect } from "geometry.js";
import { Viewport } from "viewport.js";

/** @typedef {import("geometry.js").Rect} Rect */
/** @typedef {import("box.js").Box} Box */

export class Stage {
  viewport = new Viewport();
  /** It is off while the pointer selects, so that the image does not move under it. */
  followsSelection = true;
  #review;
  #editor;
  #previews;
  /** @type {import("item.js").Item | undefined} */
  #item;
  /** @type {import("image.js").ReviewImage | undefined} */
  #image;
  /** @type {{key?: string | number, box?: Box}} */
  #lastSelection = {};
  /** @type {Box | undefined} */
  #draft;
  /** @type {string | undefined} */
  #hoveredId;
  /**
   * A crowd has hundreds, and a drag changes only one.
   * @type {WeakMap<Box, HTMLElement>}
   */
  #blurCache = new WeakMap();

  /**
   * @param {import("review.js").Review} review
   * @param {import("editor.js").Editor} editor
   * @param {import("previews.js").Previews} previews
   */
  constructor(review, editor, previews) {
    this.#review = review;
    this.#editor = editor;
    this.#previews = previews;
    getInput("hide").onchange = () => this.#drawBoxes();
    review.addListener(() => {
      this.#drawImage();
      this.#followSelection();
      this.#drawBoxes();
    });
  }

  get showsBlur() {
    return getInput("hide").checked || this.#review.isPlaying;
  }

  /** @param {Box | undefined} box  One that is being dragged. It is drawn instead of that with its id. */
  setDraft(box) {
    this.#draft = box;
    this.#drawBoxes();
  }

  /** @param {Box | undefined} suggestion  The one that a click would accept. */
  setHovered(suggestion) {
    if (suggestion?.id === this.#hoveredId) return;
    this.#hoveredId = suggestion?.id;
    this.#drawBoxes();
  }

  #drawImage() {
    const { item, image } = this.#review;
    const { element, status } = this.#previews.getPreview(image);
    const isSameItem = item === this.#item;
    if (image !== this.#image) this.#blurCache = new WeakMap();
    this.#item = item;
    this.#image = image;
    if (!isSameItem || !image.isUnreadable) this.viewport.setImageSize(image.size, isSameItem);
    image.wasDisplayed ||= status === "loaded" && this.viewport.isFitted;

    getElement("stage").ariaBusy = `${status === "loading"}`;
    const layer = getElement("preview");
    layer.style.backgroundImage = image.entry.tile ? `url("${image.entry.tile}")` : "";
    // A video's last frame stays until the next one has loaded, or it would flicker.
    const keepsLastFrame = isSameItem && status === "loading";
    if (!keepsLastFrame && layer.firstChild !== element) layer.replaceChildren(element);
    getElement("sheet").hidden = status === "missing";
    const message = image.isUnreadable
      ? `This failed: ${image.error}\n\nIt is saved as an error, and gets no blurred copy.`
      : "The preview is missing, so this cannot be reviewed. Keep the page in its directory.";
    getElement("error-message").textContent = status === "missing" ? message : "";
  }

  #followSelection() {
    const { selectedBox, selectedSuggestion, selectedTrack } = this.#review;
    const { viewport } = this;
    const box = selectedBox ?? selectedSuggestion;
    const key = selectedTrack?.number ?? box?.id;
    const last = this.#lastSelection;
    this.#lastSelection = { key, box };
    if (!box || !this.followsSelection) return;
    if (key !== last.key || !last.box) viewport.revealRect(box);
    else if (viewport.containsPoint(computeCenter(last.box))) viewport.revealPoint(computeCenter(box));
  }

  #drawBoxes() {
    const { image, boxes, job, isPlaying, selectedBox } = this.#review;
    const shown = this.#draft ? putBox(boxes, this.#draft) : boxes;
    const selected = this.#draft ?? selectedBox;
    const { showsBlur } = this;
    const outlined = showsBlur ? shown.filter((box) => box === selected) : shown;
    const predicted = isPlaying || this.#draft ? undefined : this.#editor.predictedBox;
    getElement("blurs").replaceChildren(
      ...(showsBlur ? shown.flatMap((box) => this.#getBlur(box)) : []),
      ...outlined.map((box) =>
        this.#positionShape(createBlurOutline(box, job), padRect(box, job.pad), box.label),
      ),
    );
    getElement("outlines").replaceChildren(
      ...(isPlaying ? [] : image.deletedBoxes.map((box) => this.#createSuggestion(box, "deleted"))),
      ...(isPlaying ? [] : image.weakBoxes.map((box) => this.#createSuggestion(box, "weak"))),
      ...(predicted ? [this.#positionShape(createElement("div", "predicted"), predicted)] : []),
      ...outlined.flatMap((box) => this.#createOutline(box, box === selected)),
    );
  }

  /**
   * @param {Box} box
   * @param {string} className
   */
  #createSuggestion(box, className) {
    const outline = createElement("div", className);
    outline.classList.toggle(
      "highlighted",
      [this.#hoveredId, this.#review.selectedSuggestion?.id].includes(box.id),
    );
    return this.#positionShape(outline, box);
  }

  /**
   * @param {Box} box
   * @param {boolean} isSelected
   */
  #createOutline(box, isSelected) {
    const outline = createElement("div", isSelected ? "box selected" : "box");
    if (box.track !== undefined) outline.append(createElement("span", "track-number", `${box.track}`));
    const landmarks = (box.landmarks ?? []).map(([x, y]) =>
      this.#positionShape(createElement("div", "landmark"), { x, y, width: 0, height: 0 }, box.label),
    );
    return [this.#positionShape(outline, box, box.label), ...landmarks];
  }

  /** @param {Box} box */
  #getBlur(box) {
    const { image, job } = this.#review;
    const { element, status } = this.#previews.getPreview(image);
    if (status !== "loaded") return [];
    const blur =
      this.#blurCache.get(box) ??
      this.#positionShape(createBlur(box, job, element, image.size), padRect(box, job.pad));
    this.#blurCache.set(box, blur);
    return blur;
  }

  /**
   * Positions an element over a part of the image, in percent so that it holds at any zoom.
   * @template {HTMLElement | SVGElement} Shape
   * @param {Shape} shape
   * @param {Rect} rect
   * @param {string} [label]  It determines the color.
   */
  #positionShape(shape, rect, label) {
    const { width, height } = this.#review.image.size;
    Object.assign(shape.style, {
      left: `${(100 * rect.x) / width}%`,
      top: `${(100 * rect.y) / height}%`,
      width: `${(100 * rect.width) / width}%`,
      height: `${(100 * rect.height) / height}%`,
    });
    if (label !== undefined) shape.style.setProperty("--color", this.#review.getLabelColor(label));
    return shape;
  }
}

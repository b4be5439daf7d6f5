// The side panel's two lists: the boxes, and the suggestions. Each is one tab stop.

import { createCloseUp } from "close_up.js";
import { createElement, formatCount, getElement } from "dom.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("review.js").Review} Review
 * @typedef {import("editor.js").Editor} Editor
 *
 * @typedef {object} Section
 * @property {string} className  That of its rows.
 * @property {string} caption
 * @property {string} action  The text of each row's button.
 * @property {Box[]} boxes
 *
 * @typedef {object} ListModel
 * @property {() => Section[]} listSections
 * @property {() => Box | undefined} getSelection
 * @property {(box: Box) => void} selectBox
 * @property {(box: Box) => void} activateBox  The action of a row's button.
 * @property {(box: Box | undefined) => void} [hoverBox]
 */

const CLOSE_UP_SIZE = 44;

export class BoxList {
  #element;
  #review;
  #model;
  /** @type {import("image.js").ReviewImage | undefined} */
  #image;
  /** The index of the row that was last selected or activated, which may have left the list since. */
  #cursor = 0;

  /**
   * @param {string} id
   * @param {Review} review
   * @param {ListModel} model
   */
  constructor(id, review, model) {
    this.#element = getElement(id);
    this.#review = review;
    this.#model = model;
    review.addListener(() => this.#drawRows());
  }

  get hasFocus() {
    return this.#element.contains(document.activeElement);
  }

  /** @param {1 | -1} step */
  selectNext(step) {
    const boxes = this.#model.listSections().flatMap((section) => section.boxes);
    const index = this.#cursor + (this.#model.getSelection() ? step : Math.min(step, 0));
    const box = boxes.at(index % boxes.length);
    if (box) this.#model.selectBox(box);
  }

  /** @param {1 | -1} step */
  focusNext(step) {
    this.selectNext(step);
    if (this.#model.getSelection()) this.#element.focus();
  }

  activateSelection() {
    const box = this.#model.getSelection();
    if (box) this.#model.activateBox(box);
  }

  #drawRows() {
    const { image, isPlaying } = this.#review;
    const list = this.#element;
    if (image !== this.#image) {
      this.#image = image;
      this.#cursor = list.scrollTop = 0;
      list.blur();
    }
    const { hasFocus } = this;
    const selectedId = this.#model.getSelection()?.id;
    let rowCount = 0;
    list.replaceChildren(
      ...(isPlaying ? [] : this.#model.listSections()).flatMap((section) => [
        createElement("h2", "", section.caption),
        ...section.boxes.map((box) => this.#createRow(section, box, rowCount++, box.id === selectedId)),
      ]),
    );
    list.tabIndex = rowCount > 0 ? 0 : -1;
    if (hasFocus) list.focus({ preventScroll: true });
    list.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Section} section
   * @param {Box} box
   * @param {number} index
   * @param {boolean} isSelected
   */
  #createRow(section, box, index, isSelected) {
    const review = this.#review;
    const model = this.#model;
    const name = box.track === undefined ? box.label : `${box.track} ${box.label}`;
    const detail = box.score < 1 ? `score ${box.score.toFixed(2)}` : `${box.width} × ${box.height}`;
    const button = Object.assign(createElement("button", "", section.action), { tabIndex: -1 });
    const row = createElement(
      "div",
      `row ${section.className}`,
      createCloseUp(review.image, box, CLOSE_UP_SIZE, review.getLabelColor(box.label)),
      createElement(
        "div",
        "text",
        createElement("div", "label", name),
        createElement("div", "detail", detail),
      ),
      button,
    );
    row.title = box.label;
    row.classList.toggle("selected", isSelected);
    if (isSelected) this.#cursor = index;
    row.onclick = (event) => {
      this.#cursor = index;
      if (event.target === button) model.activateBox(box);
      else model.selectBox(box);
    };
    row.onpointerenter = () => model.hoverBox?.(box);
    row.onpointerleave = () => model.hoverBox?.(undefined);
    return row;
  }
}

/**
 * @param {Review} review
 * @param {Editor} editor
 */
export function createBoxList(review, editor) {
  return new BoxList("boxes", review, {
    listSections() {
      const { boxes, image } = review;
      const caption = `${formatCount(boxes.length, "box", "boxes")}. Drag to add one.`;
      return image.isUnreadable ? [] : [{ className: "", caption, action: "Delete", boxes }];
    },
    getSelection: () => review.selectedBox,
    selectBox: (box) => review.selectBox(box),
    activateBox: (box) => editor.deleteBox(box),
  });
}

/**
 * @param {Review} review
 * @param {Editor} editor
 * @param {import("stage.js").Stage} stage
 */
export function createSuggestionList(review, editor, stage) {
  return new BoxList("suggestions", review, {
    listSections() {
      const { deletedBoxes, weakBoxes } = review.image;
      return [
        { className: "deleted", action: "Restore", boxes: deletedBoxes },
        { className: "weak", action: "Accept", boxes: weakBoxes },
      ]
        .filter(({ boxes }) => boxes.length > 0)
        .map((section) => ({
          ...section,
          caption: `${section.boxes.length} ${section.className}, and not hidden (W)`,
        }));
    },
    getSelection: () => review.selectedSuggestion,
    selectBox: (box) => review.selectSuggestion(box),
    activateBox: (box) => editor.acceptSuggestion(box),
    hoverBox: (box) => stage.setHovered(box),
  });
}

// The side panel's fields: the label of new boxes, and the label and the coordinates of the selected one.

import { createElement, getElement, getInput } from "dom.js";
import { clipRect, moveRect } from "geometry.js";

const COORDINATE_NAMES = /** @type {const} */ (["x", "y", "width", "height"]);

/**
 * @param {import("review.js").Review} review
 * @param {import("editor.js").Editor} editor
 */
export function startBoxEditor(review, editor) {
  let drawnLabels = "";

  /**
   * @param {string} label
   * @param {number} index
   */
  function createLabelButton(label, index) {
    const button = createElement("button", "", label);
    if (index < 9) button.title = `Key ${index + 1}`;
    button.style.setProperty("--color", review.getLabelColor(label));
    button.onclick = () => review.setActiveLabel(label);
    return button;
  }

  function drawLabelButtons() {
    const { labels, activeLabel } = review;
    const container = getElement("labels");
    const hadFocus = container.contains(document.activeElement);
    if (drawnLabels !== JSON.stringify(labels)) container.replaceChildren(...labels.map(createLabelButton));
    drawnLabels = JSON.stringify(labels);
    for (const button of container.querySelectorAll("button")) {
      button.ariaPressed = `${button.textContent === activeLabel}`;
      if (hadFocus && button.textContent === activeLabel && !container.matches(":focus-within"))
        button.focus();
    }
  }

  /** @param {HTMLInputElement} [committedField]  Any other field that has the focus keeps its text. */
  function drawFields(committedField) {
    const { selectedBox, selectedTrack, activeLabel, image } = review;
    const setValue = (/** @type {string} */ id, /** @type {string} */ value) => {
      const field = getInput(id);
      if (field === committedField || field !== document.activeElement) field.value = value;
    };
    const subject = selectedTrack ? `track ${selectedTrack.number}` : "this box";
    getInput("editor").disabled = image.isUnreadable;
    getElement("label-caption").textContent = selectedBox
      ? `Label of ${subject}`
      : "Another label for new boxes";
    setValue("label", selectedBox?.label ?? "");
    getElement("apply-label").textContent = `Set to ${activeLabel}`;
    getInput("numbers").disabled = !selectedBox;
    for (const name of COORDINATE_NAMES) setValue(name, `${selectedBox?.[name] ?? ""}`);
  }

  function commitLabel() {
    const label = getInput("label").value.trim();
    if (label && review.selectedBox) editor.relabelSelection(label);
    else review.setActiveLabel(label);
    drawFields(getInput("label"));
  }

  /**
   * A position keeps the size, and a size keeps the position. An empty field or a size below 1 is discarded.
   * @param {(typeof COORDINATE_NAMES)[number]} name
   */
  function commitCoordinate(name) {
    const { selectedBox, image } = review;
    const value = Math.round(getInput(name).valueAsNumber);
    const isPosition = name === "x" || name === "y";
    if (selectedBox && value >= (isPosition ? -Infinity : 1)) {
      const rect = { ...selectedBox, [name]: value };
      editor.setBoxRect(
        selectedBox,
        isPosition ? moveRect(rect, { x: 0, y: 0 }, image.size) : clipRect(rect, image.size),
      );
    }
    drawFields(getInput(name));
  }

  getInput("label").onchange = commitLabel;
  for (const name of COORDINATE_NAMES) getInput(name).onchange = () => commitCoordinate(name);
  review.addListener(() => {
    drawLabelButtons();
    drawFields();
  });
}

// Undo and redo. A step is applied as a difference, so that it leaves the edits of other tabs intact.

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("image.js").State} State
 * @typedef {{image: import("image.js").ReviewImage, before: State, after: State}} Change
 * @typedef {{item: import("item.js").Item, frameIndex: number, changes: Change[]}} Step
 */

export class History {
  /** @type {Step[]} */
  undoSteps = [];
  /** @type {Step[]} */
  redoSteps = [];

  /** @param {Step} step */
  pushStep(step) {
    this.undoSteps.push(step);
    this.redoSteps = [];
  }

  /** Returns the step that reverts the last one. */
  popUndoStep() {
    return transferStep(this.undoSteps, this.redoSteps);
  }

  popRedoStep() {
    return transferStep(this.redoSteps, this.undoSteps);
  }
}

/**
 * @param {Step[]} source
 * @param {Step[]} destination
 */
function transferStep(source, destination) {
  const step = source.pop();
  if (!step) return undefined;
  const inverse = { ...step, changes: step.changes.map(invertChange) };
  destination.push(inverse);
  return inverse;
}

/**
 * @param {Change} change
 * @returns {Change}
 */
function invertChange({ image, before, after }) {
  const current = image.state;
  if (current === after) return { image, before: current, after: before };

  // Another tab has written the image. A box that it has changed stays as it is.
  const [previousBoxes, editedBoxes, currentBoxes] = [before, after, current].map(
    (state) => new Map(state.boxes.map((box) => [box.id, box])),
  );
  const reverted = current.boxes.flatMap((box) =>
    JSON.stringify(box) === JSON.stringify(editedBoxes.get(box.id)) ? (previousBoxes.get(box.id) ?? []) : box,
  );
  const restored = before.boxes.filter((box) => !editedBoxes.has(box.id) && !currentBoxes.has(box.id));
  const reviewed = before.reviewed === after.reviewed ? current.reviewed : before.reviewed;
  return { image, before: current, after: { boxes: [...reverted, ...restored], reviewed } };
}

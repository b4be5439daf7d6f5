// All commands, with their buttons and keys. index.html has the list that Help shows.

import { findFocused, getDialog, getInput } from "dom.js";
import { computeCenter, createRect, dragRect } from "geometry.js";
import { saveOrphans, saveRecords } from "saving.js";
import { findAdjacentFrames, isInFrame } from "tracks.js";

/**
 * @typedef {import("input.js").Command} Command
 *
 * @typedef {object} Components
 * @property {import("review.js").Review} review
 * @property {import("editor.js").Editor} editor
 * @property {import("previews.js").Previews} previews
 * @property {import("viewport.js").Viewport} viewport
 * @property {import("pointer.js").Pointer} pointer
 * @property {import("player.js").Player} player
 * @property {import("box_list.js").BoxList} boxList
 * @property {import("box_list.js").BoxList} suggestionList
 * @property {import("timeline.js").Timeline} timeline
 */

const ZOOM_FACTOR = 1.5;
// In screen pixels.
const PAN_STEP = 80;
const MOVE_STEP = 4;
const NEW_BOX_SIZE = 80;

const DELETE_BOX_KEYS = ["delete", "backspace"];
const DELETE_TRACK_KEYS = ["shift+delete", "shift+backspace"];
const DIRECTIONS = Object.entries({
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
});

/** @param {Components} components */
export function listCommands(components) {
  return [
    listGuardCommands,
    listVideoCommands,
    listTrackCommands,
    listPageCommands,
    listViewCommands,
    listBoxCommands,
  ].flatMap((listGroup) => listGroup(components));
}

/**
 * A key does not delete, move or resize a selection that is off screen, but shows it.
 * @param {Components} components
 * @returns {Command[]}
 */
function listGuardCommands({ review, viewport, timeline }) {
  const dragKeys = DIRECTIONS.flatMap(([key]) => [`ctrl+${key}`, `ctrl+shift+${key}`]);
  return [
    {
      keys: [...DELETE_BOX_KEYS, ...DELETE_TRACK_KEYS, "[", "]", ...dragKeys],
      isEnabled: () => review.selectedBox && !viewport.containsPoint(computeCenter(review.selectedBox)),
      run: () => review.selectedBox && viewport.revealRect(review.selectedBox),
    },
    {
      keys: DELETE_TRACK_KEYS,
      isEnabled: () => review.selectedTrack && !isInFrame(review.selectedTrack, review.item.frameIndex),
      run: () => review.selectedTrack && timeline.showTrack(review.selectedTrack),
    },
  ];
}

/**
 * @param {Components} components
 * @returns {Command[]}
 */
function listPageCommands({ review, editor, previews, suggestionList }) {
  const createStepCommand = (/** @type {number} */ step) => ({
    repeats: true,
    isEnabled: () => review.orderedItems[review.itemIndex + step],
    run: () => review.showItem(review.orderedItems[review.itemIndex + step]),
  });
  return [
    { id: "previous", keys: ["arrowleft", "pageup"], ...createStepCommand(-1) },
    { id: "next", keys: ["arrowright", "pagedown"], ...createStepCommand(1) },
    // In a list, Enter never marks the image.
    {
      keys: ["enter"],
      isEnabled: () => review.selectedSuggestion ?? findFocused(".list"),
      run: () => suggestionList.activateSelection(),
    },
    {
      id: "approve",
      keys: ["enter"],
      isEnabled: () => previews.isLoaded,
      run: () => editor.approveItem(),
    },
    {
      id: "reviewed",
      keys: ["r"],
      isEnabled: () => previews.isLoaded || review.image.state.reviewed,
      run: () => editor.toggleReviewed(),
    },
    {
      id: "reset",
      isEnabled: () => review.item.images.some((image) => image.state !== image.initialState),
      run: () => editor.resetItem(),
    },
    {
      id: "undo",
      keys: ["ctrl+z"],
      repeats: true,
      isEnabled: () => review.history.undoSteps.length,
      run: () => review.undo(),
    },
    {
      id: "redo",
      keys: ["ctrl+shift+z", "ctrl+y"],
      repeats: true,
      isEnabled: () => review.history.redoSteps.length,
      run: () => review.redo(),
    },
    { id: "save", keys: ["ctrl+s"], run: () => saveRecords(review) },
    { id: "save-orphans", run: () => saveOrphans(review) },
    { id: "help", keys: ["?"], run: () => getDialog("keys").showModal() },
  ];
}

/**
 * @param {Components} components
 * @returns {Command[]}
 */
function listViewCommands({ review, viewport }) {
  function zoomToSelection() {
    const box = review.selectedBox ?? review.selectedSuggestion;
    if (box) viewport.zoomToRect(box);
  }

  return [
    { id: "zoom-in", keys: ["+", "="], repeats: true, run: () => viewport.zoomBy(ZOOM_FACTOR) },
    { id: "zoom-out", keys: ["-"], repeats: true, run: () => viewport.zoomBy(1 / ZOOM_FACTOR) },
    { id: "fit", keys: ["0"], run: () => viewport.fitImage() },
    { keys: ["z"], run: zoomToSelection },
    { keys: ["h"], run: () => getInput("hide").click() },
    ...DIRECTIONS.map(([key, { x, y }]) => ({
      keys: [`shift+${key}`],
      repeats: true,
      run: () => viewport.panBy({ x: (-x * PAN_STEP) / viewport.scale, y: (-y * PAN_STEP) / viewport.scale }),
    })),
  ];
}

/**
 * @param {Components} components
 * @returns {Command[]}
 */
function listBoxCommands({ review, editor, previews, viewport, pointer, boxList, suggestionList }) {
  const getActiveList = () => (suggestionList.hasFocus ? suggestionList : boxList);

  /**
   * @param {import("geometry.js").Handle} handle
   * @param {import("geometry.js").Point} direction
   */
  function dragSelectedBox(handle, { x, y }) {
    const step = Math.ceil(MOVE_STEP / viewport.scale);
    const box = review.selectedBox;
    if (box && box.width + handle.x * x * step >= 1 && box.height + handle.y * y * step >= 1)
      editor.setBoxRect(box, dragRect(box, handle, { x: x * step, y: y * step }, review.image.size));
  }

  function addBoxAtCenter() {
    const { x, y } = viewport.center;
    const radius = Math.max(1, NEW_BOX_SIZE / viewport.scale / 2);
    editor.addBox(
      createRect({ x: x - radius, y: y - radius }, { x: x + radius, y: y + radius }, review.image.size),
    );
  }

  function clearSelection() {
    pointer.cancelDrag();
    findFocused("*")?.blur();
    review.selectBox(undefined);
  }

  return [
    { keys: ["arrowup"], repeats: true, run: () => getActiveList().selectNext(-1) },
    { keys: ["arrowdown"], repeats: true, run: () => getActiveList().selectNext(1) },
    { keys: ["w"], repeats: true, run: () => suggestionList.focusNext(1) },
    { keys: ["shift+w"], repeats: true, run: () => suggestionList.focusNext(-1) },
    { keys: ["escape"], run: clearSelection },
    { keys: ["n"], isEnabled: () => previews.isLoaded, run: addBoxAtCenter },
    { keys: DELETE_BOX_KEYS, run: () => review.selectedBox && editor.deleteBox(review.selectedBox) },
    { keys: ["l"], run: () => getInput("label").select() },
    {
      id: "apply-label",
      keys: ["a"],
      isEnabled: () => review.selectedBox && review.selectedBox.label !== review.activeLabel,
      run: () => editor.relabelSelection(review.activeLabel),
    },
    ...Array.from({ length: 9 }, (_, index) => ({
      keys: [`${index + 1}`],
      run: () => review.setActiveLabel(review.labels[index]),
    })),
    ...DIRECTIONS.flatMap(([key, direction]) => [
      { keys: [`ctrl+${key}`], repeats: true, run: () => dragSelectedBox({ x: 0, y: 0 }, direction) },
      { keys: [`ctrl+shift+${key}`], repeats: true, run: () => dragSelectedBox({ x: 1, y: 1 }, direction) },
    ]),
  ];
}

/**
 * @param {Components} components
 * @returns {Command[]}
 */
function listVideoCommands({ review, player, timeline }) {
  const stepFrame = (/** @type {number} */ step) => review.showFrame(review.item.frameIndex + step);
  return [
    { id: "play", keys: [" "], run: () => player.togglePlayback() },
    { id: "previous-frame", keys: ["arrowleft"], repeats: true, run: () => stepFrame(-1) },
    { id: "next-frame", keys: ["arrowright"], repeats: true, run: () => stepFrame(1) },
    { keys: [","], repeats: true, run: () => player.seekBy(-1) },
    { keys: ["."], repeats: true, run: () => player.seekBy(1) },
    { keys: ["home"], run: () => review.showFrame(0) },
    { keys: ["end"], run: () => review.showFrame(Infinity) },
    { keys: ["t"], repeats: true, run: () => timeline.selectNextTrack(1) },
    { keys: ["shift+t"], repeats: true, run: () => timeline.selectNextTrack(-1) },
  ].map((command) => ({ ...command, isEnabled: () => review.item.isVideo }));
}

/**
 * @param {Components} components
 * @returns {Command[]}
 */
function listTrackCommands({ review, editor }) {
  const getAdjacentFrames = () => findAdjacentFrames(review.selectedTrack, review.item.frameIndex);
  const hasEarlierBoxes = () => getAdjacentFrames().previous !== undefined;
  const hasLaterBoxes = () => getAdjacentFrames().next !== undefined;
  return [
    { id: "carry-track", keys: ["c"], isEnabled: () => editor.predictedBox, run: () => editor.carryTrack() },
    {
      id: "trim-before",
      keys: ["["],
      isEnabled: () => hasEarlierBoxes() && (review.selectedBox ?? hasLaterBoxes()),
      run: () => editor.deleteTrack(0, review.item.frameIndex),
    },
    {
      id: "trim-after",
      keys: ["]"],
      isEnabled: () => hasLaterBoxes() && (review.selectedBox ?? hasEarlierBoxes()),
      run: () => editor.deleteTrack(review.item.frameIndex + 1),
    },
    {
      id: "split-track",
      keys: ["s"],
      isEnabled: () => hasEarlierBoxes() && (review.selectedBox ?? hasLaterBoxes()),
      run: () => editor.splitTrack(),
    },
    {
      id: "delete-track",
      keys: DELETE_TRACK_KEYS,
      isEnabled: () => review.selectedTrack?.spans.some((span) => span.kind !== "deleted"),
      run: () => editor.deleteTrack(),
    },
    {
      id: "restore-track",
      isEnabled: () => review.selectedTrack?.spans.some((span) => span.kind === "deleted"),
      run: () => editor.restoreTrack(),
    },
  ];
}

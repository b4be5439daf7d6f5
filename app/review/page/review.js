// The state of the page: its items, the current image and the selection. The views redraw after each change.

import { clamp } from "geometry.js";
import { History } from "history.js";
import { createItems } from "item.js";
import { findTrackBox } from "tracks.js";
import { WorkArchive } from "work_archive.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("history.js").Step} Step
 * @typedef {import("image.js").ReviewImage} ReviewImage
 * @typedef {import("image.js").State} State
 * @typedef {import("item.js").Item} Item
 *
 * @typedef {object} Job  As review_sink.cpp writes it.
 * @property {import("image.js").Entry[]} photos
 * @property {string[]} labels
 * @property {string} directory  Where detect ran. The records' paths are relative to it.
 * @property {number} pad  In percent.
 * @property {"gaussian" | "mosaic" | "solid"} style
 * @property {"ellipse" | "rectangle" | null} shape
 * @property {string[]} blurOptions  `--blur` and its options, for the command that follows Save.
 */

/**
 * For each order, the priority of an image.
 * @type {Record<string, (image: ReviewImage) => number>}
 */
const PRIORITIES = {
  listed: () => 0,
  doubtful: (image) => (image.error ? Number.MAX_VALUE : image.expectedErrorCount),
  deleted: (image) => image.deletedBoxes.length,
  unreviewed: (image) => Number(image.needsReview),
  failed: (image) => Number(Boolean(image.error)),
};

export class Review {
  history = new History();
  isPlaying = false;
  /** @type {{id?: string, track?: number, suggestionId?: string}} In a video, `track` outlasts a frame. */
  #selection = {};
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Job} job
   * @param {import("store.js").Store} store
   */
  constructor(job, store) {
    this.job = job;
    this.store = store;
    this.items = createItems(job.photos);
    this.images = this.items.flatMap((item) => item.images);
    this.archive = new WorkArchive(store, this.items);
    this.summary = summarizeImages(this.images);
    /** @type {string} The label of new boxes. */
    this.activeLabel = store.readValue("label") ?? job.labels[0] ?? this.summary.labels[0] ?? "object";
    /** @type {string} */
    this.order = store.readValue("order") ?? "listed";
    this.orderedItems = this.#sortItems();
    const lastName = store.readValue("photo");
    const isLastImage = (/** @type {ReviewImage} */ image) => image.name === lastName;
    this.item = this.items.find((item) => item.images.some(isLastImage)) ?? this.orderedItems[0];
    this.item.frameIndex = Math.max(0, this.item.images.findIndex(isLastImage));
    store.onFailure = () => this.notifyListeners();
    store.onRemoteWrite = (keys) => this.archive.reloadWork(keys) && this.#refreshSummary();
  }

  get image() {
    return this.item.image;
  }

  get boxes() {
    return this.image.state.boxes;
  }

  get itemIndex() {
    return this.orderedItems.indexOf(this.item);
  }

  get selectedBox() {
    const { id, track } = this.#selection;
    return this.boxes.find((box) => box.id === id) ?? findTrackBox(this.image, track);
  }

  get selectedSuggestion() {
    const { suggestionId } = this.#selection;
    return suggestionId ? this.image.suggestions.find((box) => box.id === suggestionId) : undefined;
  }

  get selectedTrack() {
    return this.item.tracks.get(this.#selection.track ?? -1);
  }

  /** A label that no box has is offered only if the run names it, or while it is active. */
  get labels() {
    return [...new Set([...this.job.labels, ...this.summary.labels, this.activeLabel])];
  }

  /** @param {string} label */
  getLabelColor(label) {
    return `hsl(${145 + 137.5 * this.labels.indexOf(label)}deg 90% 60%)`;
  }

  /** @param {() => void} listener  It is called now, and after each change. */
  addListener(listener) {
    this.#listeners.push(listener);
    listener();
  }

  notifyListeners() {
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {Item | undefined} item
   * @param {number} [frameIndex]
   */
  showItem(item, frameIndex = item?.frameIndex ?? 0) {
    if (!item) return;
    if (item !== this.item) this.isPlaying = false;
    const previousImage = this.image;
    const track = item === this.item ? this.#selection.track : undefined;
    this.item = item;
    item.frameIndex = clamp(frameIndex, 0, item.images.length - 1);
    if (this.image !== previousImage) this.#selection = { track };
    if (!this.isPlaying) this.store.writeValues([["photo", this.image.name]]);
    this.notifyListeners();
  }

  /** @param {number} frameIndex */
  showFrame(frameIndex) {
    this.isPlaying = false;
    this.showItem(this.item, frameIndex);
  }

  /** @param {string} order */
  setOrder(order) {
    this.order = order;
    this.store.writeValues([["order", order]]);
    this.orderedItems = this.#sortItems();
    this.showItem(this.orderedItems[0]);
  }

  /** @param {string | undefined} label */
  setActiveLabel(label) {
    this.activeLabel = label || this.activeLabel;
    this.store.writeValues([["label", this.activeLabel]]);
    this.notifyListeners();
  }

  /** @param {Box | undefined} box */
  selectBox(box) {
    this.#selection = { id: box?.id, track: box?.track };
    this.notifyListeners();
  }

  /** @param {Box} box */
  selectSuggestion(box) {
    this.#selection = { suggestionId: box.id };
    this.notifyListeners();
  }

  /** @param {number | undefined} track */
  selectTrack(track) {
    this.#selection = { track };
    this.notifyListeners();
  }

  /**
   * Changes images of the current item, as one step of the history.
   * @param {[ReviewImage, Partial<State>][]} updates
   * @param {Box} [selectedBox]  It becomes the selection.
   */
  editImages(updates, selectedBox) {
    if (updates.length === 0) return;
    const { item } = this;
    const changes = updates.map(([image, update]) => ({
      image,
      before: image.state,
      after: { ...image.state, ...update },
    }));
    const step = { item, frameIndex: item.frameIndex, changes };
    if (selectedBox) this.#selection = { id: selectedBox.id, track: selectedBox.track };
    this.history.pushStep(step);
    this.#applyStep(step);
  }

  undo() {
    this.#applyStep(this.history.popUndoStep());
  }

  redo() {
    this.#applyStep(this.history.popRedoStep());
  }

  markSaved() {
    // The record of an image that failed has none of its boxes.
    const saved = this.images.filter((image) => !image.isSaved && !image.error);
    for (const image of saved) image.isSaved = true;
    this.archive.storeWork(saved);
    this.#refreshSummary();
  }

  /** @param {Step | undefined} step */
  #applyStep(step) {
    if (!step) return;
    for (const { image, after } of step.changes) image.setState(after);
    this.archive.storeWork(step.changes.map(({ image }) => image));
    step.item.invalidateTracks();
    this.summary = summarizeImages(this.images);
    this.isPlaying = false;
    this.showItem(step.item, step.frameIndex);
  }

  #refreshSummary() {
    this.summary = summarizeImages(this.images);
    this.notifyListeners();
  }

  #sortItems() {
    const computePriority = (/** @type {Item} */ item) =>
      item.images.reduce((max, image) => Math.max(max, PRIORITIES[this.order](image)), -1);
    const ranked = this.items.map((item) => ({ item, priority: computePriority(item) }));
    return ranked.sort((a, b) => b.priority - a.priority).map(({ item }) => item);
  }
}

/** @param {ReviewImage[]} images */
function summarizeImages(images) {
  /** @type {Set<string>} */
  const labels = new Set();
  for (const image of images) for (const box of image.state.boxes) labels.add(box.label);
  return {
    labels: [...labels].sort(),
    isSaved: images.every((image) => image.isSaved),
    failedCount: images.filter((image) => image.error).length,
    reviewedCount: images.filter((image) => image.state.reviewed).length,
    pendingCount: images.filter((image) => image.needsReview).length,
  };
}

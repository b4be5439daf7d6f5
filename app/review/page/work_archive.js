// The work on each image, stored to survive a reload, a crash, and a new run into the same directory.

import { buildRecord } from "image.js";
import { mergeWork } from "merge.js";

/**
 * @typedef {import("image.js").ReviewImage} ReviewImage
 * @typedef {import("image.js").Work & {hasObsoleteChecksum?: boolean}} Work
 * @typedef {import("item.js").Item} Item
 * @typedef {{item: Item, image: ReviewImage}} Target
 */

export class WorkArchive {
  /**
   * By key: the unsaved work on images that this run lacks, or whose pixels have changed.
   * @type {Map<string, Work>}
   */
  #orphans = new Map();
  /** @type {Map<string, Target>} */
  #targets = new Map();
  #store;

  /**
   * @param {import("store.js").Store} store
   * @param {Item[]} items  Their images get the stored work.
   */
  constructor(store, items) {
    this.#store = store;
    for (const item of items) {
      for (const image of item.images) {
        if (!image.isUnreadable) this.#targets.set(getWorkKey(image), { item, image });
      }
    }
    this.#reassignKeys();
    const merged = this.#loadWork(store.keys);
    // Otherwise the next merge would number the tracks differently from those of later edits.
    this.storeWork(merged.filter(({ item }) => item.isVideo).map(({ image }) => image));
  }

  get orphanCount() {
    return this.#orphans.size;
  }

  get orphanRecords() {
    return [...this.#orphans.values()].map((work) => buildRecord(work.record, work));
  }

  /** @param {ReviewImage[]} images */
  storeWork(images) {
    this.#store.writeValues(images.map((image) => [getWorkKey(image), image.exportWork()]));
  }

  markOrphansSaved() {
    this.#store.writeValues([...this.#orphans].map(([key, work]) => [key, { ...work, isSaved: true }]));
    this.#orphans.clear();
  }

  /**
   * @param {string[]} keys  Those that another tab has written.
   * @returns {boolean} Whether any is the key of an image.
   */
  reloadWork(keys) {
    const imageKeys = keys.filter((key) => this.#targets.has(key));
    this.#loadWork(imageKeys);
    return imageKeys.length > 0;
  }

  /** Moves the work of a renamed file to its new key, and collects the orphans. */
  #reassignKeys() {
    const storedKeys = new Set(this.#store.keys);
    /** @type {Map<string, string>} */
    const freeKeyByAlias = new Map();
    for (const [key, { image }] of this.#targets) {
      if (storedKeys.has(key)) continue;
      for (const alias of listAliases(key, image.entry.record)) freeKeyByAlias.set(alias, key);
    }
    /** @type {[string, unknown][]} */
    const updates = [];
    for (const key of [...storedKeys].filter((stored) => !this.#targets.has(stored))) {
      /** @type {Work | null} */
      const work = this.#store.readValue(key);
      if (!work?.boxes) continue;
      const [contentAlias, nameAlias] = listAliases(key, work.record);
      const newKey =
        freeKeyByAlias.get(contentAlias) ?? (work.hasObsoleteChecksum && freeKeyByAlias.get(nameAlias));
      if (newKey && !storedKeys.has(newKey)) {
        storedKeys.add(newKey);
        updates.push([key, undefined], [newKey, { ...work, hasObsoleteChecksum: undefined }]);
      } else if (!work.isSaved) {
        this.#orphans.set(key, work);
      }
    }
    this.#store.writeValues(updates);
  }

  /**
   * @param {string[]} keys
   * @returns {Target[]} Those whose work was based on another run.
   */
  #loadWork(keys) {
    /** @type {(Target & {work: Work})[]} */
    const outdated = [];
    for (const key of keys) {
      const target = this.#targets.get(key);
      const work = target && this.#store.readValue(key);
      if (!work) continue;
      if (work.start === target.image.runId) target.image.importWork(work);
      else outdated.push({ ...target, work });
      target.item.invalidateTracks();
    }
    for (const [item, frames] of Map.groupBy(outdated, (target) => target.item)) {
      const firstNumber = item.unusedTrackNumber;
      /** @type {Map<number, number>} */
      const offsetByTrack = new Map();
      for (const { image, work } of frames) {
        mergeWork(image, work, (track) => {
          const offset = offsetByTrack.get(track) ?? offsetByTrack.size;
          offsetByTrack.set(track, offset);
          return firstNumber === undefined ? track : firstNumber + offset;
        });
      }
      item.invalidateTracks();
    }
    return outdated;
  }
}

/**
 * Another image of the same name gets its own key. A URL contains no space.
 * @param {ReviewImage} image
 */
function getWorkKey({ entry }) {
  return `${entry.preview} ${entry.previewChecksum}`;
}

/**
 * What identifies an image without its name, and without its checksum.
 * @param {string} key
 * @param {Work["record"]} record
 */
function listAliases(key, { frame, width, height }) {
  const [url, checksum] = key.split(" ");
  return [`${checksum} ${frame}`, `${url} ${width}x${height}`];
}

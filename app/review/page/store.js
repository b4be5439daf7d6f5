// A key-value store in IndexedDB, which the tabs of one page share. Reads are served from memory.

/** In Chromium all pages on disk have one origin. */
const DATABASE_NAME = `detect ${location.pathname}`;
const TABLE_NAME = "items";

/** @typedef {[key: string, json: string | undefined][]} Updates  An undefined value deletes the key. */

export class Store {
  /** Whether the browser has refused a write. */
  hasFailed = false;
  onFailure = () => {};
  /** @type {(keys: string[]) => void} Called with the keys that another tab has written. */
  onRemoteWrite = () => {};
  /** @type {Map<string, string>} */
  #items = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #channel = new BroadcastChannel(DATABASE_NAME);

  async open() {
    try {
      const request = indexedDB.open(DATABASE_NAME);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE_NAME);
      this.#database = await waitForResult(request);
      const table = this.#database.transaction(TABLE_NAME).objectStore(TABLE_NAME);
      this.#channel.onmessage = ({ data }) => this.#receiveUpdates(data);
      const [keys, values] = await Promise.all([
        waitForResult(table.getAllKeys()),
        waitForResult(table.getAll()),
      ]);
      // An update that arrived meanwhile is newer.
      for (const [index, key] of keys.entries()) {
        if (!this.#items.has(`${key}`)) this.#items.set(`${key}`, values[index]);
      }
    } catch {
      this.#database = undefined;
      this.hasFailed = true;
    }
  }

  get keys() {
    return [...this.#items.keys()];
  }

  /**
   * @param {string} key
   * @returns {any} Null if the key is absent.
   */
  readValue(key) {
    return JSON.parse(this.#items.get(key) ?? "null");
  }

  /**
   * Writes in one transaction.
   * @param {[key: string, value: unknown][]} entries  An undefined value deletes the key.
   * @returns {Promise<boolean>} Whether it was committed.
   */
  async writeValues(entries) {
    if (entries.length === 0) return true;
    /** @type {Updates} */
    const updates = entries.map(([key, value]) => [key, JSON.stringify(value)]);
    this.#applyUpdates(updates);
    this.#channel.postMessage(updates);
    try {
      await this.#commitUpdates(updates);
      return true;
    } catch {
      this.hasFailed = true;
      this.onFailure();
      return false;
    }
  }

  /** @param {Updates} updates */
  #commitUpdates(updates) {
    if (!this.#database) throw new Error(`the database '${DATABASE_NAME}' is not open`);
    const transaction = this.#database.transaction(TABLE_NAME, "readwrite");
    const table = transaction.objectStore(TABLE_NAME);
    for (const [key, json] of updates) {
      if (json === undefined) table.delete(key);
      else table.put(json, key);
    }
    // An implicit commit would wait for the page, which a reload may end first.
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  }

  /** @param {Updates} updates */
  #receiveUpdates(updates) {
    this.#applyUpdates(updates);
    this.onRemoteWrite(updates.map(([key]) => key));
  }

  /** @param {Updates} updates */
  #applyUpdates(updates) {
    for (const [key, json] of updates) {
      if (json === undefined) this.#items.delete(key);
      else this.#items.set(key, json);
    }
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function waitForResult(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// Moves what release 1.1 kept in localStorage into the store.

const KEY_PREFIX = `detect ${location.pathname} `;

/**
 * An item that is still in localStorage replaces the store's, since only a page of 1.1 can have written it
 * after the last migration.
 * @param {import("store.js").Store} store
 */
export async function migrateLocalStorage(store) {
  const items = listItems();
  const isCommitted = await store.writeValues(
    items.map(([key, value]) => [key.slice(KEY_PREFIX.length), value?.boxes ? convertWork(value) : value]),
  );
  if (isCommitted) for (const [key] of items) localStorage.removeItem(key);
}

/** @returns {[string, any][]} */
function listItems() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    return keys.map((key) => [key, JSON.parse(localStorage[key])]);
  } catch {
    return []; // The browser's settings may deny access.
  }
}

/**
 * Its previews of video frames had another size and quality, so their checksums do not match today's.
 * @param {any} work
 */
function convertWork(work) {
  const [boxes, dropped] = [work.boxes, work.dropped].map((list) => list.map(convertBox));
  return { ...work, boxes, dropped, hasObsoleteChecksum: work.record.frame !== undefined };
}

/**
 * @param {any[]} members
 * @returns {import("box.js").Box}
 */
function convertBox([id, x, y, width, height, label, neighbors, score, rest]) {
  return {
    x,
    y,
    width,
    height,
    label,
    neighbors,
    score,
    ...rest,
    id: `${id}`,
    parent: rest.parent?.toString(),
  };
}

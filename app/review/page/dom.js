// File names and labels reach the page only as text nodes, which is all that `createElement` can insert.

/** @param {string} id */
export function getElement(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * An input, or another control that has a value.
 * @param {string} id
 */
export function getInput(id) {
  return /** @type {HTMLInputElement} */ (getElement(id));
}

/** @param {string} id */
export function getDialog(id) {
  return /** @type {HTMLDialogElement} */ (getElement(id));
}

/**
 * The focused element, if it matches `selector`.
 * @param {string} selector
 */
export function findFocused(selector) {
  const active = document.activeElement;
  return active instanceof HTMLElement && active.matches(selector) ? active : undefined;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function createElement(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * "1 box", "2 boxes".
 * @param {number} count
 * @param {string} singular
 */
export function formatCount(count, singular, plural = `${singular}s`) {
  return `${count} ${count === 1 ? singular : plural}`;
}

/**
 * The rows of a scrolled list that must exist as elements, as arguments of `slice`.
 * @param {HTMLElement} list
 * @param {number} rowHeight
 */
export function getVisibleRowRange(list, rowHeight) {
  const begin = Math.max(0, Math.floor(list.scrollTop / rowHeight) - 1);
  return [begin, begin + Math.ceil(list.clientHeight / rowHeight) + 3];
}

/**
 * Scrolls the least that shows the range from `top` to `bottom`.
 * @param {HTMLElement} list
 * @param {number} top
 * @param {number} bottom
 */
export function scrollToRange(list, top, bottom) {
  list.scrollTop = Math.min(Math.max(list.scrollTop, bottom - list.clientHeight), top);
}

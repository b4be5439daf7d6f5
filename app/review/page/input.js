// Binds commands to buttons and keys, and keeps a repeated click or key from acting on something unseen.

import { findFocused, getElement } from "dom.js";

/**
 * @typedef {object} Command
 * @property {string} [id]  That of its button.
 * @property {string[]} [keys]  Such as "h", "shift+arrowleft" or "ctrl+z". Of several commands with one key,
 *   the first that is enabled runs.
 * @property {() => unknown} run
 * @property {() => unknown} [isEnabled]
 * @property {boolean} [repeats]  Whether a held key or a double click runs it again.
 */

/**
 * @param {Command[]} commands
 * @param {import("review.js").Review} review
 * @param {import("pointer.js").Pointer} pointer
 */
export function bindCommands(commands, review, pointer) {
  const isEnabled = (/** @type {Command} */ command) => !command.isEnabled || Boolean(command.isEnabled());
  const findCommand = (/** @type {string} */ key) =>
    commands.find((command) => command.keys?.includes(key) && isEnabled(command));

  for (const command of commands) {
    if (!command.id) continue;
    const button = getElement(command.id);
    button.onclick = (event) => (isEnabled(command) ? void command.run() : event.preventDefault());
    button.toggleAttribute("data-repeats", command.repeats === true);
    // A `disabled` button would lose the focus, and the next Enter would then mark the image.
    if (command.isEnabled) review.addListener(() => (button.ariaDisabled = `${!isEnabled(command)}`));
  }

  window.onkeydown = (event) => {
    const key = getKeyName(event);
    if (event.repeat && key === "enter") return event.preventDefault();
    if (event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
    const field = findTextField();
    if (field && ["enter", "escape", "ctrl+s"].includes(key)) field.blur();
    if ((field && key !== "ctrl+s") || isHandledByControl(key)) return;
    if (key === " ") pointer.panKey ??= { hasPanned: false };
    else if (!commands.some((command) => command.keys?.includes(key))) return;
    event.preventDefault();
    const command = key === " " ? undefined : findCommand(key);
    if (!event.repeat || command?.repeats) command?.run();
  };
  window.onkeyup = (event) => {
    if (event.key !== " ") return;
    if (pointer.panKey?.hasPanned === false) findCommand(" ")?.run();
    pointer.panKey = undefined;
  };
  window.addEventListener("blur", () => (pointer.panKey = undefined));
  window.addEventListener("pointerdown", commitTextField, { capture: true });
  window.addEventListener("click", filterClick, { capture: true });
}

/**
 * The text is for the box that was selected while it was typed, so it applies before a press selects another.
 * @param {PointerEvent} event
 */
function commitTextField(event) {
  if (event.target !== findTextField()) findTextField()?.blur();
}

/** @param {MouseEvent} event */
function filterClick(event) {
  // After a click with the mouse, Enter is still for the image.
  if (event.detail > 0) findFocused("button, [type=checkbox], .list")?.blur();
  // The second click of a double click would hit the next row, or the next photo.
  const isGuarded =
    event.target instanceof Element && event.target.closest("button:not([data-repeats]), .row");
  if (event.detail > 1 && isGuarded) event.stopPropagation();
}

/**
 * A control that the user has reached with Tab keeps the keys that operate it.
 * @param {string} key
 */
function isHandledByControl(key) {
  if (findFocused("dialog *")) return false; // A closed dialog releases the focus only later.
  if (key === "arrowup" || key === "arrowdown") return Boolean(findFocused("select"));
  return (key === "enter" || key === " ") && Boolean(findFocused("button, input, select"));
}

/** @param {KeyboardEvent} event */
function getKeyName({ key, ctrlKey, metaKey, shiftKey }) {
  // Which symbols need Shift depends on the keyboard's layout.
  const hasShift = shiftKey && /^[a-z]/i.test(key);
  return `${ctrlKey || metaKey ? "ctrl+" : ""}${hasShift ? "shift+" : ""}${key.toLowerCase()}`;
}

function findTextField() {
  return findFocused("input:not([type=checkbox])");
}

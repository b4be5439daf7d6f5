import { createElement } from "dom.js";
import { computeCenter } from "geometry.js";

/** The size of the shown area, relative to the box's longer side. */
const CONTEXT_FACTOR = 1.3;

/**
 * A square cut from the preview, around `box`.
 * @param {import("image.js").ReviewImage} image
 * @param {import("box.js").Box} box
 * @param {number} size  In screen pixels, without the border.
 * @param {string} color
 */
export function createCloseUp(image, box, size, color) {
  const scale = size / (CONTEXT_FACTOR * Math.max(box.width, box.height));
  const { x, y } = computeCenter(box);
  const closeUp = createElement("div", "close-up");
  Object.assign(closeUp.style, {
    width: `${size}px`,
    height: `${size}px`,
    backgroundImage: `url("${image.entry.preview}")`,
    backgroundSize: `${image.size.width * scale}px ${image.size.height * scale}px`,
    backgroundPosition: `${size / 2 - x * scale}px ${size / 2 - y * scale}px`,
  });
  closeUp.style.setProperty("--color", color);
  return closeUp;
}

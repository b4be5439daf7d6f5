// All coordinates are in pixels of the upright image, whatever the size of its preview.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Rect */
/** @typedef {Point} Handle  On each axis: -1 is the left or top edge, 1 the opposite one, and 0 neither. */

/** The least IoU of two boxes around the same object. */
export const SAME_OBJECT_IOU = 0.5;

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function clamp(value, min, max) {
  return Math.max(min, Math.min(value, max));
}

/** @param {Size} size */
export function computeArea(size) {
  return size.width * size.height;
}

/**
 * @param {Rect} box
 * @returns {Point}
 */
export function computeCenter(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export function computeIntersectionArea(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export function computeIou(a, b) {
  const intersection = computeIntersectionArea(a, b);
  return intersection / (computeArea(a) + computeArea(b) - intersection);
}

/**
 * The whole pixels between two corners, clipped to the image. The result may be empty.
 * @param {Point} a
 * @param {Point} b
 * @param {Size} imageSize
 * @returns {Rect}
 */
export function createRect(a, b, imageSize) {
  const xs = [a.x, b.x].map((x) => clamp(Math.round(x), 0, imageSize.width));
  const ys = [a.y, b.y].map((y) => clamp(Math.round(y), 0, imageSize.height));
  return {
    x: Math.min(...xs),
    y: Math.min(...ys),
    width: Math.abs(xs[0] - xs[1]),
    height: Math.abs(ys[0] - ys[1]),
  };
}

/**
 * @param {Rect} rect
 * @param {Size} imageSize
 */
export function clipRect(rect, imageSize) {
  return createRect(rect, { x: rect.x + rect.width, y: rect.y + rect.height }, imageSize);
}

/**
 * Rounded as in core/render/padded_box.hpp, and not clipped.
 * @param {Rect} box
 * @param {number} percent
 * @returns {Rect}
 */
export function padRect({ x, y, width, height }, percent) {
  const xMargin = Math.floor((width * percent) / 100);
  const yMargin = Math.floor((height * percent) / 100);
  return { x: x - xMargin, y: y - yMargin, width: width + 2 * xMargin, height: height + 2 * yMargin };
}

/**
 * Keeps the size, and stops at the image's edges.
 * @param {Rect} box
 * @param {Point} offset
 * @param {Size} imageSize
 * @returns {Rect}
 */
export function moveRect({ x, y, width, height }, offset, imageSize) {
  return {
    x: clamp(Math.round(x + offset.x), 0, imageSize.width - width),
    y: clamp(Math.round(y + offset.y), 0, imageSize.height - height),
    width,
    height,
  };
}

/**
 * A `handle` on no edge moves the whole box.
 * @param {Rect} box
 * @param {Handle} handle
 * @param {Point} offset
 * @param {Size} imageSize
 */
export function dragRect(box, handle, offset, imageSize) {
  if (handle.x === 0 && handle.y === 0) return moveRect(box, offset, imageSize);
  const { x, y, width, height } = box;
  return createRect(
    { x: x + (handle.x < 0 ? offset.x : 0), y: y + (handle.y < 0 ? offset.y : 0) },
    { x: x + width + (handle.x > 0 ? offset.x : 0), y: y + height + (handle.y > 0 ? offset.y : 0) },
    imageSize,
  );
}

/**
 * The handle under `point`. An edge extends `outerMargin` outside the box, and `innerMargin` into it, but
 * even a tiny box keeps a center to be moved by.
 * @param {Rect} box
 * @param {Point} point
 * @param {number} outerMargin
 * @returns {Handle | undefined}
 */
export function findHandle(box, point, outerMargin, innerMargin = 0) {
  const findEdge = (/** @type {number} */ offset, /** @type {number} */ length) => {
    if (offset < -outerMargin || offset > length + outerMargin) return undefined;
    const edgeWidth = Math.min(innerMargin, length / 4);
    return offset < edgeWidth ? -1 : offset > length - edgeWidth ? 1 : 0;
  };
  const x = findEdge(point.x - box.x, box.width);
  const y = findEdge(point.y - box.y, box.height);
  return x === undefined || y === undefined ? undefined : { x, y };
}

// The preview of `--blur`. docs/pictures.md specifies the mask, which core/render/blur_region.cpp computes.

import { createElement } from "dom.js";
import { clamp, clipRect, padRect } from "geometry.js";

/**
 * @typedef {import("box.js").Box} Box
 * @typedef {import("geometry.js").Rect} Rect
 * @typedef {import("review.js").Job} Job
 * @typedef {{mask: HTMLCanvasElement, outline: string}} Ellipse  `outline` has SVG points from -1 to 1.
 */

/** This many cells along a box's longer side keep about as little detail as `--blur` does. */
const CELL_COUNTS = { gaussian: 3, mosaic: 5, solid: 1 };
const MASK_SIZE = 128;
const OUTLINE_POINT_COUNT = 96;
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @type {Map<number, Ellipse>} By the box's size in percent of the padded box. */
const ellipseCache = new Map();

/**
 * The blurred pixels, to be laid over the padded box.
 * @param {Box} box
 * @param {Job} job
 * @param {HTMLImageElement} preview
 * @param {import("geometry.js").Size} imageSize
 */
export function createBlur(box, job, preview, imageSize) {
  const padded = padRect(box, job.pad);
  const clipped = clipRect(padded, imageSize);
  const cellSize = Math.max(clipped.width, clipped.height, 1) / CELL_COUNTS[job.style];
  const [columnCount, rowCount] = [clipped.width, clipped.height].map((length) =>
    Math.max(1, Math.round(length / cellSize)),
  );
  const cells = createContext(columnCount, rowCount);
  cells.fillRect(0, 0, columnCount, rowCount);
  if (job.style !== "solid") {
    const scale = preview.naturalWidth / imageSize.width;
    const [x, y, width, height] = [clipped.x, clipped.y, clipped.width, clipped.height].map((n) => n * scale);
    cells.imageSmoothingQuality = "high";
    cells.drawImage(preview, x, y, width, height, 0, 0, columnCount, rowCount);
  }

  const blur = createContext(MASK_SIZE, MASK_SIZE);
  blur.scale(MASK_SIZE / padded.width, MASK_SIZE / padded.height);
  blur.imageSmoothingEnabled = job.style !== "mosaic";
  blur.drawImage(cells.canvas, clipped.x - padded.x, clipped.y - padded.y, clipped.width, clipped.height);
  const ellipse = findEllipse(box, job);
  blur.globalCompositeOperation = "destination-in";
  if (ellipse) blur.drawImage(ellipse.mask, 0, 0, padded.width, padded.height);
  return blur.canvas;
}

/**
 * The limit of what the blur changes, to be laid over the padded box.
 * @param {Box} box
 * @param {Job} job
 */
export function createBlurOutline(box, job) {
  const polygon = document.createElementNS(SVG_NAMESPACE, "polygon");
  polygon.setAttribute("points", findEllipse(box, job)?.outline ?? "-1,-1 1,-1 1,1 -1,1");
  const svg = document.createElementNS(SVG_NAMESPACE, "svg");
  svg.setAttribute("viewBox", "-1 -1 2 2");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.append(polygon);
  return svg;
}

/**
 * Undefined if the blur is a rectangle.
 * @param {Box} box
 * @param {Job} job
 */
function findEllipse(box, job) {
  const shape = job.shape ?? (box.label === "face" ? "ellipse" : "rectangle");
  const padded = padRect(box, job.pad);
  const corner = Math.max(box.width / padded.width, box.height / padded.height);
  if (shape === "rectangle" || corner >= 1) return undefined;
  const percent = clamp(Math.round(100 * corner), 1, 99);
  const ellipse = ellipseCache.get(percent) ?? createEllipse(percent / 100);
  ellipseCache.set(percent, ellipse);
  return ellipse;
}

/**
 * @param {number} corner  The box's size as a fraction of the padded box.
 * @returns {Ellipse}
 */
function createEllipse(corner) {
  const innerRadius = (corner + 2) / 3;
  const exponent = Math.max(2, 1 / Math.log2(innerRadius / corner));
  const computeRadius = (/** @type {number} */ x, /** @type {number} */ y) =>
    (Math.abs(x) ** exponent + Math.abs(y) ** exponent) ** (1 / exponent);

  const pixels = new ImageData(MASK_SIZE, MASK_SIZE);
  for (let row = 0; row < MASK_SIZE; ++row) {
    for (let column = 0; column < MASK_SIZE; ++column) {
      const radius = computeRadius((2 * column + 1) / MASK_SIZE - 1, (2 * row + 1) / MASK_SIZE - 1);
      const t = clamp((1 - radius) / (1 - innerRadius), 0, 1);
      pixels.data[4 * (row * MASK_SIZE + column) + 3] = 255 * t * t * (3 - 2 * t);
    }
  }
  const mask = createContext(MASK_SIZE, MASK_SIZE);
  mask.putImageData(pixels, 0, 0);

  const points = Array.from({ length: OUTLINE_POINT_COUNT }, (_, index) => {
    const angle = (2 * Math.PI * index) / OUTLINE_POINT_COUNT;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    return [x, y].map((coordinate) => (coordinate / computeRadius(x, y)).toFixed(4));
  });
  return { mask: mask.canvas, outline: points.join(" ") };
}

/**
 * @param {number} width
 * @param {number} height
 */
function createContext(width, height) {
  const canvas = Object.assign(createElement("canvas", ""), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

// The strip of all photos and videos. Only the visible tiles exist, so its cost is constant.

import { createElement, getElement, getInput, getVisibleRowRange, scrollToRange } from "dom.js";

const TILE_HEIGHT = 104;

/** @param {import("review.js").Review} review */
export function startStrip(review) {
  const strip = getElement("strip");
  const tiles = getElement("tiles");
  const order = getInput("order");
  let lastIndex = -1;

  /**
   * @param {import("item.js").Item} item
   * @param {number} index
   */
  function createTile(item, index) {
    const { entry, state, name } = item.image;
    const { file, frame } = entry.record;
    const thumbnail = createElement("div", "thumbnail");
    const url = entry.tile ?? entry.preview;
    if (url) thumbnail.style.backgroundImage = `url("${url}")`;
    const isReviewed = item.images.every((image) => image.state.reviewed);
    const count = item.isVideo ? `▶ ${item.tracks.size}` : `${state.boxes.length}`;
    const tile = createElement(
      "div",
      "tile",
      thumbnail,
      createElement("span", "badge", item.hasFailed ? "failed" : `${isReviewed ? "✓ " : ""}${count}`),
      frame === undefined ? "" : createElement("span", "frame", `frame ${frame}`),
      createElement("div", "name", file.slice(file.lastIndexOf("/") + 1)),
    );
    tile.classList.toggle("current", item === review.item);
    tile.classList.toggle("reviewed", isReviewed);
    tile.classList.toggle("failed", item.hasFailed);
    tile.style.top = `${index * TILE_HEIGHT}px`;
    tile.title = name;
    tile.onclick = () => review.showItem(item);
    return tile;
  }

  function drawTiles() {
    const [begin, end] = getVisibleRowRange(strip, TILE_HEIGHT);
    const items = review.orderedItems.slice(begin, end);
    tiles.replaceChildren(...items.map((item, offset) => createTile(item, begin + offset)));
  }

  tiles.style.height = `${review.items.length * TILE_HEIGHT}px`;
  strip.onscroll = drawTiles;
  new ResizeObserver(drawTiles).observe(strip);
  order.value = review.order;
  order.onchange = () => {
    lastIndex = -1;
    review.setOrder(order.value);
    order.blur();
  };
  review.addListener(() => {
    const index = review.itemIndex;
    // With the tiles before and after it.
    if (index !== lastIndex) scrollToRange(strip, (index - 1) * TILE_HEIGHT, (index + 2) * TILE_HEIGHT);
    lastIndex = index;
    if (!review.isPlaying) drawTiles();
  });
}

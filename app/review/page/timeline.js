// A video's timeline: a ruler, and a lane for each track. Only the visible lanes exist as elements.

import { createCloseUp } from "close_up.js";
import { createElement, formatCount, getElement, getInput, getVisibleRowRange, scrollToRange } from "dom.js";
import { isInFrame } from "tracks.js";

/** @typedef {import("tracks.js").Track} Track */

const LANE_HEIGHT = 36;
const CLOSE_UP_SIZE = 30;
const TICK_COUNT = 6;

export class Timeline {
  #review;
  #list = getElement("lane-list");
  /** @type {Track[]} */
  #tracks = [];
  /** @type {{tracks?: object, selectedTrack?: Track, frameIndex?: number}} */
  #drawn = {};

  /** @param {import("review.js").Review} review */
  constructor(review) {
    this.#review = review;
    this.#list.onscroll = () => this.#drawLanes();
    new ResizeObserver(() => this.#drawLanes()).observe(this.#list);

    const chart = getElement("chart");
    chart.onpointerdown = (event) => this.#handlePress(event);
    chart.onpointermove = (event) => {
      if (chart.hasPointerCapture(event.pointerId)) this.#seekTo(event);
    };
    const field = getInput("frame-number");
    field.onchange = () => {
      const { images, frameIndex } = review.item;
      const index = images.findLastIndex((image) => (image.entry.record.frame ?? 0) <= field.valueAsNumber);
      review.showFrame(index < 0 ? frameIndex : index);
    };
    field.onblur = () => this.#drawPlayhead();
    getInput("speed").onchange = () => getInput("speed").blur();
    review.addListener(() => this.#drawTimeline());
  }

  /** @param {1 | -1} step */
  selectNextTrack(step) {
    const { selectedTrack } = this.#review;
    const index = selectedTrack ? this.#tracks.indexOf(selectedTrack) + step : Math.min(step, 0);
    const track = this.#tracks.at(index % this.#tracks.length);
    if (track) this.showTrack(track);
  }

  /**
   * Selects a track, and goes to its close-up's frame unless it is in the current one.
   * @param {Track} track
   */
  showTrack(track) {
    const { frameIndex } = this.#review.item;
    this.#review.selectTrack(track.number);
    this.#review.showFrame(isInFrame(track, frameIndex) ? frameIndex : track.best.frameIndex);
  }

  /** @param {PointerEvent} event */
  #handlePress(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.button > 0 || !target.closest(".lane, #ruler")) return;
    const track = this.#review.item.tracks.get(
      Number(target.closest(".lane")?.getAttribute("data-track") ?? -1),
    );
    if (track && target.closest(".lane-header")) return this.showTrack(track);
    getElement("chart").setPointerCapture(event.pointerId);
    // With no track selected, a change of frame would scroll another lane under the pointer.
    if (track) this.#review.selectTrack(track.number);
    this.#seekTo(event);
  }

  /** @param {PointerEvent} event */
  #seekTo(event) {
    const { left, width } = getElement("ruler").getBoundingClientRect();
    this.#review.showFrame(Math.floor(((event.clientX - left) / width) * this.#review.item.images.length));
  }

  #drawTimeline() {
    const { item, selectedTrack } = this.#review;
    const { tracks, frameIndex } = item;
    const drawn = this.#drawn;
    this.#drawn = { tracks, selectedTrack, frameIndex };
    if (!item.isVideo) return;
    // Any edit of the video replaces its `tracks`.
    if (tracks !== drawn.tracks) {
      this.#tracks = [...tracks.values()];
      getElement("lanes").style.height = `${tracks.size * LANE_HEIGHT}px`;
      this.#drawRuler();
    }
    if (selectedTrack && selectedTrack !== drawn.selectedTrack) {
      this.#scrollToLane(this.#tracks.indexOf(selectedTrack));
    } else if (!selectedTrack && frameIndex !== drawn.frameIndex) {
      this.#scrollToLane(this.#tracks.findLastIndex((track) => track.spans[0].first <= frameIndex));
    }
    if (tracks !== drawn.tracks || selectedTrack !== drawn.selectedTrack) this.#drawLanes();
    this.#drawPlayhead();
  }

  /** @param {number} index */
  #scrollToLane(index) {
    scrollToRange(this.#list, index * LANE_HEIGHT, (index + 1) * LANE_HEIGHT);
  }

  #drawPlayhead() {
    const { item, image, isPlaying, selectedTrack } = this.#review;
    const { frameIndex, images } = item;
    getElement("playhead").style.left = `${(100 * (frameIndex + 0.5)) / images.length}%`;
    getElement("play").textContent = isPlaying ? "Pause" : "Play";
    const field = getInput("frame-number");
    if (field !== document.activeElement) field.value = `${image.entry.record.frame}`;
    getElement("time").textContent = formatTime(item.getTime(frameIndex));
    getElement("track-caption").textContent = selectedTrack
      ? `Track ${selectedTrack.number}`
      : "Select a track";
  }

  #drawRuler() {
    const { item } = this.#review;
    const { images } = item;
    const marks = [];
    for (let first = 0, last = 0; first < images.length; first = ++last) {
      const getKind = (/** @type {number} */ index) =>
        images[index].error ? "failed" : images[index].state.reviewed ? "reviewed" : "pending";
      while (last + 1 < images.length && getKind(last + 1) === getKind(first)) ++last;
      marks.push(this.#createSpan({ kind: getKind(first), first, last }));
    }
    const ticks = Array.from({ length: TICK_COUNT }, (_, index) => {
      const frameIndex = Math.floor((index * images.length) / TICK_COUNT);
      const tick = createElement("span", "tick", formatTime(item.getTime(frameIndex)));
      tick.style.left = `${(100 * frameIndex) / images.length}%`;
      return tick;
    });
    getElement("ruler").replaceChildren(...marks, ...ticks);
    getElement("track-count").textContent = formatCount(this.#tracks.length, "track");
    const hasUntrackedBoxes = images.some((image) =>
      image.state.boxes.some((box) => box.track === undefined),
    );
    getElement("untracked").hidden = !hasUntrackedBoxes;
  }

  #drawLanes() {
    if (!this.#review.item.isVideo) return;
    const [begin, end] = getVisibleRowRange(this.#list, LANE_HEIGHT);
    const lanes = this.#tracks
      .slice(begin, end)
      .map((track, offset) => this.#createLane(track, begin + offset));
    getElement("lanes").replaceChildren(...lanes);
  }

  /**
   * @param {Track} track
   * @param {number} index
   */
  #createLane(track, index) {
    const review = this.#review;
    const { frameIndex, box } = track.best;
    const color = review.getLabelColor(box.label);
    const header = createElement(
      "div",
      "lane-header",
      createCloseUp(review.item.images[frameIndex], box, CLOSE_UP_SIZE, color),
      createElement("b", "", `${track.number}`),
      createElement("span", "", box.label),
    );
    const spans = createElement("div", "spans", ...track.spans.map((span) => this.#createSpan(span)));
    const lane = createElement("div", "lane", header, spans);
    lane.classList.toggle("selected", track === review.selectedTrack);
    lane.dataset.track = `${track.number}`;
    lane.style.top = `${index * LANE_HEIGHT}px`;
    lane.style.setProperty("--color", color);
    return lane;
  }

  /** @param {{kind: string, first: number, last: number}} span */
  #createSpan({ kind, first, last }) {
    const frameCount = this.#review.item.images.length;
    const element = createElement("div", `span ${kind}`);
    element.style.left = `${(100 * first) / frameCount}%`;
    element.style.width = `${(100 * (last + 1 - first)) / frameCount}%`;
    return element;
  }
}

/**
 * "1:05.20".
 * @param {number} seconds
 */
function formatTime(seconds) {
  const hundredths = Math.round(100 * seconds);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

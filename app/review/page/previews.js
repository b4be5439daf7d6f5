// Loads the preview of the current image, and of those that are likely to be next.

/** @typedef {import("image.js").ReviewImage} ReviewImage */
/** @typedef {{element: HTMLImageElement, status: "loading" | "loaded" | "missing"}} Preview */

const PREFETCHED_FRAME_COUNT = 6;

export class Previews {
  /** @type {Map<ReviewImage, Preview>} */
  #cache = new Map();
  #review;

  /** @param {import("review.js").Review} review */
  constructor(review) {
    this.#review = review;
    review.addListener(() => this.#prefetch());
  }

  /** Whether the current image's is. */
  get isLoaded() {
    return this.getPreview(this.#review.image).status === "loaded";
  }

  /** @param {ReviewImage} image */
  getPreview(image) {
    const preview = this.#cache.get(image) ?? this.#loadPreview(image);
    this.#cache.set(image, preview);
    return preview;
  }

  #prefetch() {
    const { item, image, orderedItems, itemIndex } = this.#review;
    const { images, frameIndex } = item;
    const frames = images.slice(Math.max(0, frameIndex - 1), frameIndex + 1 + PREFETCHED_FRAME_COUNT);
    const required = [image, ...frames, orderedItems[itemIndex + 1]?.image ?? image];
    this.#cache = new Map(required.map((next) => [next, this.getPreview(next)]));
  }

  /** @param {ReviewImage} image */
  #loadPreview(image) {
    const url = image.entry.preview;
    /** @type {Preview} */
    const preview = { element: Object.assign(new Image(), { alt: "" }), status: url ? "loading" : "missing" };
    preview.element.onload = preview.element.onerror = () => {
      preview.status = preview.element.naturalWidth > 0 ? "loaded" : "missing";
      if (image === this.#review.image) this.#review.notifyListeners();
    };
    if (url) preview.element.src = url;
    return preview;
  }
}

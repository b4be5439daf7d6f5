// The texts of the header, the footer and the side panel that describe the current state.

import { formatCount, getElement, getInput } from "dom.js";

/** @param {import("review.js").Review} review */
export function drawStatus(review) {
  const { item, image, items, itemIndex, archive } = review;
  getElement("name").textContent = getElement("name").title = image.name;
  getElement("position").textContent = `${itemIndex + 1} of ${items.length}`;
  getElement("orphans").hidden = archive.orphanCount === 0;
  getElement("orphan-count").textContent = formatCount(archive.orphanCount, "image");

  const failure = `Failed: ${image.error}.\nIt gets no copy until you mark it as reviewed.`;
  const warnings = image.error && !image.isUnreadable ? [failure] : (image.entry.record.warnings ?? []);
  getElement("warnings").textContent = [image.note, ...warnings].filter(Boolean).join("\n");

  const noun = image.entry.record.frame === undefined ? "photo" : "frame";
  const markableCount = item.markableImages.length;
  getInput("reviewed").checked = image.state.reviewed;
  getElement("reviewed-caption").textContent = `Reviewed ${noun}`;
  getElement("approve-caption").textContent =
    markableCount > 1 ? `Mark ${markableCount} seen` : "Reviewed, next";
  getElement("reset").textContent = item.isVideo ? "Reset all" : "Reset";
  getElement("reset").title = `Return the ${item.isVideo ? "whole video" : noun} to the boxes of this run`;
  drawFooter(review);
}

/** @param {import("review.js").Review} review */
function drawFooter({ summary, store }) {
  const { reviewedCount, pendingCount, failedCount, isSaved } = summary;
  const totalCount = reviewedCount + pendingCount;
  Object.assign(getElement("progress"), { max: totalCount, value: reviewedCount });
  const fraction =
    pendingCount === 0 && totalCount > 0 ? `All ${totalCount}` : `${reviewedCount} of ${totalCount}`;
  getElement("progress-text").textContent =
    `${fraction} reviewed${failedCount > 0 ? `, ${failedCount} failed` : ""}`;

  const remedy = isSaved ? "Once you leave, go on from the saved file." : "Save before you leave.";
  const status = isSaved ? "" : "Unsaved changes";
  getElement("saved").textContent = store.hasFailed
    ? `This browser cannot keep your work. ${remedy}`
    : status;
  getElement("saved").classList.toggle("storage-failed", store.hasFailed);
  getElement("save").classList.toggle("primary", !isSaved);
}

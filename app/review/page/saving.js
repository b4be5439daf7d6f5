// Save: the download, and the commands to run next.

import { computeChecksum } from "checksum.js";
import { createElement, formatCount, getDialog, getElement } from "dom.js";

/** @typedef {import("review.js").Review} Review */

const FILE_NAME = "corrected.jsonl";

/** @param {Review} review */
export function saveRecords(review) {
  const lines = downloadRecords(
    FILE_NAME,
    review.images.map((image) => image.record),
  );
  review.markSaved();

  getElement("caveats").textContent = listCaveats(review).join("\n");
  getElement("commands").replaceChildren(
    ...listNextSteps(review, lines).flatMap(([text, command]) => [
      createElement("p", "", text),
      createCommandBox(command),
    ]),
  );
  getDialog("next-steps").showModal();
}

/**
 * In corrected.jsonl they would be boxes for a file that is gone, or for another image.
 * @param {Review} review
 */
export function saveOrphans(review) {
  downloadRecords("earlier.jsonl", review.archive.orphanRecords);
  review.archive.markOrphansSaved();
  review.notifyListeners();
}

/**
 * Returns the lines of the file.
 * @param {string} fileName
 * @param {unknown[]} records
 */
function downloadRecords(fileName, records) {
  const encoder = new TextEncoder();
  const lines = records.map((record) => encoder.encode(`${JSON.stringify(record)}\n`));
  const link = createElement("a", "");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  return lines;
}

/** @param {Review} review */
function listCaveats({ items, summary }) {
  const [photoCount, frameCount] = [false, true].map(
    (isVideo) =>
      items
        .flatMap((item) => (item.isVideo === isVideo ? item.images : []))
        .filter((image) => image.needsReview).length,
  );
  const pending = [
    photoCount > 0 && formatCount(photoCount, "photo"),
    frameCount > 0 && formatCount(frameCount, "video frame"),
  ].filter(Boolean);
  const trainingEffect = summary.reviewedCount > 0 ? " Training leaves them out." : " So does training.";
  const training = photoCount > 0 ? trainingEffect : "";
  const failedCount = items.filter((item) => item.hasFailed).length;
  const deletedCounts = items
    .map((item) => item.images.reduce((sum, image) => sum + image.deletedBoxes.length, 0))
    .filter((count) => count > 0);
  const deletedCount = deletedCounts.reduce((sum, count) => sum + count, 0);
  return [
    deletedCount > 0 &&
      `Deleted, and so not hidden: ${formatCount(deletedCount, "box", "boxes")} in ` +
        `${formatCount(deletedCounts.length, "file")}.`,
    pending.length > 0 &&
      `Not reviewed: ${pending.join(" and ")}, whose boxes --blur takes as they are.${training}`,
    failedCount > 0 && `Failed: ${formatCount(failedCount, "file")}, for which there will be no copy.`,
  ].filter(Boolean);
}

/**
 * @param {Review} review
 * @param {Uint8Array[]} lines  Those of the download.
 */
function listNextSteps({ job, items, summary, activeLabel }, lines) {
  const changeDirectory = joinShellWords("cd", job.directory);
  // A browser numbers a second download. The file of an earlier Save would lack the later corrections.
  const newestDownload = '"$(ls -t ~/Downloads/corrected*.jsonl | head -n 1)"';
  const checksum = `${computeChecksum(lines)} ${lines.reduce((sum, line) => sum + line.length, 0)}`;
  const message = `${FILE_NAME} is not from the last Save`;
  const check = `{ test "$(cksum < ${FILE_NAME})" = '${checksum}' || ! echo '${message}' >&2; }`;
  const buildCommand = (/** @type {string[]} */ ...words) =>
    `${changeDirectory} &&\n${check} &&\n${joinShellWords("detect", ...words)}`;

  const videoCount = items.filter((item) => item.isVideo).length;
  const hasPhotos = items.some((item) => !item.isVideo && !item.image.isUnreadable);
  const subjects = [hasPhotos && "photos", videoCount > 0 && (videoCount > 1 ? "videos" : "video")];
  const trainedLabel = summary.labels.includes(activeLabel) ? activeLabel : summary.labels[0];
  const classOption = summary.labels.length > 1 ? [`--class=${trainedLabel}`] : [];
  const steps = [
    [
      `Move the download to where detect ran, as ${FILE_NAME}. If your browser saves to ~/Downloads:`,
      `${changeDirectory} &&\nmv --backup=numbered ${newestDownload} ${FILE_NAME}`,
    ],
    [
      `Then blur the ${subjects.filter(Boolean).join(" and the ")}. This stops without the new file:`,
      buildCommand("--boxes-from", FILE_NAME, ...job.blurOptions),
    ],
  ];
  const trainCommand = buildCommand("train", "--annotations", FILE_NAME, ...classOption, "-o", "model.xml");
  const trainText = `Or train a detector${classOption.length > 0 ? ", of the one label after --class" : ""}:`;
  return hasPhotos ? [...steps, [trainText, trainCommand]] : steps;
}

/** @param {string[]} words */
function joinShellWords(...words) {
  return words
    .map((word) => (/^[\w%./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}

/** @param {string} command */
function createCommandBox(command) {
  const button = createElement("button", "", "Copy");
  button.onclick = () => navigator.clipboard.writeText(command).then(() => (button.textContent = "Copied"));
  return createElement("div", "command", createElement("code", "", command), button);
}

// Creates the components of the page. Their listeners run in this order.

import { startBoxEditor } from "box_editor.js";
import { createBoxList, createSuggestionList } from "box_list.js";
import { listCommands } from "commands.js";
import { getElement } from "dom.js";
import { Editor } from "editor.js";
import { bindCommands } from "input.js";
import { migrateLocalStorage } from "migration.js";
import { Player } from "player.js";
import { Pointer } from "pointer.js";
import { Previews } from "previews.js";
import { Review } from "review.js";
import { Stage } from "stage.js";
import { drawStatus } from "status.js";
import { Store } from "store.js";
import { startStrip } from "strip.js";
import { Timeline } from "timeline.js";

const store = new Store();
await store.open();
await migrateLocalStorage(store);

const review = new Review(JSON.parse(getElement("job").textContent ?? ""), store);
const editor = new Editor(review);
// The stage's size depends on this.
review.addListener(() => (getElement("timeline").hidden = !review.item.isVideo));
const previews = new Previews(review);
const stage = new Stage(review, editor, previews);
const pointer = new Pointer(review, editor, stage);
review.addListener(() => drawStatus(review));
startStrip(review);
startBoxEditor(review, editor);
const commands = listCommands({
  review,
  editor,
  previews,
  viewport: stage.viewport,
  pointer,
  player: new Player(review, previews),
  boxList: createBoxList(review, editor),
  suggestionList: createSuggestionList(review, editor, stage),
  timeline: new Timeline(review),
});
bindCommands(commands, review, pointer);

window.addEventListener("beforeunload", (event) => review.summary.isSaved || event.preventDefault());
document.body.ariaBusy = "false";

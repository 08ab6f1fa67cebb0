// An edit shows at once from a draft, and leaves the draft when the book holds it.

import { batch } from "@preact/signals";
import { changeBook } from "../../state/actions/book.js";
import { setProblem } from "../../state/actions/feedback.js";
import { hasClass } from "../../state/store.js";
import { hasSaveFailed, latestGrid, pendingEdits, savesUnderWay } from "./state.js";

/** @import { Change, Edit } from "../../backend/types/marking.js" */

const SAVING = {}; // the owner of the problem of a save that failed

/**
 * The edits that wait behind the save that is under way. More may join them until it ends.
 * @type {Edit[] | null}
 */
let queued = null;

/**
 * Edits that are given together are saved, and undone, together.
 * @param {number} handout
 * @param {(Change & {sheet: string})[]} changes
 */
export function saveEdits(handout, changes) {
  const edits = changes.map((change) => ({ ...change, handout, id: String(Math.random()) }));
  pendingEdits.set([...pendingEdits.get(), ...edits]);
  if (savesUnderWay.peek() === 0) savePendingEdits();
  else if (queued) queued.push(...edits);
  // It takes its place among the book's changes now, so that Undo and downloads come after it.
  else send((queued = edits));
}

/** Save what a reload or a failure has left. Python applies an edit only to its own sheet. */
export function savePendingEdits() {
  const edits = pendingEdits.get();
  if (edits.length && savesUnderWay.peek() === 0 && hasClass.peek()) send([...edits]);
}

export function discardPendingEdits() {
  batch(() => {
    pendingEdits.set([]);
    noteFailure(null);
  });
}

/** @param {Edit[]} edits */
async function send(edits) {
  savesUnderWay.value += 1;
  const body = { handout: latestGrid.peek()?.handout ?? edits[0].handout, edits };
  try {
    const { grid } = await changeBook("marking/edit", body, { isOneOfMany: true });
    batch(() => {
      if (grid?.handout === latestGrid.peek()?.handout) latestGrid.value = grid;
      forgetSaved(edits);
      noteFailure(null);
      endSave();
    });
    savePendingEdits();
  } catch (error) {
    batch(() => {
      noteFailure(error);
      endSave();
    });
  }
}

function endSave() {
  queued = null;
  savesUnderWay.value -= 1;
}

/**
 * Edits stay while an older one is unsaved, so that they are all made again in their order.
 * @param {Edit[]} edits
 */
function forgetSaved(edits) {
  const saved = new Set(edits.map((edit) => edit.id));
  const pending = pendingEdits.get();
  const firstUnsaved = pending.findIndex((edit) => !saved.has(edit.id));
  pendingEdits.set(firstUnsaved < 0 ? [] : pending.slice(firstUnsaved));
}

/** @param {unknown} error or null */
function noteFailure(error) {
  hasSaveFailed.value = error !== null;
  setProblem(SAVING, error);
}

// What the teacher does to a handout and to its sheets.

import { batch } from "@preact/signals";
import { t } from "../../app/words.js";
import { today } from "../../backend/calls.js";
import { changeBook, query, refreshSummary } from "../../state/actions/book.js";
import { attempt, confirm } from "../../state/actions/feedback.js";
import { openedHandout } from "../../state/actions/opening.js";
import { saveEdits } from "./saving.js";
import {
  chosenItem,
  chosenSheet,
  dayOfWork,
  latestGrid,
  scannedPictures,
  workingOn,
} from "./state.js";

/** @import { HandoutSummary, PupilSummary } from "../../backend/types/book.js" */
/** @import { Change, FoundCode, Grid, Mark, Row } from "../../backend/types/marking.js" */

/**
 * The one that she asked for, or that she has not finished, or else the latest that waits.
 * @param {HandoutSummary[]} handouts the latest first
 */
export function handoutToShow(handouts) {
  const last = workingOn.get();
  const waiting = handouts.filter((handout) => handout.waits);
  const mayResume = last?.day === today() ? handouts : waiting;
  return (
    handouts.find((handout) => handout.id === openedHandout.get()) ??
    mayResume.find((handout) => handout.id === last?.handout) ??
    waiting.find((handout) => handout.day <= today()) ??
    waiting.at(-1) ??
    handouts[0]
  );
}

/** @param {number} handout */
export function chooseHandout(handout) {
  batch(() => {
    workingOn.set({ handout, day: today() });
    if (openedHandout.get() !== null) openedHandout.set(null);
  });
}

/** @param {Grid | null} grid */
export function showGrid(grid) {
  latestGrid.value = grid;
}

/**
 * @param {string} sheet
 * @param {number | null} [item]
 */
export function chooseSheet(sheet, item = null) {
  // A tap on a button leaves the focus in a box on iOS, and so its text would never be reported.
  const focused = document.activeElement;
  if (sheet !== chosenSheet.get() && focused instanceof HTMLInputElement) focused.blur();
  batch(() => {
    if (sheet !== chosenSheet.get()) chosenSheet.set(sheet);
    chosenItem.value = item;
  });
}

/**
 * Editing also keeps the handout open, which would otherwise give way once it is all marked.
 * @param {number} handout
 * @param {Row[]} rows
 * @param {Change[]} changes to each of them
 */
function edit(handout, rows, ...changes) {
  batch(() => {
    chooseHandout(handout);
    const edits = rows.flatMap((row) => changes.map((change) => ({ ...change, sheet: row.id })));
    saveEdits(handout, edits);
  });
}

/**
 * @param {number} handout
 * @param {Row} row
 * @param {number} item
 * @param {Mark} mark
 */
export function setMark(handout, row, item, mark) {
  if (row.cells[item]?.mark !== mark) edit(handout, [row], { kind: "mark", item, value: mark });
}

/**
 * @param {number} handout
 * @param {Row} row
 * @param {number} item
 * @param {string} text what the pupil wrote. Rubbing it out leaves the mark as it is.
 */
export function setWritten(handout, row, item, text) {
  const value = text.trim();
  const mark = row.cells[item]?.mark;
  if (value) edit(handout, [row], { kind: "written", item, value });
  else if (mark && mark !== "doubt") edit(handout, [row], { kind: "mark", item, value: mark });
}

/**
 * Whatever has no mark on these sheets is right. A mark that was given elsewhere meanwhile stays.
 * @param {number} handout
 * @param {Row[]} rows
 */
export function markRestRight(handout, rows) {
  edit(handout, rows, { kind: "rest_right" });
}

/**
 * It names them first, since one of them may have been away.
 * @param {number} handout
 * @param {Row[]} rows that are not marked
 */
export async function markOthersRight(handout, rows) {
  const names = rows.map((row) => row.name).join(", ");
  const question = t("app_marking.others_right_question", { names });
  if (await confirm(question, t("app_marking.no_mistakes"))) markRestRight(handout, rows);
}

/** @param {Row} row */
export const isAllRight = (row) =>
  row.cells.length > 0 && row.cells.every((cell) => cell.mark === "right");

/**
 * @param {number} handout
 * @param {Row} row
 * @param {"rest_right" | "absent" | "unmark"} kind what becomes of the whole sheet
 */
export async function setSheet(handout, row, kind) {
  if (kind === "rest_right" && isAllRight(row)) return;
  if (row.cells.some((cell) => cell.mark !== "right")) {
    const question = t("app_marking.replace_question", { name: row.name });
    if (!(await confirm(question, t("app_marking.replace")))) return;
  }
  if (row.cells.length) forgetPictures(row);
  if (row.state === "out" || kind === "unmark") edit(handout, [row], { kind });
  else edit(handout, [row], { kind: "unmark" }, { kind });
}

/** @param {Row[]} rows */
function forgetPictures(...rows) {
  const pictures = { ...scannedPictures.peek() };
  for (const row of rows) delete pictures[row.id];
  scannedPictures.value = pictures;
}

/**
 * @param {number} handout
 * @param {Row} row
 * @param {PupilSummary} pupil who really wrote it
 * @param {Row[]} rows
 */
export async function moveMarks(handout, row, pupil, rows) {
  const theirs = rows.filter((other) => other.pupil === pupil.id);
  if (!theirs.some((other) => other.code === row.code)) {
    const question = t("app_marking.other_sheet_question", { old: row.name, new: pupil.name });
    if (!(await confirm(question, t("app_marking.move")))) return;
  }
  await attempt(async () => {
    await changeBook("marking/move", { handout, sheet: row.id, pupil: pupil.id });
    forgetPictures(row, ...theirs);
  });
}

/** @param {HandoutSummary} handout */
export async function unmarkHandout({ id, title }) {
  const question = t("app_marking.unmark_all_question", { title });
  if (!(await confirm(question, t("app_marking.unmark_all")))) return;
  scannedPictures.value = {};
  chooseHandout(id);
  await attempt(() => changeBook("marking/unmark", { handout: id }));
}

/** @param {HandoutSummary} handout */
export async function withdrawHandout({ id, title }) {
  const question = t("app_marking.withdraw_question", { title });
  if (!(await confirm(question, t("app_marking.withdraw")))) return;
  await attempt(() => changeBook("book/withdraw", { handout: id }));
}

/** @param {FoundCode} found */
function openFound({ handout, sheet }) {
  if (handout !== null) chooseHandout(handout);
  if (sheet !== null) chooseSheet(sheet);
}

/**
 * Open the handout that has a code, if there is one.
 * @param {string} code
 */
export const findCode = (code) =>
  attempt(async () => {
    const found = await query("marking/find_code", { code, usesBook: true });
    openFound(found);
    return found;
  });

/**
 * @param {string} code
 * @param {number[]} pupils who had this sheet
 */
export const handOut = (code, pupils) =>
  attempt(async () => {
    const found = await changeBook("marking/hand_out", { code, pupils, date: dayOfWork.peek() });
    await refreshSummary();
    openFound(found);
    return found;
  });

/** @param {string} text */
export function setDayOfWork(text) {
  dayOfWork.value = text;
}

// Dropped files, and the sheets among them that are in no book.

import { batch } from "@preact/signals";
import { t } from "../../app/words.js";
import { mayBeScan } from "../../backend/scans.js";
import { typedCodes } from "../../components/scans.js";
import { changeBook, query, refreshSummary } from "../../state/actions/book.js";
import { download } from "../../state/actions/deliver.js";
import { asRefusal, attempt, confirm, watched } from "../../state/actions/feedback.js";
import { store } from "../../state/store.js";
import { chooseHandout } from "./actions.js";
import { printOptions } from "./file_actions.js";
import { dayOfWork, lastPile, looseSheets, scannedPictures } from "./state.js";

/** @import { Watch } from "../../backend/transport.js" */
/** @import { Upload } from "../../backend/types/files.js" */
/** @import { LooseSheet, Mark, Pile } from "../../backend/types/marking.js" */

const LARGEST_CALL = 40 * 2 ** 20; // characters of files, which a phone's Python still holds
/** The cells of an entry table that stand for marks. */
export const CELLS = { right: "", wrong: "x", blank: "-", doubt: "?" };

/**
 * The sheets that have got a name, by the book's revision before that. Undo brings them back.
 * @type {Map<string, LooseSheet>}
 */
const namedSheets = new Map();

const pileOptions = () => ({ ...printOptions(), code: typedCodes(), date: dayOfWork.peek() });

/** @param {Upload[]} files */
function inCalls(files) {
  /** @type {Upload[][]} */
  const calls = [];
  let size = Infinity;
  for (const file of files) {
    if (size + file.data.length > LARGEST_CALL) {
      calls.push([]);
      size = 0;
    }
    calls[calls.length - 1].push(file);
    size += file.data.length;
  }
  return calls;
}

/**
 * Files that cannot be marked stop no others.
 * @param {Upload[]} files
 * @param {(files: Upload[], watch: Watch) => Promise<{handouts: number[], remarks: string[]}>} mark
 */
async function markInCalls(files, mark) {
  let pile = { handouts: /** @type {number[]} */ ([]), remarks: /** @type {string[]} */ ([]) };
  await watched(async (watch) => {
    for (const some of inCalls(files)) {
      if (watch.signal?.aborted) return;
      const { handouts, remarks } = await mark(some, watch).catch((error) => ({
        handouts: [],
        remarks: [asRefusal(error).message],
      }));
      pile = { handouts: [...pile.handouts, ...handouts], remarks: [...pile.remarks, ...remarks] };
      lastPile.set(pile);
    }
  });
  return pile;
}

/** @param {Upload[]} files */
export async function markIntoBook(files) {
  const { handouts } = await markInCalls(files, async (some, watch) => {
    const body = { files: some, options: pileOptions(), scans: some.some(mayBeScan) };
    const pile = await changeBook("marking/pile", { ...body, usesBook: true }, { watch });
    keepWhatTheBookDoesNot(pile);
    return pile;
  });
  await openMarked(handouts);
}

/** @param {Pile} pile */
function keepWhatTheBookDoesNot({ loose, pictures }) {
  const known = new Set(looseSheets.get().map((sheet) => sheet.id));
  if (loose.length) {
    looseSheets.set([...looseSheets.get(), ...loose.filter((sheet) => !known.has(sheet.id))]);
  }
  const all = { ...scannedPictures.peek() };
  for (const [sheet, added] of Object.entries(pictures)) {
    all[sheet] = added.map((png, item) => png || all[sheet]?.[item] || "");
  }
  scannedPictures.value = all;
}

/** @param {number[]} handouts */
async function openMarked(handouts) {
  await refreshSummary();
  const ours = store.summary.peek()?.handouts.find((handout) => handouts.includes(handout.id));
  if (ours) chooseHandout(ours.id);
}

/**
 * @param {LooseSheet} sheet
 * @param {number} pupil
 */
export const nameSheet = (sheet, pupil) =>
  attempt(async () => {
    const before = store.revision.peek();
    const options = { ...printOptions(), date: dayOfWork.peek() };
    const pile = await changeBook("marking/name_sheet", { sheet, pupil, options });
    if (store.revision.peek() !== before) namedSheets.set(before, sheet);
    removeLoose(sheet);
    keepWhatTheBookDoesNot(pile);
    await openMarked(pile.handouts);
  });

/** @param {string} revision of the book now */
export function restoreUndoneSheet(revision) {
  const sheet = namedSheets.get(revision);
  if (sheet && namedSheets.delete(revision)) looseSheets.set([sheet, ...looseSheets.get()]);
}

/** @param {LooseSheet} sheet */
function removeLoose(sheet) {
  looseSheets.set(looseSheets.get().filter((other) => other.id !== sheet.id));
}

/** @param {LooseSheet} sheet */
export async function discardSheet(sheet) {
  const question = t("app_marking.discard_sheet_question");
  if (await confirm(question, t("app_marking.discard_sheet"))) removeLoose(sheet);
}

export function dismissPile() {
  lastPile.set(null);
}

/** @param {Upload[]} files */
export const markWithoutClass = (files) =>
  markInCalls(files, async (some, watch) => {
    const body = { loose: looseSheets.get(), files: some, scans: some.some(mayBeScan) };
    const report = await query("marking/loose", { ...body, options: pileOptions() }, watch);
    looseSheets.set(report.sheets);
    return { handouts: [], remarks: report.remarks };
  });

/**
 * @param {LooseSheet} sheet
 * @param {number} item
 * @param {Mark} mark
 */
export function settleLoose(sheet, item, mark) {
  const cells = sheet.cells.map((cell, index) => (index === item ? CELLS[mark] : cell));
  looseSheets.set(
    looseSheets.get().map((other) => (other === sheet ? { ...sheet, cells } : other)),
  );
}

/** @param {".pdf" | ".xlsx"} ending */
export function downloadLoose(ending) {
  const job = { job: "mark", options: printOptions(), ending, loose: looseSheets.get() };
  return download(job);
}

export async function clearLoose() {
  if (!(await confirm(t("app.marks_lost"), t("app.clear")))) return;
  batch(() => {
    looseSheets.set([]);
    dismissPile();
  });
}

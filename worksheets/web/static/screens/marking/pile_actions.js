// Dropped files, and the sheets among them that are in no book.

import { batch } from "@preact/signals";
import { t } from "../../app/words.js";
import { mayBeScan, readable } from "../../backend/scans.js";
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
/** @import { LooseSheet, Pile } from "../../backend/types/marking.js" */
/** @import { ChangeOptions } from "../../state/actions/book.js" */

const LARGEST_CALL = 40 * 2 ** 20; // characters of files, which a phone's Python still holds

/**
 * The sheets that have got a name, by the book's revision before that. Undo brings them back.
 * @type {Map<string, LooseSheet>}
 */
const namedSheets = new Map();

const pileOptions = () => ({ ...printOptions(), code: typedCodes(), date: dayOfWork.peek() });

/**
 * @param {Upload[]} files
 * @param {(error: unknown) => void} report a file that cannot be opened
 */
async function* inCalls(files, report) {
  /** @type {Upload[]} */
  let some = [];
  for (const file of files) {
    try {
      for await (const part of readable(file)) {
        const size = some.reduce((sum, { data }) => sum + data.length, part.data.length);
        if (some.length && size > LARGEST_CALL) {
          yield some;
          some = [];
        }
        some.push(part);
      }
    } catch (error) {
      report(error);
    }
  }
  if (some.length) yield some;
}

/**
 * Files that cannot be marked stop no others.
 * @param {Upload[]} files
 * @param {(files: Upload[], watch: Watch) => Promise<{handouts: number[], remarks: string[]}>} mark
 */
async function markInCalls(files, mark) {
  let pile = { handouts: /** @type {number[]} */ ([]), remarks: /** @type {string[]} */ ([]) };
  /** @param {typeof pile} more */
  function add({ handouts, remarks }) {
    pile = { handouts: [...pile.handouts, ...handouts], remarks: [...pile.remarks, ...remarks] };
    lastPile.set(pile);
  }
  /** @param {unknown} error */
  const report = (error) => add({ handouts: [], remarks: [asRefusal(error).message] });
  await watched(async (watch) => {
    for await (const some of inCalls(files, report)) {
      if (watch.signal?.aborted) return;
      await mark(some, watch).then(add, report);
    }
  });
  return pile;
}

/** @param {Upload[]} files */
export async function markIntoBook(files) {
  const { handouts } = await markInCalls(files, async (some, watch) => {
    const pile = await recordPile(some, { watch });
    keepWhatTheBookDoesNot(pile);
    return pile;
  });
  await openMarked(handouts);
}

/**
 * @param {Upload[]} files
 * @param {ChangeOptions} how
 */
export function recordPile(files, how) {
  const body = { files, options: pileOptions(), scans: files.some(mayBeScan), usesBook: true };
  return changeBook("marking/pile", body, how);
}

/**
 * @param {Upload[]} files
 * @param {LooseSheet[]} loose the sheets that they join
 * @param {Watch} [watch]
 */
export function reportLoose(files, loose, watch) {
  const body = { loose, files, options: pileOptions(), scans: files.some(mayBeScan) };
  return query("marking/loose", body, watch);
}

/** @param {Pile} pile */
export function keepWhatTheBookDoesNot({ loose, pictures }) {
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
  const ours = findHandout(handouts);
  if (ours) chooseHandout(ours.id);
}

/** @param {number[]} ids */
export const findHandout = (ids) =>
  store.summary.peek()?.handouts.find(({ id }) => ids.includes(id));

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
    const report = await reportLoose(some, looseSheets.get(), watch);
    looseSheets.set(report.sheets);
    return { handouts: [], remarks: report.remarks };
  });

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

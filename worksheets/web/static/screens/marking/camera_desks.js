// What Marking does with the pages that the camera takes.

import { query, refreshSummary } from "../../state/actions/book.js";
import { chooseHandout } from "./actions.js";
import { isUnseen } from "./pending.js";
import { findHandout, keepWhatTheBookDoesNot, recordPile, reportLoose } from "./pile_actions.js";
import { latestGrid, looseSheets } from "./state.js";

/** @import { LooseSheet } from "../../backend/types/marking.js" */
/** @import { Desk } from "../../components/camera/actions.js" */

/** @type {Desk} */
export const INTO_THE_BOOK = {
  name: "mark",
  async read(file) {
    const pile = await recordPile([file], { isOneOfMany: true });
    keepWhatTheBookDoesNot({ ...pile, loose: [] });
    const isRepeat = await addLooseSheets(pile.loose);
    await showHandout(pile.handouts);
    return { problems: pile.remarks, isRepeat };
  },
  missing() {
    const grid = latestGrid.value;
    if (!grid) return null;
    const lackPage = grid.rows.filter((row) => row.cells.some(isUnseen)).map((row) => row.name);
    return [...lackPage, ...grid.missing];
  },
};

/** @type {Desk} */
export const WITHOUT_A_CLASS = {
  name: "mark",
  async read(file) {
    const { sheets, remarks } = await reportLoose([file], []);
    return { problems: remarks, isRepeat: await addLooseSheets(sheets) };
  },
  missing: () => null,
};

/**
 * The summary can wait for the last page, unless it lacks their handout.
 * @param {number[]} handouts
 */
async function showHandout(handouts) {
  if (handouts.length && !findHandout(handouts)) await refreshSummary();
  const handout = findHandout(handouts);
  if (handout) chooseHandout(handout.id);
}

/**
 * Add sheets that are in no book, and return whether all of them were there already.
 * @param {LooseSheet[]} sheets
 */
async function addLooseSheets(sheets) {
  let repeats = 0;
  for (const sheet of sheets) {
    const loose = looseSheets.get();
    const { twin, isBetter } = await query("camera/twin_sheet", { sheet, loose, scans: true });
    if (twin !== null) repeats++;
    if (!isBetter) continue;
    const replaced = [sheet.id, twin === null ? "" : loose[twin].id];
    looseSheets.set([...looseSheets.get().filter(({ id }) => !replaced.includes(id)), sheet]);
  }
  return repeats > 0 && repeats === sheets.length;
}

// What Python says of a handout. A save brings the grid back with it, so that is not asked for again.

import { useLayoutEffect } from "preact/hooks";
import { language } from "../../app/words.js";
import { useCall } from "../../components/use_call.js";
import { store } from "../../state/store.js";
import { showGrid } from "./actions.js";
import { latestGrid, savesUnderWay } from "./state.js";

/** @param {number} handout */
export function useGrid(handout) {
  const grid = latestGrid.value?.handout === handout ? latestGrid.value : null;
  const isFresh =
    grid !== null &&
    grid.language === language() &&
    (grid.revision === store.revision.value || savesUnderWay.value > 0);
  const { answer, isCurrent } = useCall(
    "marking/grid",
    isFresh ? null : { handout, usesBook: true },
  );
  useLayoutEffect(() => {
    if (answer && isCurrent) showGrid(answer.grid);
  }, [answer, isCurrent]);
  useLayoutEffect(() => () => showGrid(null), []);
  return grid;
}

/**
 * The keys of some sheets, or null until there is one for each.
 * @param {{code: string}[]} sheets
 */
export function useKeys(sheets) {
  const codes = [...new Set(sheets.map((sheet) => sheet.code))].sort();
  const { answer } = useCall("marking/keys", codes.length ? { codes } : null);
  return codes.every((code) => answer?.byCode[code]) ? answer : null;
}

// How a sheet looks between an edit and its saving. Python's answer then takes its place.

/** @import { Cell, Edit, Mark, Row } from "../../backend/types/marking.js" */

export const UNDECIDED = "…";

/**
 * @param {Row} row
 * @param {number} itemCount
 * @param {Edit[]} edits
 * @returns {Row} the same object, if none of the edits is about it
 */
export function withEdits(row, itemCount, edits) {
  return edits
    .filter((edit) => edit.sheet === row.id)
    .reduce((edited, edit) => withEdit(edited, itemCount, edit), row);
}

/**
 * An answer that was just typed has no mark until Python has judged it.
 * @param {Cell | undefined} cell
 */
export const isUndecided = (cell) => cell?.mark === null && cell.written !== "";

/** @param {Cell | undefined} cell */
export const isUnseen = (cell) => cell?.mark === null && cell.written === "";

/**
 * @param {Row} row
 * @param {number} itemCount
 * @param {Edit} edit
 * @returns {Row}
 */
function withEdit(row, itemCount, edit) {
  if (edit.kind === "unmark") return { ...row, state: "out", score: "", cells: [] };
  if (edit.kind === "absent") return row.cells.length ? row : { ...row, state: "absent" };
  if (edit.kind === "review" && !row.cells.length) return row;

  let cells = row.cells.length ? [...row.cells] : Array(itemCount).fill(cellOf("right"));
  if (edit.kind === "mark" || edit.kind === "review") cells[edit.item] = cellOf(edit.value);
  else if (edit.kind === "written") cells[edit.item] = cellOf(null, edit.value);
  else cells = cells.map((cell) => (isUnseen(cell) ? cellOf("right") : cell));
  return { ...row, state: row.state === "doubt" ? "doubt" : "marked", score: UNDECIDED, cells };
}

/**
 * @param {Mark | null} mark
 * @returns {Cell}
 */
const cellOf = (mark, written = "") => ({ mark, written, cause: "", picture: "" });

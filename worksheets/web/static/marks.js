// The sheets that are being marked: a row of cells for each, as in an entry table.

import { held } from "./memory.js";

/**
 * @typedef {object} Row
 * @property {string} pupil
 * @property {string} code
 * @property {boolean} isMarked
 * @property {(string | null)[]} cells null where the page has not been seen
 * @property {string[]} marks
 * @property {string[]} causes
 * @property {string[]} pictures of what was written
 * @property {string} name a picture of the name line
 */
/** @typedef {{label: string, title: string, answer: string, slips: [string, string][]}} Item */

export const [RIGHT, WRONG, BLANK, DOUBT] = ["", "x", "-", "?"];
/** @type {Record<string, string>} the cell that stands for each mark */
export const CELLS = { right: RIGHT, wrong: WRONG, blank: BLANK };
/** @type {Record<string, string>} */
export const SIGNS = { right: "✓", wrong: "✗", blank: "–", doubt: "?" };

/**
 * @typedef {object} Pile
 * @property {Row[]} rows
 * @property {Record<string, Item[]>} keys by code
 * @property {string[]} remarks what was said of the files
 * @property {string[]} missing pupils with no marked sheet
 * @property {boolean} isKept whether the marks are in a class book
 */

/** @returns {Pile} */
export const pile = () =>
  held("marks", { rows: [], keys: {}, remarks: [], missing: [], isKept: true });

/**
 * @param {Row} row
 * @param {number} item
 * @param {string} cell
 */
export function setCell(row, item, cell) {
  row.cells[item] = cell;
  row.marks[item] = Object.keys(CELLS).find((mark) => CELLS[mark] === cell) ?? "wrong";
  row.causes[item] = "";
  tick(row, true);
}

/**
 * @param {Row} row
 * @param {boolean} isMarked
 */
export function tick(row, isMarked) {
  row.isMarked = isMarked;
  pile().isKept = false;
}

/**
 * Adds a sheet, or more pages of one. It says whether those had been seen before.
 * @param {Row} row
 */
export function gather(row) {
  const { rows } = pile();
  const old = rows.find((own) => row.pupil && own.pupil === row.pupil && own.code === row.code);
  if (row.isMarked) pile().isKept = false;
  if (!old?.isMarked) {
    if (old) Object.assign(old, row);
    else rows.push(row);
    return false;
  }
  let isRepeated = false;
  row.cells.forEach((cell, item) => {
    const wasSeen = old.cells[item] !== null;
    isRepeated ||= wasSeen && cell !== null;
    if (cell === null || (cell === DOUBT && wasSeen)) return;
    [old.cells[item], old.pictures[item]] = [cell, row.pictures[item]];
  });
  return isRepeated;
}

/**
 * @param {Row} row
 * @param {string} pupil
 */
export function assign(row, pupil) {
  if (!pupil) return void (row.pupil = "");
  pile().rows.splice(pile().rows.indexOf(row), 1);
  gather(Object.assign(row, { pupil }));
}

/** @param {Row} row as Python takes it */
export const answered = ({ pupil, code, cells, isMarked }) => ({
  pupil,
  code,
  isMarked,
  cells: Array.from(cells, (cell) => (cell === undefined ? RIGHT : cell)),
});

/** @param {Row} row for a report, which shows the writing */
export const pictured = (row) => ({ ...answered(row), pictures: row.pictures, name: row.name });

/**
 * @param {Row} row
 * @param {number} item
 */
export const markOf = (row, item) => row.marks[item] ?? "right";

/** Question by question, so that one answer is in mind at a time. */
export function doubts() {
  const marked = pile().rows.filter((row) => row.isMarked);
  const all = marked.flatMap((row) => row.marks.map((mark, item) => ({ row, mark, item })));
  return all
    .filter(({ row, mark, item }) => mark === "doubt" && row.cells[item] !== null)
    .sort((a, b) => a.item - b.item);
}

// The projector's board, whose open squares are buttons.

import { button, h } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Played as `jobs/games/match.py` tells it; the class comes first in each pair
 * @property {string[]} names
 * @property {string[][]} boards
 * @property {[number, number, boolean][][]} marks
 * @property {number[]} ships_lost
 * @property {[number, number] | null} last
 * @property {string[]} said
 * @property {[number, number, string][]} choices
 * @property {string[]} digits
 * @property {boolean} finished
 */

/**
 * In a game of duels, the class's own board. Otherwise its radar.
 * @param {import("./words.js").Level} level
 * @param {Played} played
 * @param {(square: [number, number]) => unknown} choose
 */
export function largeBoard(level, played, choose) {
  const seat = level.hasTies ? 0 : 1;

  /**
   * @param {number} row
   * @param {number} column
   */
  function cell(row, column) {
    const isHere = (/** @type {unknown[]} */ [r, c]) => r === row && c === column;
    const [own, theirs] = played.boards.map((board) => board[row][column].replace(".", ""));
    const won = played.marks[seat].find(isHere)?.[2];
    const mark = won === undefined ? "" : won ? "✓" : level.hasTies || theirs ? "✗" : "•";
    const facing = theirs && h("small", {}, t("app.against", { digit: theirs }));
    const content = level.hasTies ? [own, h("i", {}, mark), facing] : [h("i", {}, mark)];
    const said = played.choices.find(isHere)?.[2];
    const call = said && button("", () => choose([row, column]), { id: `call-${row}-${column}` });
    if (call)
      call.append(own && level.hasTies ? own : "", h("span", { class: "unseen" }, ` ${said}`));
    const states = [
      won === undefined ? "" : won ? "kept" : "broken",
      !level.hasTies && theirs ? "afloat" : "",
      level.hasTies && played.last && isHere(played.last) ? "last" : "",
    ];
    return h("td", { class: states.join(" ") }, call || content);
  }

  const headings = level.headings.map(([name, value]) =>
    h("th", { scope: "col" }, name, value && h("small", {}, value)),
  );
  const rows = level.rows.map((name, row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      level.columns.map((_, column) => cell(row, column)),
    ),
  );
  const title = h(
    "caption",
    { class: "unseen" },
    t(level.hasTies ? "play.my_board" : "play.radar"),
  );
  const head = h("thead", {}, h("tr", {}, h("td"), headings));
  return h("table", { class: "large-board" }, title, head, h("tbody", {}, rows));
}

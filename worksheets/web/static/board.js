// A board with its marks.

import { h } from "./dom.js";

/**
 * @param {import("./words.js").Level} level
 * @param {string} title
 * @param {string[]} board a text for each row, with a dot for an empty square
 * @param {[number, number, boolean][]} marks row, column, and whether it won
 */
export function markedBoard(level, title, board, marks) {
  const rows = level.rows.map((name, row) => {
    const cells = level.columns.map((_, column) => {
      const won = marks.find(([r, c]) => r === row && c === column)?.[2];
      const content = board[row][column].replace(".", "");
      const sign = won === undefined ? "" : won ? "✓" : content ? "✗" : "•";
      return h(
        "td",
        { class: won === undefined ? null : won ? "kept" : "broken" },
        content,
        sign && h("small", {}, sign),
      );
    });
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  const head = h(
    "tr",
    {},
    h("td"),
    level.columns.map((name) => h("th", { scope: "col" }, name)),
  );
  return h(
    "table",
    { class: "board" },
    h("caption", {}, title),
    h("thead", {}, head),
    h("tbody", {}, rows),
  );
}

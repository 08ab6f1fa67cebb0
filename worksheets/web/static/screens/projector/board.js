// A side's board. On the large one, the squares that the class may call are buttons.

import { h } from "preact";
import { t } from "../../app/words.js";

/** @import { Level } from "../../app/words.js" */
/** @import { BoardSquare, Position, Side } from "../../backend/types/projector.js" */

const SIGNS = { won: "✓", lost: "✗", missed: "•", "": "" };

/**
 * @param {object} props
 * @param {Level} props.level
 * @param {Side} props.side
 * @param {string} props.title
 * @param {"large" | "small"} props.size
 * @param {Side} [props.facing] whose digits show under this side's, once they have been called
 * @param {Position["calls"]} [props.calls]
 * @param {(square: [number, number]) => unknown} [props.onCall]
 */
export function Board({ level, side, title, size, facing, calls = [], onCall }) {
  const rows = side.board.map((squares, row) => {
    const cells = squares.map((square, column) => {
      const call = calls.find((call) => call[0] === row && call[1] === column);
      if (!call) return h(Square, { square, against: facing?.board[row][column].digit });
      const button = h(
        "button",
        { type: "button", id: `call-${row}-${column}`, onClick: () => onCall?.([row, column]) },
        square.digit,
        h("span", { class: "unseen" }, ` ${call[2]}`),
      );
      return h("td", { class: squareClass(square) }, button);
    });
    const isSunk = side.sunkRows.includes(row);
    const name = h("span", null, level.rows[row], isSunk && h("small", null, t("key.sunk")));
    return h("tr", { class: isSunk ? "sunk" : undefined }, h("th", { scope: "row" }, name), cells);
  });
  const headings = level.columns.map((short, column) =>
    h(Heading, { short, lines: size === "large" && level.hasTies ? level.headings[column] : [] }),
  );
  const style = `--rows: ${level.rows.length}; --columns: ${level.columns.length}`;
  return h(
    "div",
    { class: `match-board ${size} ${level.hasTies ? "duels" : "shots"}`, style },
    h(
      "table",
      { id: `${size}-board` },
      h("caption", null, title),
      h("thead", null, h("tr", null, h("td", null), headings)),
      h("tbody", null, rows),
    ),
  );
}

/**
 * A place's full name and its value show where the column is wide enough for them.
 * @param {{short: string, lines: string[]}} props
 */
const Heading = ({ short, lines: [name, value] }) =>
  h(
    "th",
    { scope: "col" },
    h(
      "div",
      null,
      h("b", null, short),
      name && h("span", { class: "place" }, name),
      value && h("span", { class: "worth" }, value),
    ),
  );

/** @param {BoardSquare} square */
function squareClass({ mark, hasShip, isSunk, isLast }) {
  const names = [mark, hasShip && "has-ship", isSunk && "sunk", isLast && "last"];
  return names.filter(Boolean).join(" ");
}

/** @param {{square: BoardSquare, against?: string}} props */
const Square = ({ square, against }) =>
  h(
    "td",
    { class: squareClass(square) },
    h(
      "div",
      { class: "content" },
      h("span", null, square.digit, square.mark && h("i", null, SIGNS[square.mark])),
      against && h("small", null, t("app.against", { digit: against })),
      square.isSunk && !square.digit && h("span", { class: "unseen" }, t("key.sunk")),
    ),
  );

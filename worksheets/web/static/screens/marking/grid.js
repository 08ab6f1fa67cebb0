// Pupils by questions. A column is one label, so a pupil's own sheet may leave some empty.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { chooseSheet, isAllRight, setMark, setSheet, setWritten } from "./actions.js";
import { isUnseen } from "./pending.js";
import { SIGNS, digitOf, isShortcut, markText, signOf, stateText } from "./signs.js";

/** @import { KeyItem, Keys, Row } from "../../backend/types/marking.js" */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MOST_ROWS_WITHOUT_FOOT = 6;
const KEYS_FOR_WRONG = ["x", "χ"];
const KEYS_FOR_RIGHT = ["Backspace", "Delete"];

/** @param {{handout: number, rows: Row[], keys: Keys, chosen: Row}} props */
export function MarkGrid({ handout, rows, keys, chosen }) {
  const heading = (/** @type {string} */ text, className = "") =>
    h("th", { scope: "col", class: className }, text);
  const headings = () =>
    h(
      "tr",
      null,
      heading(t("mark.column_pupil"), "name"),
      heading(t("app_marking.column_sheet")),
      heading(t("app_marking.no_mistakes"), "all-right"),
      keys.columns.map((label) => heading(label)),
    );
  const lines = rows.map((row) =>
    h(GridRow, { key: row.id, handout, row, keys, isChosen: row === chosen }),
  );
  return h(
    "div",
    { class: "mark-grid" },
    h(
      "table",
      { id: "marks", onKeyDown: moveFocus },
      h("thead", null, headings()),
      h("tbody", null, lines),
      // The grid is never taller than the window, so its head or its foot is always in view.
      rows.length > MOST_ROWS_WITHOUT_FOOT && h("tfoot", { "aria-hidden": true }, headings()),
    ),
  );
}

/**
 * It is drawn again only when its props change, as is any component that reads a signal.
 * @param {{handout: number, row: Row, keys: Keys, isChosen: boolean}} props
 */
function GridRow({ handout, row, keys, isChosen }) {
  const key = keys.byCode[row.code];
  const tabIndex = isChosen ? 0 : -1;
  const choose = () => chooseSheet(row.id);
  function toggleAllRight() {
    choose();
    setSheet(handout, row, isAllRight(row) ? "unmark" : "rest_right");
  }
  const squares = keys.columns.map((_, column) => {
    const item = key.findIndex((keyItem) => keyItem.column === column);
    const isShown = item >= 0 && row.state !== "absent";
    return h("td", null, isShown && square(handout, row, item, key[item], isChosen));
  });
  return h(
    "tr",
    { id: `row-${row.pupil}`, class: row.state, "aria-current": isChosen ? "true" : undefined },
    h(
      "th",
      { scope: "row", class: "name" },
      h(Button, {
        label: row.name,
        id: `pupil-${row.pupil}`,
        class: "link",
        tabIndex,
        onClick: choose,
        onFocus: choose,
      }),
    ),
    h("td", { class: "state", id: `state-${row.pupil}` }, stateText(row)),
    h(
      "td",
      { class: "all-right" },
      row.state !== "absent" &&
        h(Button, {
          label: isAllRight(row) ? SIGNS.right : "",
          id: `all-right-${row.pupil}`,
          tabIndex,
          "aria-label": `${row.name}, ${t("app_marking.no_mistakes")}`,
          "aria-pressed": isAllRight(row),
          onClick: toggleAllRight,
          onFocus: choose,
        }),
    ),
    squares,
  );
}

/**
 * @param {number} handout
 * @param {Row} row
 * @param {number} item
 * @param {KeyItem} keyItem
 * @param {boolean} isInChosenRow
 */
function square(handout, row, item, keyItem, isInChosenRow) {
  const cell = row.cells[item];
  const choose = () => chooseSheet(row.id, item);

  function onClick() {
    choose();
    if (cell?.mark === "doubt") return; // its picture is shown first
    const isMistake = cell?.mark === "wrong" || cell?.mark === "blank";
    setMark(handout, row, item, isMistake ? "right" : "wrong");
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (isShortcut(event)) return;
    const mistake = keyItem.mistakes[digitOf(event) - 1];
    if (KEYS_FOR_WRONG.includes(event.key.toLowerCase())) setMark(handout, row, item, "wrong");
    else if (event.key === "-") setMark(handout, row, item, "blank");
    else if (KEYS_FOR_RIGHT.includes(event.key) && cell) setMark(handout, row, item, "right");
    else if (mistake) setWritten(handout, row, item, mistake.written);
    else return;
    event.preventDefault();
  }

  return h(
    "button",
    {
      type: "button",
      id: `mark-${row.pupil}-${item}`,
      class: isUnseen(cell) ? "unseen-page" : (cell?.mark ?? ""),
      tabIndex: isInChosenRow && item === 0 ? 0 : -1,
      "aria-label": `${row.name}, ${keyItem.label}: ${markText(cell)}`,
      onClick,
      onKeyDown,
      onFocus: choose,
    },
    signOf(cell),
  );
}

/**
 * An arrow goes to the next button that way, over any cell that has none.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const start = /** @type {HTMLElement} */ (event.target).closest("td, th");
  if (!(start instanceof HTMLTableCellElement) || !ARROWS[event.key] || isShortcut(event)) return;
  event.preventDefault();
  const [down, across] = ARROWS[event.key];
  const table = /** @type {HTMLTableElement} */ (event.currentTarget);
  const line = /** @type {HTMLTableRowElement} */ (start.parentElement).rowIndex;
  for (let step = 1; ; step += 1) {
    const cell = table.rows[line + step * down]?.cells[start.cellIndex + step * across];
    if (!cell) return;
    const button = cell.querySelector("button");
    if (button) return button.focus();
  }
}

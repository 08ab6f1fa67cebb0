// A table of text cells that moves by the arrow keys and takes a paste from a spreadsheet.

import { h, refill } from "./dom.js";

/**
 * @param {object} options
 * @param {string} options.id
 * @param {string[][]} options.cells changed in place
 * @param {string[]} options.columns their headings
 * @param {(row: number) => string} options.rowName
 * @param {boolean} [options.grows] it always has an empty row at its foot
 * @param {() => unknown} options.onchange
 * @param {(column: number) => Record<string, any>} [options.properties] of each cell's field
 */
export function grid({ id, cells, columns, rowName, grows = false, onchange, properties }) {
  const body = h("tbody");
  const field = (/** @type {number} */ row, /** @type {number} */ column) =>
    document.getElementById(`${id}-${row}-${column}`);
  const needsRow = () => grows && (cells.at(-1)?.some(Boolean) ?? true);

  function show() {
    if (needsRow()) cells.push([]);
    refill(
      body,
      cells.map((_, row) => line(row)),
    );
  }

  /** @param {number} row */
  const line = (row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, rowName(row)),
      columns.map((_, column) => h("td", {}, cell(row, column))),
    );

  /**
   * @param {number} row
   * @param {number} column
   */
  function cell(row, column) {
    const input = h("input", {
      type: "text",
      id: `${id}-${row}-${column}`,
      value: cells[row][column] ?? "",
      ...properties?.(column),
    });
    Object.assign(input, {
      autocomplete: "off",
      spellcheck: false,
      ariaLabel: `${rowName(row)}, ${columns[column]}`,
    });
    input.oninput = () => {
      cells[row][column] = input.value;
      if (needsRow()) body.append(line(cells.push([]) - 1));
      onchange();
    };
    input.onkeydown = (event) => {
      const down = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key] ?? 0;
      const left = event.key === "ArrowLeft" && input.selectionStart === 0;
      const right = event.key === "ArrowRight" && input.selectionEnd === input.value.length;
      const next =
        (down || left || right) && field(row + down, column + Number(right) - Number(left));
      if (next) (event.preventDefault(), next.focus());
    };
    input.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, "") ?? "";
      if (!/[\t\r\n]/.test(text)) return;
      event.preventDefault();
      text.split(/\r\n?|\n/).forEach((pasted, down) => {
        if (grows) cells[row + down] ??= [];
        const parts = pasted.split("\t").slice(0, grows ? Infinity : columns.length - column);
        if (cells[row + down])
          parts.forEach((part, across) => (cells[row + down][column + across] = part));
      });
      show();
      onchange();
    };
    return input;
  }

  show();
  const head = h(
    "tr",
    {},
    h("td"),
    columns.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table", { class: "entry", id }, h("thead", {}, head), body);
}

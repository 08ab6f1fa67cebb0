// Moving about a table of fields by the keyboard. A field's id is `table-row-column`.

/**
 * @param {string} table
 * @param {number} row
 * @param {number} column
 * @returns {boolean} whether there is such a field
 */
export function focusCell(table, row, column) {
  const field = document.getElementById(`${table}-${row}-${column}`);
  if (!(field instanceof HTMLInputElement)) return false;
  field.focus();
  field.select();
  return true;
}

/**
 * Up and down skip a row that has no such field. Left and right first cross the field's own text.
 * @param {KeyboardEvent} event
 * @param {string} table
 * @param {number} row
 * @param {number} column
 */
export function moveByKey(event, table, row, column) {
  const field = /** @type {HTMLInputElement} */ (event.currentTarget);
  const rowCount = field.closest("tbody")?.rows.length ?? 0;

  /** @param {number} step */
  function moveToRow(step) {
    for (let next = row + step; next >= 0 && next < rowCount; next += step) {
      if (focusCell(table, next, column)) return true;
    }
    return false;
  }

  let hasMoved = false;
  if (event.key === "ArrowDown" || event.key === "Enter") hasMoved = moveToRow(1);
  else if (event.key === "ArrowUp") hasMoved = moveToRow(-1);
  else if (event.key === "ArrowLeft" && field.selectionStart === 0) {
    hasMoved = focusCell(table, row, column - 1);
  } else if (event.key === "ArrowRight" && field.selectionEnd === field.value.length) {
    hasMoved = focusCell(table, row, column + 1);
  }
  if (hasMoved) event.preventDefault();
}

/**
 * The text of a paste, without the line end that a spreadsheet adds.
 * @param {ClipboardEvent} event
 */
export const pastedText = (event) =>
  (event.clipboardData?.getData("text/plain") ?? "").replace(/\r\n?/g, "\n").replace(/\n+$/, "");

// The table of a class's ships. It takes a paste from a spreadsheet, and always has a row to spare.

import { h } from "preact";
import { about, t } from "../../../app/words.js";
import { Button, TextInput } from "../../../components/controls.js";
import { Problem, useProblemOf } from "../../../components/problems.js";
import { moveByKey, pastedText } from "../cell_keys.js";
import { pasteFleets, removeScan, typeName, typeShip } from "./actions.js";
import { BLANK_ROW, hasShips } from "./drafts.js";

/** @import { FleetVerdict, Row } from "../../../backend/types/check.js" */

const TABLE = "fleet";

/**
 * A ship beyond the level's fleet gets a column too, since all that is judged must be seen.
 * @param {Row[]} rows
 * @param {number[]} lengths
 */
function shipHeadings(rows, lengths) {
  const typed = rows.filter((row) => !row.scan);
  const widths = typed.map((row) => row.ships.findLastIndex((ship) => ship.trim()) + 1);
  return Array.from({ length: Math.max(lengths.length, ...widths) }, (_, position) =>
    position < lengths.length ? t("play.digits", { n: lengths[position] }) : t("app_check.extra"),
  );
}

/** @param {{rows: Row[], lengths: number[], verdicts: FleetVerdict[]}} props */
export function FleetTable({ rows, lengths, verdicts }) {
  const problem = useProblemOf("grid");
  const headings = shipHeadings(rows, lengths);
  const hasPupils = rows.some((row) => row.pupil !== null);
  const body = [...rows, BLANK_ROW].map((row, index) => {
    const verdict = verdicts.find((fleet) => fleet.row === index);
    const key = row.pupil === null ? index : `pupil ${row.pupil}`;
    return h(FleetRow, { key, row, index, headings, verdict, hasPupils });
  });
  const head = [t("check.column_pupil"), ...headings].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h(
    "div",
    { class: "stack", "data-control": "grid" },
    problem && h(Problem, { text: problem }),
    h(
      "div",
      { class: "scrolls" },
      h(
        "table",
        { class: "entry fleet-table", id: TABLE, style: `--ships: ${headings.length}` },
        h("thead", null, h("tr", null, head, h("td", null))),
        h("tbody", null, body),
      ),
    ),
  );
}

/** @param {{row: Row, index: number, headings: string[], verdict?: FleetVerdict, hasPupils: boolean}} props */
function FleetRow({ row, index, headings, verdict, hasPupils }) {
  const name = row.name || row.scan?.place || `№ ${index + 1}`;
  const nameField = h(TextInput, {
    value: row.name,
    onChange: (text) => typeName(index, text),
    attributes: {
      ...cellAttributes(index, 0),
      maxLength: about().nameLength,
      placeholder: hasPupils ? t("app_check.other_name") : undefined,
      "aria-label": `${index + 1}, ${t("check.column_pupil")}`,
    },
  });
  const shipCells = headings.map((heading, position) => {
    const isFaulty = verdict?.faulty.includes(position);
    const attributes = {
      ...cellAttributes(index, position + 1),
      inputMode: "numeric",
      class: isFaulty ? "faulty" : undefined,
      "aria-label": `${name}, ${heading}`,
    };
    const onChange = (/** @type {string} */ text) => typeShip(index, position, text);
    return h("td", null, h(TextInput, { value: row.ships[position] ?? "", onChange, attributes }));
  });
  const isAway = row.isAway && !hasShips(row);
  return h(
    "tr",
    { "data-pupil": row.pupil ?? undefined },
    row.pupil === null
      ? h("td", null, nameField)
      : h("th", { scope: "row" }, name, isAway && h("small", null, t("app_check.away"))),
    row.scan ? h(ScannedShips, { row, index, name, span: headings.length }) : shipCells,
    h(Status, { verdict }),
  );
}

/**
 * @param {number} row
 * @param {number} column the name's is 0
 */
function cellAttributes(row, column) {
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = pastedText(event);
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    pasteFleets(text, row, Math.max(0, column - 1));
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => moveByKey(event, TABLE, row, column);
  return { id: `${TABLE}-${row}-${column}`, onKeyDown, onPaste };
}

/**
 * A scanned sheet may be of another level than the table's columns.
 * @param {{row: Row, index: number, name: string, span: number}} props
 */
const ScannedShips = ({ row, index, name, span }) =>
  h(
    "td",
    { colSpan: span },
    h(
      "div",
      { class: "scanned-ships" },
      row.ships.map((ship) => ship || "–").join(" · "),
      h(Button, {
        label: "×",
        class: "plain",
        "aria-label": t("app_check.remove_scan", { name }),
        onClick: () => removeScan(index),
      }),
    ),
  );

/** @param {{verdict?: FleetVerdict}} props */
function Status({ verdict }) {
  if (!verdict || verdict.isBlank) return h("td", null);
  const label = t(verdict.ok ? "app_check.is_ready" : "check.column_faults");
  const sign = h("b", { role: "img", "aria-label": label }, verdict.ok ? "✓" : "✗");
  return h("td", { class: verdict.ok ? "status kept" : "status broken" }, sign);
}

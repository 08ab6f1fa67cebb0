// What only the teacher can settle: whose a fleet is, and what a scanned ship says.

import { h } from "preact";
import { t } from "../../../app/words.js";
import { Button, Select, TextInput } from "../../../components/controls.js";
import { Writing } from "../../../components/scans.js";
import { presentPupils } from "../../../state/store.js";
import { giveFleet, settleShip, typeName, typeShip } from "./actions.js";
import { hasShips } from "./drafts.js";

/** @import { Row } from "../../../backend/types/check.js" */
/** @import { Choices } from "../../../components/controls.js" */

/** @param {Row} row */
const hasPictures = (row) => row.scan?.pictures.some(Boolean) ?? false;

/** @param {{rows: Row[]}} props */
export function Review({ rows }) {
  const cards = rows.flatMap((row, index) =>
    hasPictures(row) || row.scan?.namePicture ? [h(ScanCard, { key: index, row, index })] : [],
  );
  const hint = rows.some(hasPictures) && h("p", { class: "hint" }, t("app.ships_hint"));
  return h("div", { class: "stack", id: "review" }, hint, cards);
}

/**
 * Fleets under a name that is no pupil's. Those with a scan's card are asked about there.
 * @param {{rows: Row[]}} props
 */
export function Strangers({ rows }) {
  if (!presentPupils.value.length) return null;
  const lines = rows.flatMap((row, index) => {
    if (row.pupil !== null || !row.name || !hasShips(row) || row.scan?.namePicture) return [];
    const text = t("app_check.stranger", { name: row.name });
    return [h("div", { class: "remark stranger" }, h("p", null, text), h(Owner, { row, index }))];
  });
  return h("div", { class: "stack", id: "strangers" }, lines);
}

/** @param {{row: Row, index: number}} props */
function Owner({ row, index }) {
  const label = t("app_check.whose_fleet");
  const attributes = { id: `whose-${index}`, "aria-label": label };
  if (!presentPupils.value.length) {
    const onChange = (/** @type {string} */ name) => typeName(index, name);
    const withPrompt = { ...attributes, placeholder: label };
    return h(TextInput, { value: row.name, onChange, attributes: withPrompt });
  }
  /** @type {Choices} */
  const pupils = presentPupils.value.map(({ id, name }) => [String(id), name]);
  const value = String(row.pupil ?? "");
  /** @param {string} id */
  async function onChange(id) {
    await giveFleet(index, Number(id));
    // She may have thought better of it, and then nothing draws the menu again.
    const menu = document.getElementById(attributes.id);
    if (menu instanceof HTMLSelectElement) menu.value = value;
  }
  return h(Select, { choices: [["", label], ...pupils], value, onChange, attributes });
}

/** @param {{row: Row, index: number}} props */
function ScanCard({ row, index }) {
  const { scan } = row;
  if (!scan) return null;
  const owner = scan.namePicture
    ? h("div", { class: "row" }, h(Writing, { png: scan.namePicture }), h(Owner, { row, index }))
    : h("b", null, row.name || scan.place);
  const ships = scan.pictures.map(
    (png, position) => png && h(ShipLine, { row, index, position, png }),
  );
  return h("div", { class: "stack scan-card" }, owner, ships);
}

/** @param {{row: Row, index: number, position: number, png: string}} props */
function ShipLine({ row, index, position, png }) {
  const isDoubtful = row.scan?.doubts[position];
  const id = `ship-${index}-${position}`;
  function settle() {
    settleShip(index, position);
    const doubts = /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll("#review .doubt input")
    );
    [...doubts].find((field) => field.id !== id)?.focus();
  }
  const attributes = {
    id,
    inputMode: "numeric",
    "aria-label": t("mark.column_written"),
    onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && settle(),
  };
  const onChange = (/** @type {string} */ text) => typeShip(index, position, text);
  return h(
    "div",
    { class: isDoubtful ? "row doubt" : "row" },
    h(Writing, { png }),
    h(TextInput, { value: row.ships[position], onChange, attributes }),
    isDoubtful &&
      h(Button, { id: `settle-${index}-${position}`, label: t("app.as_written"), onClick: settle }),
  );
}

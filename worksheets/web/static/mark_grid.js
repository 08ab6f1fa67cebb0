// Pupils by questions, the key of one sheet, and the next doubt.

import { button, h } from "./dom.js";
import { BLANK, CELLS, RIGHT, SIGNS, WRONG } from "./marks.js";
import { assign, doubts, markOf, pile, setCell, tick } from "./marks.js";
import { whose, writing } from "./scans.js";
import { t } from "./words.js";

/** @typedef {import("./marks.js").Row} Row */
/** @typedef {{changed: () => unknown, choose: (row: Row) => unknown}} Acts */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Row} chosen
 * @param {Acts} acts
 */
export function markGrid(chosen, acts) {
  const { rows, keys } = pile();
  const all = rows.map((row) => keys[row.code].map(({ label }) => label));
  const widest = all.reduce((a, b) => (b.length > a.length ? b : a));
  const isShared = all.every((own) => own.join() === widest.join());
  const headings = [
    t("mark.column_pupil"),
    t("mark.column_marked"),
    ...widest.map((label, item) => (isShared ? label : item + 1)),
  ];
  const lines = rows.map((row, line) => {
    const name = row.pupil || `№ ${line + 1}`;
    const box = h("input", { type: "checkbox", id: `marked-${line}`, checked: row.isMarked });
    box.ariaLabel = `${name}, ${t("mark.column_marked")}`;
    box.onchange = () => (tick(row, box.checked), acts.changed());
    const choose = button(name, () => acts.choose(row), { id: `pupil-${line}`, class: "link" });
    return h(
      "tr",
      { "aria-current": row === chosen },
      h("th", { scope: "row" }, choose),
      h("td", {}, box),
      all[line].map((label, item) =>
        h("td", {}, square(row, line, item, `${name}, ${label}`, acts)),
      ),
    );
  });
  const head = h(
    "tr",
    {},
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table", { class: "marks", id: "marks" }, h("thead", {}, head), h("tbody", {}, lines));
}

/**
 * @param {Row} row
 * @param {number} line
 * @param {number} item
 * @param {string} label
 * @param {Acts} acts
 */
function square(row, line, item, label, { changed, choose }) {
  const mark = markOf(row, item);
  const set = (/** @type {string} */ cell) => (setCell(row, item, cell), choose(row), changed());
  const own = button(row.isMarked ? SIGNS[mark] : "", () => set(mark === "right" ? WRONG : RIGHT), {
    id: `mark-${line}-${item}`,
    class: mark,
    tabIndex: item ? -1 : 0,
    "aria-label": `${label}: ${t(`app.mark_${mark}`)}`,
  });
  own.onkeydown = ({ key }) => {
    const slip = pile().keys[row.code][item].slips[Number(key) - 1]?.[0];
    const cell = slip ?? { x: WRONG, χ: WRONG, "-": BLANK, Backspace: RIGHT, Delete: RIGHT }[key];
    if (cell !== undefined) set(cell);
    if (!ARROWS[key]) return true;
    const [down, across] = ARROWS[key];
    if (pile().rows[line + down]) choose(pile().rows[line + down]);
    document.getElementById(`mark-${line + down}-${item + across}`)?.focus();
    return false;
  };
  return own;
}

/**
 * @param {Row} row
 * @param {Acts} acts
 */
export function sheetKey(row, { changed }) {
  const items = pile().keys[row.code].map(({ label, answer, slips }, item) => {
    const set = (/** @type {string} */ cell) => (setCell(row, item, cell), changed());
    const input = h("input", { type: "text", id: `written-${item}`, value: row.cells[item] ?? "" });
    input.ariaLabel = `${label}, ${t("mark.column_written")}`;
    input.onchange = () => set(input.value.trim());
    const known = slips.map(([text, cause], n) =>
      button(text, () => set(text), { id: `slip-${item}-${n}`, class: "slip", title: cause }),
    );
    const mark = markOf(row, item);
    return h(
      "li",
      { class: row.isMarked ? mark : "" },
      h("span", {}, `${label} ${row.isMarked ? SIGNS[mark] : ""}`),
      h("b", {}, answer),
      h("div", { class: "row" }, input, known, writing(row.pictures[item])),
      row.causes[item] && h("p", { class: "hint" }, row.causes[item]),
    );
  });
  return [
    whose("whose", row, pile().missing, (name) => (assign(row, name), changed())),
    row.cells.includes(null) && h("p", { class: "remark" }, t("app.page_lacking")),
    h("p", { class: "hint" }, t("app.key_hint")),
    h("ul", { class: "key" }, items),
  ];
}

/** @param {Acts} acts */
export function nextDoubt({ changed }) {
  const all = doubts();
  if (!all.length) return null;
  const { row, item } = all[0];
  const { label, title, answer } = pile().keys[row.code][item];
  const buttons = Object.entries(CELLS).map(([mark, cell], n) =>
    button(`${SIGNS[mark]} ${t(`app.mark_${mark}`)} (${n + 1})`, () => settle(cell), {
      id: `settle-${mark}`,
    }),
  );
  const settle = (/** @type {string} */ cell) => (setCell(row, item, cell), changed());
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => buttons[Number(key) - 1]?.click();
  return h(
    "div",
    { class: "sheet stack", onkeydown },
    h("h2", { role: "status" }, `${t("mark.doubts")} (${all.length})`),
    h("p", {}, `${title} · `, t("mark.doubt", { name: row.pupil || "?", label, answer })),
    writing(row.pictures[item]),
    h("div", { class: "row" }, buttons),
  );
}

// A pupil's name and level, as a row of a table that can be corrected.

import { menu } from "./controls.js";
import { h, range } from "./dom.js";
import { about, t } from "./words.js";

const COLUMNS = ["first", "last", "class", "grade", "step", "large"];

/** @param {...string} more */
export function pupilHeadings(...more) {
  const texts = ["#", ...COLUMNS.map((key) => t(`cli.column_${key}`)), ...more];
  const headings = texts.map((text) => h("th", { scope: "col" }, text));
  return h("thead", {}, h("tr", {}, headings, h("td")));
}

/**
 * @param {import("./memory.js").Pupil} pupil changed in place
 * @param {number} index
 * @param {() => unknown} oninput
 */
export function pupilCells(pupil, index, oninput) {
  const named = COLUMNS.map((key) => ({
    id: `${key}-${index}`,
    "aria-label": `${t(`cli.column_${key}`)} ${index + 1}`,
  }));
  const set = (/** @type {number} */ column) => (/** @type {string} */ value) => {
    pupil[column] = value;
    oninput();
  };
  const names = range(3).map((column) => {
    const input = h("input", { type: "text", value: pupil[column], ...named[column] });
    Object.assign(input, { maxLength: about.nameLength, autocomplete: "off", spellcheck: false });
    input.oninput = () => set(column)(input.value);
    return h("td", {}, input);
  });
  /** @type {(values: string[]) => [string, string][]} */
  const choices = (values) => [
    ["", "–"],
    ...values.map((own) => /** @type {[string, string]} */ ([own, own])),
  ];
  const large = h("input", { type: "checkbox", checked: Boolean(pupil[5]), ...named[5] });
  large.onchange = () => set(5)(large.checked ? "1" : "");
  const levels = [
    menu(choices(Object.keys(about.grades)), pupil[3] ?? "", set(3), named[3]),
    menu(choices(range(about.steps).map((n) => String(n + 1))), pupil[4] ?? "", set(4), named[4]),
    large,
  ].map((control) => h("td", { class: "level" }, control));
  return [h("th", { scope: "row" }, index + 1), ...names, ...levels];
}

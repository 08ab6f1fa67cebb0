// The pupils of the class, with every cell open to correction, and those who have left.

import { Fragment, h } from "preact";
import { useState } from "preact/hooks";
import { about, t } from "../../app/words.js";
import { Button, CommittedInput, Select, TextInput } from "../../components/controls.js";
import { presentPupils } from "../../state/store.js";
import { addPupil, editPupil, erasePupil } from "./actions.js";

/** @import { PupilSummary, Summary } from "../../backend/types/book.js" */
/** @import { PupilField } from "../../backend/types/pupils.js" */
/** @import { Choices } from "../../components/controls.js" */

const HEADINGS = {
  first: "first",
  last: "last",
  grade: "grade",
  step: "step",
  large: "large",
  group: "class",
};

/** @param {keyof typeof HEADINGS} column */
const heading = (column) => t(`cli.column_${HEADINGS[column]}`);

/** @param {{summary: Summary}} props */
export function Pupils({ summary }) {
  /** @type {(keyof typeof HEADINGS)[]} */
  const columns = ["first", "last", "grade", "step", "large"];
  if (summary.classes.length > 1) columns.push("group");
  const headings = columns.map((column) => h("th", { scope: "col" }, heading(column)));
  const rows = presentPupils.value.map((pupil) =>
    h(PupilRow, { key: pupil.id, pupil, columns, summary }),
  );
  const leavers = summary.pupils.filter((pupil) => pupil.hasLeft);
  return h(
    "section",
    { class: "sheet stack" },
    h("h2", null, t("app.pupil_count", { n: rows.length })),
    h(
      "table",
      { id: "pupils" },
      h("thead", null, h("tr", null, headings, h("td", null))),
      h("tbody", null, rows),
    ),
    h(AddPupil, null),
    h("p", { class: "hint" }, t("app.levels_hint")),
    leavers.length > 0 && h(Leavers, { leavers }),
  );
}

/** @param {{pupil: PupilSummary, columns: (keyof typeof HEADINGS)[], summary: Summary}} props */
function PupilRow({ pupil, columns, summary }) {
  const cells = columns.map((column) =>
    h("td", { class: column, "data-label": heading(column) }, h(Cell, { pupil, column, summary })),
  );
  const leave = h(Button, {
    id: `leave-${pupil.id}`,
    class: "link",
    label: t("app_class.leaves"),
    "aria-label": `${t("app_class.leaves")}: ${pupil.name}`,
    onClick: () => editPupil(pupil, "hasLeft", "1"),
  });
  return h("tr", null, cells, h("td", { class: "leave" }, leave));
}

/** @param {{pupil: PupilSummary, column: keyof typeof HEADINGS, summary: Summary}} props */
function Cell({ pupil, column, summary }) {
  // What she chose shows at once, and the book's value again when that has been saved or refused.
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  const attributes = {
    id: `${column}-${pupil.id}`,
    "aria-label": `${heading(column)}: ${pupil.name}`,
  };
  const save = (/** @type {string} */ value) => editPupil(pupil, column, value);
  /** @param {string} value */
  async function choose(value) {
    setChosen(value);
    await save(value);
    setChosen(null);
  }

  if (column === "first" || column === "last") {
    const limited = { ...attributes, maxLength: about().nameLength };
    return h(CommittedInput, { value: pupil[column], onChange: save, attributes: limited });
  }
  if (column === "large") {
    const checked = chosen === null ? pupil.large : chosen === "1";
    const onChange = () => choose(checked ? "" : "1");
    return h("input", { ...attributes, type: "checkbox", checked, onChange });
  }
  const choices = choicesFor(column, summary);
  return h(Select, { choices, value: chosen ?? pupil[column], onChange: choose, attributes });
}

/**
 * @param {PupilField} column
 * @param {Summary} summary
 * @returns {Choices}
 */
function choicesFor(column, summary) {
  if (column === "group") return summary.classes.map(({ name, label }) => [name, label]);
  const steps = Array.from({ length: about().steps }, (_, index) => String(index + 1));
  const values = column === "grade" ? Object.keys(about().grades) : steps;
  return ["", ...values].map((value) => [value, value || "–"]);
}

function AddPupil() {
  const [name, setName] = useState("");
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (name.trim() && (await addPupil(name))) setName("");
  }
  const label = t("app_class.newcomer");
  const attributes = { id: "newcomer", placeholder: label, "aria-label": label };
  return h(
    "form",
    { class: "row tight", onSubmit },
    h(TextInput, { value: name, onChange: setName, attributes }),
    h("button", { id: "add-pupil", class: "secondary" }, t("app.add")),
  );
}

/** @param {{leavers: PupilSummary[]}} props */
function Leavers({ leavers }) {
  const rows = leavers.map((pupil) =>
    h(
      "li",
      { key: pupil.id, class: "row" },
      h("b", null, pupil.name),
      h(Button, {
        id: `return-${pupil.id}`,
        class: "link",
        label: t("app_class.returns"),
        onClick: () => editPupil(pupil, "hasLeft", ""),
      }),
      h(Button, {
        id: `erase-${pupil.id}`,
        class: "link",
        label: t("app_class.erase"),
        onClick: () => erasePupil(pupil),
      }),
    ),
  );
  return h(
    Fragment,
    null,
    h("h2", null, t("app_class.leavers")),
    h("ul", { id: "leavers", class: "stack" }, rows),
  );
}

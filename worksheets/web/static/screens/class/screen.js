// The one place for pupils, and for the class as a whole.

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button, CommittedInput, Field, Folded } from "../../components/controls.js";
import { isGiven } from "../../components/list_reader.js";
import { goTo } from "../../state/actions/address.js";
import { store } from "../../state/store.js";
import { NO_PLANNING, PlanningFields, planningOptions } from "../year/planning_fields.js";
import { newList, removeClass, renameClass, startNewYear } from "./actions.js";
import { Keeping } from "./keeping.js";
import { ListUpdate } from "./list_update.js";
import { KeepApart, Merge } from "./pairs.js";
import { Pupils } from "./pupils.js";

/** @import { Summary } from "../../backend/types/book.js" */

export function ClassScreen() {
  const summary = store.summary.value;
  // A book that cannot be read still leaves her the ways to open another, or to forget it.
  if (!summary?.chosen) return h("div", { class: "class" }, h(Keeping, null));
  const { name, label } = summary.chosen;
  return h(
    "div",
    { class: "class", key: name },
    h(Pupils, { summary }),
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "panel stack", id: "choices", tabIndex: -1 },
        h(Field, {
          name: "class_label",
          label: t("app.option.class_label"),
          input: (attributes) =>
            h(CommittedInput, { value: label, onChange: renameClass, attributes }),
        }),
        h(KeepApart, { summary }),
        h(
          Folded,
          { title: t("app_class.update"), id: "update-list", isOpen: isGiven(newList().list) },
          h(ListUpdate, null),
        ),
        h(Folded, { title: t("app_class.merge_fold"), id: "merge" }, h(Merge, { summary })),
        summary.year && h(NewYear, { summary }),
        h(
          "div",
          { class: "row" },
          h(Button, { id: "add-class", label: t("app.add_class"), onClick: () => goTo("setup") }),
          h(Button, { id: "remove-class", label: t("app.remove_class"), onClick: removeClass }),
        ),
      ),
      h(Keeping, null),
    ),
  );
}

/** @param {{summary: Summary}} props */
function NewYear({ summary }) {
  const [values, setValues] = useState({ ...NO_PLANNING, year: summary.year?.following ?? "" });
  return h(
    Folded,
    { title: t("app_class.new_year"), id: "new-year", isOpen: summary.upcoming.length === 0 },
    h("p", { class: "hint" }, t("app_class.new_year_hint")),
    h(PlanningFields, { values, onChange: setValues }),
    h(Button, {
      id: "start-year",
      class: "secondary",
      label: t("app_class.start_year", { name: values.year }),
      onClick: () => startNewYear(planningOptions(values)),
    }),
  );
}

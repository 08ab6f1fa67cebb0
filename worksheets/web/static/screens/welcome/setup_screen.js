// Setting up a class: names, grade, holidays and day, on one screen.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button, RadioRow, TextBox } from "../../components/controls.js";
import { ListAsRead, ListInputs, isGiven } from "../../components/list_reader.js";
import { StorageWarning } from "../../components/storage_warning.js";
import { useCall } from "../../components/use_call.js";
import { isComputerKnown } from "../../state/actions/computer.js";
import { attempt } from "../../state/actions/feedback.js";
import { store } from "../../state/store.js";
import { NO_PLANNING, PlanningFields, planningOptions } from "../year/planning_fields.js";
import { changeSetup, createClass, setup } from "./actions.js";

/** @import { GivenList } from "../../backend/types/pupils.js" */
/** @import { Planning } from "../year/planning_fields.js" */

export function SetupScreen() {
  const { list, name, planning, computer } = setup.get();
  const { answer, problem } = useCall("pupils/read", isGiven(list) ? { list, name } : null);
  const reading = problem ? null : answer;
  const [grade = "", second = ""] = reading?.grades ?? [];
  const values = { ...NO_PLANNING, ...(planning.grade ? {} : { grade, second }), ...planning };
  const setList = (/** @type {GivenList} */ list) => changeSetup({ list });

  /** @param {Planning} chosen */
  function setPlanning(chosen) {
    const changes = Object.entries(chosen).filter(
      ([key, value]) => value !== values[/** @type {keyof Planning} */ (key)],
    );
    changeSetup({ planning: { ...planning, ...Object.fromEntries(changes) } });
  }

  return h(
    "div",
    { class: "setup", id: "choices", tabIndex: -1 },
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("app_class.step_names")),
      h(ListInputs, { list, onChange: setList }),
      reading && h(ListAsRead, { list, onChange: setList, reading }),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("app_class.step_year")),
      h(TextBox, {
        name: "class_label",
        label: t("app.option.class_label"),
        hint: t("app_class.name_hint"),
        value: name,
        onChange: (name) => changeSetup({ name }),
        attributes: { placeholder: reading?.className },
      }),
      h(PlanningFields, { values, onChange: setPlanning }),
      !isComputerKnown() && h(WhoseComputer, { computer }),
      h(Button, {
        id: "create-class",
        class: "primary",
        label: t("app_class.create"),
        disabled: store.pendingChanges.value > 0,
        onClick: () => attempt(() => createClass(planningOptions(values))),
      }),
    ),
  );
}

/** @param {{computer: string}} props */
function WhoseComputer({ computer }) {
  const { isFileNamed, fileName } = store.keeping.value;
  const hint = isFileNamed
    ? t("app_class.kept_in_file", { name: fileName })
    : t("app_class.computer_hint");
  return h(
    "div",
    { class: "stack" },
    h(RadioRow, {
      name: "computer",
      label: t("app_class.computer_question"),
      hint,
      choices: [
        ["own", t("app_class.computer_own")],
        ["shared", t("app_class.computer_shared")],
      ],
      value: computer,
      onChange: (computer) => changeSetup({ computer }),
    }),
    computer === "own" && h(StorageWarning, null),
  );
}

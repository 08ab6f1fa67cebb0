// Bringing the class up to date from a list. She sees what it would change before it does.

import { Fragment, h } from "preact";
import { t } from "../../app/words.js";
import { Button, RadioRow } from "../../components/controls.js";
import { ListAsRead, ListInputs, isGiven } from "../../components/list_reader.js";
import { Remarks } from "../../components/problems.js";
import { useCall } from "../../components/use_call.js";
import { answerRename, applyNewList, confirmedRenames, newList, setNewList } from "./actions.js";

/** @import { ListComparison } from "../../backend/types/pupils.js" */

export function ListUpdate() {
  const { list } = newList();
  const wish = { list, renamed: confirmedRenames(), onlyAdds: false, usesBook: true };
  const { answer, isCurrent, problem } = useCall("pupils/compare", isGiven(list) ? wish : null);
  return h(
    Fragment,
    null,
    h(ListInputs, { list, onChange: setNewList }),
    answer &&
      !problem && [
        h(ListAsRead, { list, onChange: setNewList, reading: answer }),
        h(Comparison, { comparison: answer, isCurrent }),
      ],
  );
}

/** @param {{comparison: ListComparison, isCurrent: boolean}} props */
function Comparison({ comparison, isCurrent }) {
  const { answers } = newList();
  const questions = comparison.renames.map(({ key, text }, index) =>
    h(RadioRow, {
      key,
      name: `rename-${index}`,
      label: text,
      choices: [
        ["same", t("app_class.one_child")],
        ["other", t("app_class.two_children")],
      ],
      value: answers[key] ?? "",
      onChange: (answer) => answerRename(key, answer),
    }),
  );
  const isAnswered = comparison.renames.every(({ key }) => key in answers);
  return h(
    "div",
    { class: "stack", id: "comparison" },
    questions,
    h("h3", null, t("app_class.would_change")),
    h(Remarks, { lines: comparison.changes }),
    h(
      "div",
      { class: "row" },
      h(Button, {
        id: "replace-class",
        class: comparison.isPartial ? "" : "primary",
        label: t("app_class.use_list"),
        disabled: !isCurrent || !isAnswered,
        onClick: () => applyNewList(false),
      }),
      h(Button, {
        id: "add-newcomers",
        class: comparison.isPartial ? "primary" : "",
        label: t("app_class.only_add"),
        disabled: !isCurrent,
        onClick: () => applyNewList(true),
      }),
    ),
  );
}

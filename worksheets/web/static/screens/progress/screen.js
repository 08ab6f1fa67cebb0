// How the class, or one pupil, stands in each skill.

import { h } from "preact";
import { language, t } from "../../app/words.js";
import { Button, Folded, Link, Menu } from "../../components/controls.js";
import { Setting } from "../../components/options.js";
import { useCall } from "../../components/use_call.js";
import { hasClass, store } from "../../state/store.js";
import { PRINT_OPTIONS, downloadProgress, showPupil, shownPupil } from "./actions.js";
import { ClassView } from "./class_view.js";
import { Comments } from "./comments.js";
import { PupilView } from "./pupil_view.js";

/** @import { ComponentChildren } from "preact" */
/** @import { PupilStandings, Standings } from "../../backend/types/progress.js" */
/** @import { Choices } from "../../components/controls.js" */

export function ProgressScreen() {
  const summary = store.summary.value;
  if (hasClass.value)
    return summary?.chosen ? h(Progress, { key: summary.chosen.name }) : loading();
  return explanation(
    h("h2", null, t("app_progress.no_class")),
    h("p", null, t("app_progress.no_class_hint")),
    h(Link, { screen: "setup", id: "to-setup", label: t("app.screen.setup") }),
  );
}

/** @param {ComponentChildren[]} children */
const explanation = (...children) =>
  h("div", { class: "progress alone" }, h("section", { class: "sheet stack" }, children));

const loading = () => explanation(h("p", { class: "hint" }, t("app_marking.loading")));

function Progress() {
  const body = { options: { lang: language() }, usesBook: true };
  const { answer: standings, problem, retry } = useCall("progress/standings", body);
  if (!standings) {
    return problem ? explanation(h(Button, { label: t("app.retry"), onClick: retry })) : loading();
  }
  if (!standings.skills.length) {
    return explanation(
      h("h2", null, t("mark.no_marks")),
      h(Link, { screen: "mark", label: t("app_progress.to_marking") }),
    );
  }
  const pupil = standings.pupils.find(({ id }) => id === shownPupil.get());
  return h(
    "div",
    { class: "progress" },
    h(Toolbar, { standings, pupil }),
    pupil ? h(PupilView, { standings, pupil }) : h(ClassView, { standings }),
    !pupil && h(Comments, { pupils: standings.pupils }),
  );
}

/** @param {{standings: Standings, pupil: PupilStandings | undefined}} props */
function Toolbar({ standings, pupil }) {
  /** @type {Choices} */
  const choices = [["", t("app.unset.pupil")]];
  for (const { id, name } of standings.pupils) choices.push([String(id), name]);
  return h(
    "section",
    { class: "sheet wide progress-tools", id: "choices", tabIndex: -1 },
    h(Menu, {
      name: "pupil",
      label: t("app.option.pupil"),
      choices,
      value: String(pupil?.id ?? ""),
      onChange: (id) => showPupil(id ? Number(id) : null),
    }),
    h(
      "div",
      { class: "row" },
      h(Button, {
        id: "download",
        class: "primary",
        label: t(pupil ? "app_progress.pupil_pdf" : "app_progress.class_pdf"),
        onClick: () => downloadProgress(".pdf", pupil?.id),
      }),
      h(Button, {
        id: "report-xlsx",
        label: t("app.report_xlsx"),
        onClick: () => downloadProgress(".xlsx", pupil?.id),
      }),
    ),
    h(
      Folded,
      { title: t("app.more") },
      PRINT_OPTIONS.map((name) => h(Setting, { key: name, job: "progress", name })),
    ),
  );
}

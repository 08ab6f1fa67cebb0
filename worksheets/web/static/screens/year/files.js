// The year's own files: those to download, and a saved plan to open.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button, Folded } from "../../components/controls.js";
import { DropZone } from "../../components/drop_zone.js";
import { ownPhrases } from "../../components/sheets/form.js";
import { download } from "../../state/actions/deliver.js";
import { openPlan } from "./actions.js";

/** @import { Upload } from "../../backend/types/files.js" */
/** @import { YearView } from "../../backend/types/year.js" */

/** @param {{year: YearView, plan?: Upload}} props */
export function Downloads({ year, plan }) {
  const job = { job: "year", options: { plan, wording: ownPhrases.get() }, usesBook: !plan };
  const files = [
    ["download-year", t("app.download_year"), ".zip"],
    ...year.bookletPeriods.map((n) => [
      `booklets-${n}`,
      t("app.download_booklets", { n }),
      `/booklets-${n}.pdf`,
    ]),
    ["download-overview", `${t("year.title")} (PDF)`, "/plan.pdf"],
    ["download-calendar", t("app_year.download_calendar"), "/plan.ics"],
    ["download-table", t("app_year.download_table"), "/plan.csv"],
    ["save-plan", t("app.save_plan"), "/plan.toml"],
  ];
  const buttons = files.map(([id, label, ending]) =>
    h(Button, { key: id, id, label, onClick: () => download({ ...job, ending }) }),
  );
  return h(
    Folded,
    { title: t("app_year.downloads"), id: "downloads" },
    h(
      "div",
      { class: "row" },
      buttons,
      h(Button, {
        id: "download-year-slides",
        label: t("app_slides.download_year"),
        onClick: () =>
          download({ ...job, options: { ...job.options, slides: true }, ending: ".zip" }),
      }),
    ),
    !year.bookletPeriods.length && h("p", { class: "hint" }, t("app_year.booklets_hint")),
  );
}

export const OpenPlan = () =>
  h(DropZone, {
    control: "plan",
    label: t("app_year.open_plan"),
    onFiles: ([file]) => openPlan(file),
  });

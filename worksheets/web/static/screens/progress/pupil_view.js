// One pupil and nobody else, so that a parent may look at the screen too.

import { Fragment, h } from "preact";
import { t } from "../../app/words.js";
import { Comments } from "./comments.js";
import { Badge } from "./ratings.js";

/** @import { PupilStandings, SheetResult, Standing, Standings } from "../../backend/types/progress.js" */

/** @param {{standings: Standings, pupil: PupilStandings}} props */
export function PupilView({ standings, pupil }) {
  if (!pupil.sheets.length) return h("p", { class: "sheet wide" }, t("mark.no_marks"));
  const skills = standings.skills
    .filter(({ skill }) => pupil.skills[skill])
    .map(({ skill, name }) => h(SkillLine, { key: skill, name, standing: pupil.skills[skill] }));
  return h(
    Fragment,
    null,
    h(
      "section",
      { class: "sheet stack" },
      h("h2", null, `${pupil.name} · ${t("mark.skills")}`),
      h("ul", { id: "skills" }, skills),
    ),
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "sheet stack", id: "next-step" },
        h("h2", null, t("app_progress.next_step")),
        h("p", null, pupil.nextStep),
        h("h2", null, t("app_progress.game")),
        h("p", null, pupil.game),
      ),
      h(Timeline, { sheets: pupil.sheets }),
    ),
    h(Comments, { pupils: [pupil] }),
  );
}

/** @param {{name: string, standing: Standing}} props */
function SkillLine({ name, standing }) {
  const { plain, right, of, habit, tip } = standing;
  return h(
    "li",
    null,
    h(Badge, { rating: { ...standing, long: plain } }),
    h(
      "div",
      null,
      h("b", null, name),
      h("p", null, `${plain} · ${right}/${of}`),
      habit && h("p", { class: "hint" }, t("app_progress.habit", { text: habit })),
      tip &&
        h("p", { class: "hint" }, t("key.labelled", { label: t("mark.to_work_on"), text: tip })),
    ),
  );
}

/** @param {{sheets: SheetResult[]}} props */
function Timeline({ sheets }) {
  const lines = sheets.map(({ dayText, share, shareText }) =>
    h(
      "li",
      null,
      h("span", null, dayText),
      h("progress", { value: share, "aria-hidden": true }),
      h("b", null, shareText),
    ),
  );
  return h(
    "section",
    { class: "sheet stack" },
    h("h2", null, t("mark.over_time")),
    h("ul", { id: "timeline" }, lines),
  );
}

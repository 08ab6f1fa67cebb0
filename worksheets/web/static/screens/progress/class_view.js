// The whole class: every pupil in every skill, and who needs the same thing.

import { Fragment, h } from "preact";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { GroupNoteButton } from "../../components/group_note.js";
import { makeNextSheets, showPupil } from "./actions.js";
import { Badge, Legend } from "./ratings.js";

/** @import { NeedGroup, PupilStandings, Standings } from "../../backend/types/progress.js" */

/** @param {{standings: Standings}} props */
export const ClassView = ({ standings }) =>
  h(
    Fragment,
    null,
    h(
      "div",
      { class: "stack" },
      h(RatingTable, { standings }),
      h(Legend, { standings, scales: Object.keys(standings.scales) }),
    ),
    h(Groups, { standings }),
  );

/** @param {{pupil: PupilStandings}} props */
const PupilLink = ({ pupil }) =>
  h(Button, { class: "link", label: pupil.name, onClick: () => showPupil(pupil.id) });

/** @param {{standings: Standings}} props */
function RatingTable({ standings: { skills, pupils } }) {
  const headings = skills.map(({ name }) => h("th", { scope: "col" }, name));
  const lines = pupils.map((pupil) =>
    h(
      "tr",
      { key: pupil.id, id: `standing-${pupil.id}` },
      h("th", { scope: "row", class: "name" }, h(PupilLink, { pupil })),
      skills.map(({ skill }) => {
        const rating = pupil.skills[skill];
        const text = rating?.long ?? t("app_progress.not_practised");
        return h("td", null, rating && h(Badge, { rating }), h("span", { class: "unseen" }, text));
      }),
    ),
  );
  const corner = h("th", { scope: "col", class: "name" }, t("mark.column_pupil"));
  return h(
    "section",
    { class: "sheet stack" },
    h("h2", null, t("mark.at_a_glance")),
    h(
      "div",
      { class: "rating-table" },
      h(
        "table",
        { id: "ratings" },
        h("thead", null, h("tr", null, corner, headings)),
        h("tbody", null, lines),
      ),
    ),
  );
}

/** @param {{standings: Standings}} props */
function Groups({ standings: { groups, pupils } }) {
  return h(
    "section",
    { class: "sheet stack", id: "groups" },
    h("h2", null, t("mark.groups")),
    groups.length
      ? groups.map((group) => h(Group, { key: group.skill, group, pupils }))
      : h("p", null, t("app_progress.no_groups")),
    h(Button, {
      id: "next-sheets",
      class: "secondary",
      label: t("app.option.next"),
      onClick: makeNextSheets,
    }),
  );
}

/** @param {{group: NeedGroup, pupils: PupilStandings[]}} props */
function Group({ group, pupils }) {
  const members = pupils.filter((pupil) => group.pupils.includes(pupil.id));
  return h(
    "div",
    { class: "need-group" },
    h("h3", null, group.name),
    h(
      "div",
      { class: "row" },
      members.map((pupil) => h(PupilLink, { key: pupil.id, pupil })),
    ),
    group.habit && h("p", { class: "hint" }, t("app_progress.habit", { text: group.habit })),
    h(GroupNoteButton, { skill: group.skill }),
  );
}

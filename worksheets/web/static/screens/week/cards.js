// Beside the lesson: what waits to be marked, and who needs help.

import { h } from "preact";
import { language, t } from "../../app/words.js";
import { today } from "../../backend/calls.js";
import { openCamera } from "../../components/camera/actions.js";
import { Button, Link } from "../../components/controls.js";
import { GroupNoteButton } from "../../components/group_note.js";
import { print } from "../../state/actions/deliver.js";
import { openHandout } from "../../state/actions/opening.js";
import { printKey } from "../marking/file_actions.js";

/** @import { HandoutSummary, HelpGroup, Summary } from "../../backend/types/book.js" */

const MOST_HANDOUTS = 3;

/** @param {{summary: Summary}} props */
export function ToMark({ summary }) {
  const waiting = summary.handouts.filter(
    ({ waits, day, toReview }) => toReview > 0 || (waits && day <= today()),
  );
  const more = waiting.length - MOST_HANDOUTS;
  return h(
    "section",
    { class: "panel stack", id: "to-mark" },
    h("h2", null, t("app_week.to_mark")),
    waiting.length === 0 && h("p", { class: "hint" }, t("app_week.nothing_to_mark")),
    waiting.slice(0, MOST_HANDOUTS).map((handout) => h(Waiting, { key: handout.id, handout })),
    more > 0 && h(Link, { screen: "mark", label: t("app_week.more_to_mark", { n: more }) }),
  );
}

/** @param {HandoutSummary} handout */
function nextStepText({ toReview, hasMarks }) {
  if (toReview) return t("app_review.open", { n: toReview });
  return t(hasMarks ? "app_week.go_on_marking" : "app_week.mark");
}

/** @param {{handout: HandoutSummary}} props */
const Waiting = ({ handout }) =>
  h(
    "div",
    { class: "item" },
    h("p", null, h("b", null, handout.title), `, ${handout.dayText}`),
    h("p", { class: "hint" }, handout.status),
    h(
      "div",
      { class: "row" },
      h(Button, {
        id: `mark-${handout.id}`,
        class: "secondary",
        label: nextStepText(handout),
        onClick: () => openHandout(handout.id),
      }),
      h(Button, {
        id: `camera-${handout.id}`,
        label: t("app_camera.use"),
        onClick() {
          openHandout(handout.id);
          openCamera("mark");
        },
      }),
      h(Button, {
        id: `key-${handout.id}`,
        class: "link",
        label: t("app.print_key"),
        onClick: () => printKey(handout.id),
      }),
    ),
  );

/** @param {{summary: Summary}} props */
export function NeedsHelp({ summary }) {
  const hasMarks = summary.handouts.some((handout) => handout.hasMarks);
  const nobody = t(hasMarks ? "app_week.nobody_needs_help" : "app_week.help_comes_later");
  return h(
    "section",
    { class: "panel stack", id: "needs-help" },
    h("h2", null, t("app_week.needs_help")),
    summary.help.length === 0 && h("p", { class: "hint" }, nobody),
    summary.help.map((group) => h(Group, { key: group.skill, group, summary })),
    hasMarks && h(Link, { screen: "progress", label: t("app_week.see_progress") }),
  );
}

/** @param {{group: HelpGroup, summary: Summary}} props */
function Group({ group, summary }) {
  // The day draws the sheets, so that pressing twice makes no second handout.
  const seed = today().replaceAll("-", "");
  const options = { skills: [group.skill], seed, lang: summary.year?.language ?? language() };
  const job = { job: "exercises", options, only: group.pupils, ending: ".pdf", usesBook: true };
  return h(
    "div",
    { class: "item" },
    h("p", null, h("b", null, group.names)),
    h("p", { class: "hint" }, [group.skillName, group.habit].filter(Boolean).join(" · ")),
    h(
      "div",
      { class: "row" },
      h(GroupNoteButton, { skill: group.skill }),
      h(Button, {
        id: `help-${group.skill}`,
        class: "secondary",
        label: t("app_week.print_theirs"),
        onClick: () => print(job),
      }),
    ),
  );
}

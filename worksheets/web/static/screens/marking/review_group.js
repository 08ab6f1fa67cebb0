// Answers that were read alike stand side by side under their key, each with the mark it will get.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { Writing } from "../../components/scans.js";
import { MARKS_BY_HAND, SIGNS } from "./signs.js";

/** @import { Mark, ReviewAnswer, ReviewGroup } from "../../backend/types/marking.js" */
/** @import { Reviewed, Verdict } from "./review_actions.js" */

/**
 * @typedef {object} GroupProps
 * @property {Reviewed} reviewed
 * @property {ReviewGroup} group
 * @property {number} number
 * @property {ReviewAnswer} chosen for the keyboard
 * @property {boolean} isSteady
 * @property {(verdicts: Verdict[]) => Verdict[]} inView
 * @property {(verdicts: Verdict[]) => void} settle
 */

/** @param {ReviewAnswer} answer */
export const answerId = ({ sheet, item }) => `review-${sheet}-${item}`;

/**
 * @param {ReviewGroup} group
 * @param {Mark} mark
 * @returns {Verdict[]}
 */
export const verdictsFor = (group, mark) =>
  group.answers.map((answer) => ({ group, answer, mark }));

/**
 * Say what a tap will do, as in `✓ Right (1) · ✗ Wrong (3)`.
 * @param {Verdict[]} verdicts
 */
export function tallyText(verdicts) {
  const parts = [];
  for (const mark of MARKS_BY_HAND) {
    const count = verdicts.filter((verdict) => verdict.mark === mark).length;
    if (count) parts.push(markTally(mark, count));
  }
  return parts.join(" · ");
}

/**
 * @param {Mark} mark
 * @param {number} count
 */
function markTally(mark, count) {
  const name = t(`app.mark_${mark}`);
  return `${SIGNS[mark]} ${name} (${count})`.replaceAll(" ", "\u00a0");
}

/** @param {ReviewGroup} group */
function readingText({ written, suggested }) {
  if (written) return t("mark.read_as", { written });
  if (suggested === "blank") return t("mark.read_as_blank");
  return t("mark.not_read");
}

/** @param {GroupProps} props */
export function AnswerGroup(props) {
  const { group, number, isSteady, inView, settle } = props;
  const marks = group.suggested ? [group.suggested] : MARKS_BY_HAND;
  const buttons = marks.map((mark) =>
    h(Button, {
      id: `group-${number}-${mark}`,
      label: markTally(mark, inView(verdictsFor(group, mark)).length),
      "aria-disabled": !isSteady,
      onClick: () => settle(verdictsFor(group, mark)),
    }),
  );
  return h(
    "div",
    { class: "review-group", id: `group-${number}`, role: "group", "aria-label": group.key },
    h(
      "p",
      { class: "review-key" },
      h("span", { class: "hint" }, `${group.title} · ${t("app_review.key")} `),
      h("b", null, group.key),
    ),
    h(
      "div",
      { class: "row review-reading" },
      h("p", null, readingText(group)),
      group.answers.length > 1 && h("div", { class: "row" }, buttons),
    ),
    group.cause !== "" && h("p", { class: "hint" }, group.cause),
    h(
      "ul",
      null,
      group.answers.map((answer) => h(AnswerCard, { ...props, key: answerId(answer), answer })),
    ),
  );
}

/** @param {GroupProps & {answer: ReviewAnswer}} props */
function AnswerCard({ reviewed, group, answer, chosen, isSteady, settle }) {
  const png = reviewed.pictureOf(answer);
  const buttons = MARKS_BY_HAND.map((mark) =>
    h(Button, {
      class: mark === group.suggested ? `${mark} suggested` : mark,
      label: SIGNS[mark],
      "aria-label": `${answer.name}: ${t(`app.mark_${mark}`)}`,
      "aria-disabled": !isSteady,
      onClick: () => settle([{ group, answer, mark }]),
    }),
  );
  const isDoubtfulReading = answer.isDoubt && group.suggested !== null;
  return h(
    "li",
    { id: answerId(answer), "aria-current": answer === chosen ? "true" : undefined },
    png ? h(Writing, { png }) : h("p", { class: "hint no-picture" }, t("app_review.no_picture")),
    h(
      "p",
      null,
      answer.name,
      isDoubtfulReading && h("b", { class: "doubtful" }, ` · ${t("mark.in_doubt")}`),
    ),
    h("div", { class: "segments" }, buttons),
  );
}

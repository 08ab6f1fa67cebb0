// The answers that wait for the teacher's word, one question at a time.

import { Fragment, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import {
  canUndoReview,
  forgetReviewSteps,
  questionToShow,
  settleAnswers,
  showQuestion,
  undoReview,
} from "./review_actions.js";
import { AnswerGroup, answerId, tallyText, verdictsFor } from "./review_group.js";
import { MARKS_BY_HAND, digitOf, isShortcut } from "./signs.js";
import { useAttention, useIsSteady, useReached } from "./use_review.js";

/** @import { ComponentChildren } from "preact" */
/** @import { QuestionToReview, ReviewAnswer } from "../../backend/types/marking.js" */
/** @import { Reviewed, Verdict } from "./review_actions.js" */
/** @import { Panel } from "./use_review.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {{reviewed: Reviewed, whenDone?: ComponentChildren}} props */
export function Review({ reviewed, whenDone }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const question = questionToShow(reviewed);
  const count = reviewed.questions.flatMap(answersOf).length;
  useAttention(panel, question?.position);
  useLayoutEffect(() => forgetReviewSteps, []);
  if (!question && !canUndoReview(reviewed)) return null;
  return h(
    "section",
    { class: "sheet review", id: "review", tabIndex: -1, ref: panel },
    question
      ? h(Question, { reviewed, question, count, panel })
      : h(
          "div",
          { class: "row review-done" },
          h("p", { role: "status" }, `✓ ${t("app_review.done")}`),
          h(UndoButton, { reviewed, panel }),
          whenDone,
        ),
  );
}

/** @param {QuestionToReview} question */
const answersOf = (question) =>
  question.groups.flatMap((group) => group.answers.map((answer) => ({ group, answer })));

/** @param {ReviewAnswer} answer */
const bringIntoView = (answer) =>
  document.getElementById(answerId(answer))?.scrollIntoView({ block: "nearest" });

/**
 * What has no suggested mark waits for a tap of its own, which says that it is all right.
 * @param {QuestionToReview} question
 * @returns {Verdict[]}
 */
function verdictsOfQuestion({ groups }) {
  const suggested = groups.flatMap((group) =>
    group.suggested ? verdictsFor(group, group.suggested) : [],
  );
  return suggested.length ? suggested : groups.flatMap((group) => verdictsFor(group, "right"));
}

/**
 * Keep the answer that the keys are on, and let keys and buttons settle answers.
 * @param {Reviewed} reviewed
 * @param {QuestionToReview} question
 * @param {Panel} panel
 */
function useSettling(reviewed, question, panel) {
  const answers = answersOf(question);
  const [cursor, setCursor] = useState({ position: question.position, index: 0 });
  const index =
    cursor.position === question.position ? Math.min(cursor.index, answers.length - 1) : 0;
  const chosen = answers[index];
  const ids = answers.map(({ answer }) => answerId(answer));
  const isSteady = useIsSteady(ids);
  const reached = useReached(ids);
  /** @param {Verdict[]} verdicts */
  const inView = (verdicts) => verdicts.filter(({ answer }) => reached.has(answerId(answer)));
  const rest = verdictsOfQuestion(question);

  /** @param {Verdict[]} verdicts of which those that she has yet to scroll to come up instead */
  function settle(verdicts) {
    if (!isSteady) return;
    panel.current?.focus({ preventScroll: true }); // the button that has the focus is about to go
    const seen = inView(verdicts);
    if (!seen.length) return bringIntoView(verdicts[0].answer);
    settleAnswers(reviewed, question, seen);
    if (seen.length < verdicts.length || verdicts === rest) panel.current?.scrollIntoView();
  }

  /** @param {number} step */
  function moveCursor(step) {
    const next = Math.max(0, Math.min(index + step, answers.length - 1));
    setCursor({ position: question.position, index: next });
    bringIntoView(answers[next].answer);
  }

  /** @param {KeyboardEvent} event */
  function verdictsOfKey(event) {
    const mark = MARKS_BY_HAND[digitOf(event) - 1];
    if (mark) return [{ ...chosen, mark }];
    if (event.target !== panel.current) return null; // a button has its own Enter and Space
    if (event.key === " ") return verdictsFor(chosen.group, chosen.group.suggested ?? "right");
    return event.key === "Enter" ? rest : null;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const verdicts = verdictsOfKey(event);
    if (isShortcut(event) || !(verdicts || event.key in ARROWS)) return;
    event.preventDefault();
    if (!verdicts) moveCursor(ARROWS[event.key]);
    else if (!event.repeat) settle(verdicts); // a held key must not settle what she has not seen
  }

  useLayoutEffect(() => {
    const element = panel.current;
    element?.addEventListener("keydown", onKeyDown);
    return () => element?.removeEventListener("keydown", onKeyDown);
  });
  return { chosen, isSteady, inView, settle, rest };
}

/** @param {{reviewed: Reviewed, question: QuestionToReview, count: number, panel: Panel}} props */
function Question({ reviewed, question, count, panel }) {
  const { chosen, isSteady, inView, settle, rest } = useSettling(reviewed, question, panel);
  return h(
    Fragment,
    null,
    h(QuestionSwitch, { reviewed, question, count }),
    h(
      "div",
      { class: "review-groups" },
      question.groups.map((group, number) =>
        h(AnswerGroup, {
          reviewed,
          group,
          number,
          chosen: chosen.answer,
          isSteady,
          inView,
          settle,
        }),
      ),
      h("p", { class: "hint" }, t("app_review.hint")),
      h("p", { class: "hint review-keys" }, t("app_review.keys")),
    ),
    h(
      "div",
      { class: "review-foot" },
      h(UndoButton, { reviewed, panel }),
      h(
        "button",
        {
          type: "button",
          id: "confirm-question",
          class: "primary",
          "aria-disabled": !isSteady,
          onClick: () => settle(rest),
        },
        `${t("app_review.confirm")} `,
        h("span", null, tallyText(inView(rest))),
      ),
    ),
  );
}

/** @param {{reviewed: Reviewed, question: QuestionToReview, count: number}} props */
function QuestionSwitch({ reviewed, question, count }) {
  const { questions } = reviewed;
  /**
   * @param {number} step
   * @param {string} label
   * @param {"previous" | "next"} name
   */
  function stepButton(step, label, name) {
    const other = questions[questions.indexOf(question) + step];
    return h(Button, {
      id: `${name}-question`,
      label,
      "aria-label": t(`app_review.${name}`),
      disabled: !other,
      onClick: () => showQuestion(reviewed, other.position),
    });
  }
  return h(
    "div",
    { class: "review-head" },
    h(
      "div",
      { role: "status" },
      h("h2", { id: "review-question" }, t("app_review.question", { label: question.label })),
      h("p", { class: "hint", id: "review-count" }, t("app_review.title", { n: count })),
    ),
    stepButton(-1, "‹", "previous"),
    stepButton(1, "›", "next"),
  );
}

/**
 * The header's Undo is out of view here, and knows nothing of sheets that are in no book.
 * @param {{reviewed: Reviewed, panel: Panel}} props
 */
const UndoButton = ({ reviewed, panel }) =>
  h(Button, {
    id: "undo-review",
    label: "↶",
    title: t("app.undo_change"),
    "aria-label": t("app.undo_change"),
    disabled: !canUndoReview(reviewed),
    onClick() {
      panel.current?.focus({ preventScroll: true });
      undoReview(reviewed);
    },
  });

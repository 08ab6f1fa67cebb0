// What the teacher does in a review: of a handout in the book, or of sheets that are in none.

import { batch } from "@preact/signals";
import { changesMade, undo } from "../../state/actions/book.js";
import { attempt } from "../../state/actions/feedback.js";
import { store } from "../../state/store.js";
import { chooseHandout } from "./actions.js";
import { saveEdits } from "./saving.js";
import { looseSheets, reviewPlace, reviewSteps } from "./state.js";

/**
 * @import {
 *   LooseSheet, Mark, QuestionToReview, ReviewAnswer, ReviewGroup, Row,
 * } from "../../backend/types/marking.js"
 */

/** @typedef {{group: ReviewGroup, answer: ReviewAnswer, mark: Mark}} Verdict */
/**
 * @typedef {object} Reviewed
 * @property {number | null} handout null for loose sheets
 * @property {QuestionToReview[]} questions
 * @property {(answer: ReviewAnswer) => string} pictureOf
 * @property {(verdicts: Verdict[]) => () => unknown} save which returns the way to take it back
 */

/**
 * @param {number} handout
 * @param {QuestionToReview[]} questions as Python last gave them
 * @param {Row[]} saved the rows of that time
 * @param {Row[]} rows with the edits that she has made since
 * @returns {Reviewed}
 */
export function reviewOfHandout(handout, questions, saved, rows) {
  /**
   * @param {Row[]} among
   * @param {ReviewAnswer} answer
   */
  const cellOf = (among, { sheet, item }) => among.find((row) => row.id === sheet)?.cells[item];
  return {
    handout,
    questions: keepAnswers(questions, (answer) => cellOf(rows, answer) === cellOf(saved, answer)),
    pictureOf: (answer) => cellOf(saved, answer)?.picture ?? "",
    save(verdicts) {
      chooseHandout(handout); // or it would give way to another once it is all reviewed
      saveEdits(
        handout,
        verdicts.map(({ answer: { sheet, item }, mark }) => ({
          kind: "review",
          sheet,
          item,
          value: mark,
        })),
      );
      return undoEdit;
    },
  };
}

/** Quick taps are saved as one step. A step with a report is a pile, and no tap of the review. */
async function undoEdit() {
  await changesMade();
  if (store.undoSteps.peek().at(-1)?.report.length === 0) await undo();
}

/**
 * @param {QuestionToReview[]} questions as Python last gave them
 * @param {LooseSheet[]} sheets
 * @returns {Reviewed}
 */
export function reviewOfLoose(questions, sheets) {
  const sheetOf = (/** @type {ReviewAnswer} */ { sheet }) => sheets.find(({ id }) => id === sheet);
  const cellOf = (/** @type {ReviewAnswer} */ answer) => sheetOf(answer)?.cells[answer.item];
  return {
    handout: null,
    questions: keepAnswers(questions, (answer, group) => {
      const cell = cellOf(answer);
      return Boolean(cell) && !Object.values(group.cells).some((settled) => settled === cell);
    }),
    pictureOf: (answer) => sheetOf(answer)?.pictures[answer.item] ?? "",
    save(verdicts) {
      const before = verdicts.map(({ answer }) => ({ answer, cell: cellOf(answer) }));
      setCells(verdicts.map(({ answer, group, mark }) => ({ answer, cell: group.cells[mark] })));
      return () => setCells(before);
    },
  };
}

/** @param {{answer: ReviewAnswer, cell?: string | null}[]} changes */
function setCells(changes) {
  const sheets = looseSheets.get().map((sheet) => {
    const cells = [...sheet.cells];
    for (const { answer, cell } of changes) {
      if (answer.sheet === sheet.id && cell) cells[answer.item] = cell;
    }
    return { ...sheet, cells };
  });
  looseSheets.set(sheets);
}

/**
 * @param {QuestionToReview[]} questions
 * @param {(answer: ReviewAnswer, group: ReviewGroup) => boolean} isKept
 */
function keepAnswers(questions, isKept) {
  return questions
    .map((question) => ({
      ...question,
      groups: question.groups
        .map((group) => ({
          ...group,
          answers: group.answers.filter((answer) => isKept(answer, group)),
        }))
        .filter((group) => group.answers.length > 0),
    }))
    .filter((question) => question.groups.length > 0);
}

/**
 * She goes on from where she was, and then comes round to what she passed over.
 * @param {Reviewed} reviewed
 * @returns {QuestionToReview | undefined}
 */
export function questionToShow({ handout, questions }) {
  const place = reviewPlace.get();
  const from = place?.handout === handout ? place.position : 0;
  return questions.find((question) => question.position >= from) ?? questions[0];
}

/**
 * @param {Reviewed} reviewed
 * @param {number} position
 */
export function showQuestion({ handout }, position) {
  reviewPlace.set({ handout, position });
}

/**
 * @param {Reviewed} reviewed
 * @param {QuestionToReview} question
 * @param {Verdict[]} verdicts
 */
export function settleAnswers(reviewed, { position }, verdicts) {
  const { handout } = reviewed;
  batch(() => {
    showQuestion(reviewed, position);
    const earlier = reviewSteps.peek().filter((step) => step.handout === handout);
    reviewSteps.value = [...earlier, { handout, position, takeBack: reviewed.save(verdicts) }];
  });
}

/** @param {Reviewed} reviewed */
export const canUndoReview = ({ handout }) => reviewSteps.value.at(-1)?.handout === handout;

/** @param {Reviewed} reviewed */
export function undoReview(reviewed) {
  const step = reviewSteps.peek().at(-1);
  if (!step) return;
  batch(() => {
    reviewSteps.value = reviewSteps.peek().slice(0, -1);
    showQuestion(reviewed, step.position);
  });
  attempt(async () => step.takeBack());
}

/** Once she has left the review, its Undo might take back some other change. */
export function forgetReviewSteps() {
  reviewSteps.value = [];
}

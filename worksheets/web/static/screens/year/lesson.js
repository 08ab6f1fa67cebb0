// The lesson that is open: what it is, its page, and the bar that prints just this lesson.

import { Fragment, h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { AbsencePicker } from "../../components/absences.js";
import { Button, RadioRow } from "../../components/controls.js";
import { Remarks } from "../../components/problems.js";
import { ownPhrases } from "../../components/sheets/form.js";
import { SlidesButtons, slidesOf } from "../../components/slides/buttons.js";
import { PrintBar, Viewer, usePreview } from "../../components/viewer.js";
import { absentOption } from "../../state/actions/absences.js";
import { download } from "../../state/actions/deliver.js";
import { openHandout } from "../../state/actions/opening.js";
import { ProjectDuel } from "../projector/duel/project_button.js";
import { withdrawHandout } from "./actions.js";
import { LessonEditor } from "./lesson_editor.js";
import { selectDay } from "./selection.js";

/** @import { Job, Upload } from "../../backend/types/files.js" */
/** @import { LessonHandout, YearLesson, YearView } from "../../backend/types/year.js" */
/** @import { Choices } from "../../components/controls.js" */

/**
 * @param {YearLesson} lesson
 * @param {string} ending
 * @param {Upload | undefined} plan of a year that no book keeps
 * @returns {Job}
 */
function lessonJob({ week, day }, ending, plan) {
  const options = { week, wording: ownPhrases.get() };
  if (plan) return { job: "year", options: { ...options, plan }, ending };
  return {
    job: "week",
    options: { ...options, absent: absentOption(day) },
    ending,
    usesBook: true,
  };
}

/** @param {{year: YearView, lesson: YearLesson, plan?: Upload}} props */
export function Lesson({ year, lesson, plan }) {
  const [grade, setGrade] = useState("");
  const part = lesson.parts.find((part) => part.grade === grade) ?? lesson.parts[0];
  const job = lessonJob(lesson, part.ending, plan);
  const view = usePreview(job, `${lesson.week} ${part.ending}`);
  const { handout } = lesson;
  /** @type {Choices} */
  const grades = lesson.parts.map(({ grade }) => [grade, grade]);
  const whose = { name: "whose", label: t("app.option.grade"), choices: grades };
  return h(
    Fragment,
    null,
    h(
      "div",
      { class: "lesson" },
      h(Heading, { year, lesson }),
      h(
        "div",
        { class: "stack about" },
        grades.length > 1 && h(RadioRow, { ...whose, value: part.grade, onChange: setGrade }),
        h("p", null, part.objective),
        h(Remarks, { lines: lesson.remark ? [lesson.remark] : [] }),
        !lesson.game && h(SlidesButtons, { slides: slidesOf(job) }),
        lesson.duelCode && h(ProjectDuel, { code: lesson.duelCode }),
        handout && h(HandedOut, { handout, isGame: lesson.game !== null }),
        !plan &&
          h(AbsencePicker, {
            day: lesson.day,
            label: t("app_year.away"),
            settled: handout?.absent,
            sheets: handout && !handout.isGame ? handout.id : null,
          }),
      ),
      h(Viewer, { view }),
      h(
        "div",
        { class: "stack editor" },
        !plan && h(LessonEditor, { key: lesson.week, year, lesson, part }),
        !lesson.game && h(EntryTable, { job }),
      ),
    ),
    h(PrintBar, { view, what: `${part.printed} · ${lesson.dayText}` }),
  );
}

/** @param {{year: YearView, lesson: YearLesson}} props */
function Heading({ year, lesson }) {
  /**
   * @param {string} name
   * @param {string} sign
   * @param {number} step
   */
  function turnButton(name, sign, step) {
    const other = year.lessons[year.lessons.indexOf(lesson) + step];
    return h(Button, {
      id: `${name}-lesson`,
      label: sign,
      "aria-label": t(`app_year.${name}_lesson`),
      title: t(`app_year.${name}_lesson`),
      disabled: !other,
      onClick: () => selectDay(year, other.day),
    });
  }
  return h(
    "div",
    { class: "heading" },
    h(
      "div",
      { "aria-live": "polite" },
      h("p", { class: "when" }, `${lesson.dayText} · ${lesson.label}`),
      h("h2", null, lesson.title),
      h("p", { class: "hint" }, lesson.period),
    ),
    turnButton("earlier", "‹", -1),
    turnButton("later", "›", 1),
  );
}

/** @param {{handout: LessonHandout, isGame: boolean}} props */
function HandedOut({ handout: { id, hasMarks }, isGame }) {
  return h(
    "div",
    { class: "stack", id: "handed-out" },
    h("p", { class: "remark" }, t("app_year.handed_out_hint")),
    !isGame &&
      h(Button, {
        id: "mark-these",
        class: "secondary",
        label: t("app.mark_these"),
        onClick: () => openHandout(id),
      }),
    !hasMarks &&
      h(Button, {
        id: "withdraw",
        class: "link",
        label: t("app_year.withdraw"),
        onClick: () => withdrawHandout(id),
      }),
  );
}

/** @param {{job: Job}} props */
function EntryTable({ job }) {
  const options = { ...job.options, entry: "entry.xlsx" };
  return h(Button, {
    id: "entry-table",
    class: "link",
    label: t("app.option.entry"),
    onClick: () => download({ ...job, options, ending: "-entry.xlsx" }),
  });
}

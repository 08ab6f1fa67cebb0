// What a year is planned from: the grade, the holidays and the day of the lesson.

import { h } from "preact";
import { about, t } from "../../app/words.js";
import { Button, CommittedInput, Field, Folded, Menu } from "../../components/controls.js";
import { DropZone } from "../../components/drop_zone.js";
import { controlOf } from "../../components/options.js";
import { Remarks } from "../../components/problems.js";

/** @import { Upload } from "../../backend/types/files.js" */
/** @import { PlanningOptions } from "../../backend/types/year.js" */
/** @import { Choices } from "../../components/controls.js" */

/**
 * An empty text leaves a choice open.
 * @typedef {object} Planning
 * @property {string} grade
 * @property {string} second a second grade
 * @property {string} calendar
 * @property {Upload | null} calendarFile
 * @property {string} weekday
 * @property {string} year
 * @property {{name: string, plan: Upload} | null} seen a year to keep just as she saw it
 */

/** @typedef {{values: Planning, set: (changes: Partial<Planning>) => unknown}} FieldProps */

/** @type {Planning} */
export const NO_PLANNING = {
  grade: "",
  second: "",
  calendar: "",
  calendarFile: null,
  weekday: "",
  year: "",
  seen: null,
};

/** @param {string} grade */
const isGreek = (grade) => about().grades[grade] === "el";

/**
 * The options of `year/plan`.
 * @param {Planning} values
 * @returns {PlanningOptions}
 */
export function planningOptions({ grade, second, calendar, calendarFile, weekday, year, seen }) {
  const grades = [grade, second].filter(Boolean).join();
  if (seen) return { grade: grades, plan: seen.plan };
  return { grade: grades, calendar: calendarFile ?? calendar, weekday, year };
}

/** @param {{values: Planning, onChange: (values: Planning) => unknown}} props */
export function PlanningFields({ values, onChange }) {
  const set = (/** @type {Partial<Planning>} */ changes) =>
    onChange({ ...values, ...changes, seen: null });
  const weekday = controlOf("year", "weekday");
  return h(
    "div",
    { class: "stack planning" },
    values.seen && h(Remarks, { lines: [t("app_year.year_carried", { name: values.seen.name })] }),
    h(GradeMenu, { values, set }),
    values.second && h(SecondGradeMenu, { values, set }), // a chosen one is never out of sight
    h(Holidays, { values, set }),
    h(Menu, {
      name: "weekday",
      label: weekday.label,
      choices: weekday.choices,
      value: values.weekday || weekday.usual,
      onChange: (weekday) => set({ weekday }),
    }),
    h(
      Folded,
      { title: t("app_year.more_planning"), id: "more-planning" },
      !values.second && h(SecondGradeMenu, { values, set }),
      h(SchoolYear, { values, set }),
      h(DropZone, {
        control: "ics",
        label: t("app.calendar_file"),
        onFiles: ([calendarFile]) => set({ calendarFile }),
      }),
    ),
  );
}

/**
 * @param {string[]} grades
 * @returns {Choices}
 */
const gradeChoices = (grades) => grades.map((grade) => [grade, grade]);

/** @param {FieldProps} props */
function GradeMenu({ values, set }) {
  /** @param {string} grade */
  function onChange(grade) {
    const isSameCountry = isGreek(grade) === isGreek(values.grade);
    const second = isSameCountry && values.second !== grade ? values.second : "";
    set({ grade, second, calendar: isSameCountry ? values.calendar : "" });
  }
  /** @type {Choices} */
  const choices = [["", t("app.choose")], ...gradeChoices(Object.keys(about().grades))];
  const label = t("app.option.grade");
  return h(Menu, { name: "grade", label, choices, value: values.grade, onChange });
}

/** @param {FieldProps} props */
function SecondGradeMenu({ values, set }) {
  const others = Object.keys(about().grades).filter(
    (grade) => grade !== values.grade && isGreek(grade) === isGreek(values.grade),
  );
  /** @type {Choices} */
  const choices = [["", t("app.unset.second_grade")], ...gradeChoices(others)];
  return h(Menu, {
    name: "second",
    label: t("app.option.second_grade"),
    choices,
    value: values.second,
    onChange: (second) => set({ second }),
  });
}

/**
 * Greece has one calendar, so only a French grade is asked for its zone.
 * @param {FieldProps} props
 */
function Holidays({ values, set }) {
  const { label, choices: calendars } = controlOf("year", "calendar");
  if (values.calendarFile) {
    const remove = () => set({ calendarFile: null });
    return h(
      Field,
      {
        name: "calendar",
        label,
        input: (ties) =>
          h("output", ties, t("app_year.calendar_from", { name: values.calendarFile?.name ?? "" })),
      },
      h(
        "p",
        null,
        h(Button, { label: t("app_year.use_official"), class: "link", onClick: remove }),
      ),
    );
  }
  const hasFrenchZone = values.calendar.startsWith("fr");
  if (isGreek(values.grade) && !hasFrenchZone) return null;
  /** @type {Choices} */
  const choices = [["", t("app.choose")], ...calendars];
  const onChange = (/** @type {string} */ calendar) => set({ calendar });
  return h(Menu, { name: "calendar", label, choices, value: values.calendar, onChange });
}

/** @param {FieldProps} props */
function SchoolYear({ values, set }) {
  const { label, hint } = controlOf("year", "year");
  const onChange = (/** @type {string} */ year) => set({ year });
  return h(Field, {
    name: "year",
    label,
    hint,
    input: (attributes) => h(CommittedInput, { value: values.year, onChange, attributes }),
  });
}

// A school year as months, with its lessons. It is one stop for the Tab key; arrows move within.

import { Fragment, h } from "preact";
import { t } from "../../app/words.js";
import { daysOf } from "./selection.js";

/** @import { YearDay, YearLesson, YearView } from "../../backend/types/year.js" */

const WEEKDAYS = [0, 1, 2, 3, 4];
const KINDS = ["practice", "game", "check"];
/** @type {Record<string, number>} */
const STEP_BY_KEY = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEKDAYS.length,
  ArrowDown: WEEKDAYS.length,
};

/** @param {{year: YearView, chosen?: string, onChoose: (day: string) => unknown}} props */
export function Calendar({ year, chosen, onChoose }) {
  const days = daysOf(year).map(({ day }) => day);
  const lessonByDay = new Map(year.lessons.map((lesson) => [lesson.day, lesson]));
  const tabStop = chosen ?? days[0];
  // On a Saturday or a Sunday, the mark of today stands before the Monday.
  const dayAfterWeekend = days.find((day) => day >= year.today && year.today >= days[0]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = STEP_BY_KEY[event.key];
    if (!step || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const day = days[days.indexOf(event.target.id.slice("day-".length)) + step];
    document.getElementById(`day-${day}`)?.focus();
  }

  const initials = WEEKDAYS.map((weekday) =>
    h("i", { "aria-hidden": true }, t(`year.weekdays_short.${weekday}`)),
  );
  const months = year.months.map(({ name, days }) =>
    h(
      "div",
      { key: days[0].day, class: "month", role: "group", "aria-label": name },
      h("b", { "aria-hidden": true }, name),
      initials,
      days.map((day) =>
        h(Day, {
          key: day.day,
          day,
          lesson: lessonByDay.get(day.day),
          isToday: day.day === year.today,
          followsToday: day.day === dayAfterWeekend && day.day !== year.today,
          isChosen: day.day === chosen,
          isTabStop: day.day === tabStop,
          onChoose,
        }),
      ),
    ),
  );
  return h(Fragment, null, h("div", { class: "months", onKeyDown }, months), h(Legend, null));
}

/**
 * @param {object} props
 * @param {YearDay} props.day
 * @param {YearLesson} [props.lesson]
 * @param {boolean} props.isToday
 * @param {boolean} props.followsToday
 * @param {boolean} props.isChosen
 * @param {boolean} props.isTabStop
 * @param {(day: string) => unknown} props.onChoose
 */
function Day({ day, lesson, isToday, followsToday, isChosen, isTabStop, onChoose }) {
  const classes = [
    "day",
    lesson?.kind ?? (day.isOpen ? "" : "closed"),
    lesson?.handout && "handed-out",
    isToday && "today",
    followsToday && "follows-today",
  ];
  const facts = [
    day.text,
    lesson?.label,
    !day.isOpen && t("app.no_school"),
    lesson?.handout && t("app_year.handed_out"),
  ];
  const label = facts.filter(Boolean).join(", ");
  return h(
    "button",
    {
      type: "button",
      id: `day-${day.day}`,
      class: classes.filter(Boolean).join(" "),
      style: { gridColumn: day.weekday + 1 },
      tabIndex: isTabStop ? 0 : -1,
      title: label,
      "aria-label": label,
      "aria-pressed": isChosen,
      "aria-current": isToday ? "date" : undefined,
      onClick: () => onChoose(day.day),
    },
    day.number,
  );
}

function Legend() {
  const entries = [
    ...KINDS.map((kind) => [kind, t(`year.${kind}`)]),
    ["practice handed-out", t("app_year.handed_out")],
    ["closed", t("app.no_school")],
    ["today", t("app_year.today")],
  ];
  return h(
    "ul",
    { class: "legend" },
    entries.map(([look, label]) => h("li", null, h("span", { class: `day ${look}` }), label)),
  );
}

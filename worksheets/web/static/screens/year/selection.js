// Which lesson or day is open beside the calendar.

import { today } from "../../backend/calls.js";
import { defineDraft } from "../../state/actions/drafts.js";
import { openedWeek } from "../../state/actions/opening.js";
import { store } from "../../state/store.js";

/** @import { YearDay, YearLesson, YearView } from "../../backend/types/year.js" */

/** @typedef {{lesson: YearLesson | undefined, day: YearDay | undefined}} Selection */

const NO_CHOICE = { week: /** @type {number | null} */ (null), day: "", occasion: "" };
const choice = defineDraft("yearChoice", NO_CHOICE, { isPerTab: true });

/**
 * A choice outlasts a reload. On another day or in another year, the next lesson is open again.
 * @param {YearView} year
 */
const occasionOf = (year) => [today(), store.summary.value?.chosen?.name, year.name].join();

/** @param {YearView} year */
export const daysOf = (year) => year.months.flatMap((month) => month.days);

/**
 * A chosen lesson stays open wherever it moves.
 * @param {YearView} year
 * @returns {Selection}
 */
export function selectionIn(year) {
  const chosen = choice.get().occasion === occasionOf(year) ? choice.get() : null;
  const week = openedWeek.get() ?? chosen?.week;
  const days = daysOf(year);
  let lesson =
    year.lessons.find((lesson) => lesson.week === week) ??
    year.lessons.find((lesson) => lesson.day === chosen?.day);
  if (!lesson) {
    const day = days.find(({ day }) => day === chosen?.day);
    if (day) return { lesson, day };
    lesson = year.lessons.find((lesson) => lesson.week === year.nextWeek) ?? year.lessons.at(-1);
  }
  return { lesson, day: days.find(({ day }) => day === lesson?.day) };
}

/**
 * @param {YearView} year
 * @param {string} day
 */
export function selectDay(year, day) {
  const week = year.lessons.find((lesson) => lesson.day === day)?.week ?? null;
  choice.set({ week, day, occasion: occasionOf(year) });
  openedWeek.set(null);
}

/**
 * Take over the lesson that another screen has opened, and say whether there was one.
 * @param {YearView} year
 */
export function takeOpenedWeek(year) {
  const week = openedWeek.get();
  if (week === null) return false;
  selectDay(year, year.lessons.find((lesson) => lesson.week === week)?.day ?? "");
  return true;
}

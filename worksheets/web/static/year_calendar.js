// A school year as months, with its lessons. It is one stop for the Tab key; arrows move within.

import { h, range } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Lesson
 * @property {string} day
 * @property {number} week
 * @property {string} kind
 * @property {string} title
 * @property {string} period
 * @property {string} objective
 * @property {string | null} grade
 * @property {string} file
 * @property {string} early why it comes before the usual day, if it does
 * @property {string[]} topics
 * @property {string | null} level
 */

/** @typedef {{name: string, periods: number[], start: string | null, open: string[], lessons: Lesson[], pupils: string[], settings: Record<string, unknown>, warnings: string[]}} Year */

const SIGNS = /** @type {Record<string, string>} */ ({ practice: "□", game: "●", check: "✓" });
const STEPS = /** @type {Record<string, number>} */ ({
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
});

/**
 * @param {string} day
 * @param {number} days
 */
export const later = (day, days) =>
  new Date(Date.parse(day) + days * 864e5).toISOString().slice(0, 10);

/** @param {string} day Monday is 0 */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {string} day */
export function dayText(day) {
  const [year, month, own] = day.split("-");
  return `${t(`year.weekdays.${weekdayOf(day)}`)} ${t("year.date", { day: own, month, year })}`;
}

/**
 * @param {Year} year
 * @param {string} chosen
 * @param {(day: string) => unknown} choose
 */
export function yearCalendar(year, chosen, choose) {
  const ends = [...year.open, ...year.lessons.map(({ day }) => day)].sort();
  /** @type {Map<string, HTMLElement[]>} */
  const months = new Map();
  for (
    let day = `${ends[0].slice(0, 7)}-01`;
    day.slice(0, 7) <= String(ends.at(-1));
    day = later(day, 1)
  ) {
    if (weekdayOf(day) > 4) continue;
    const month = day.slice(0, 7);
    if (!months.has(month))
      months.set(
        month,
        range(weekdayOf(day)).map(() => h("span")),
      );
    months.get(month)?.push(dayButton(year, day, chosen, choose));
  }
  const initials = () =>
    range(5).map((n) => h("i", { "aria-hidden": true }, t(`year.weekdays.${n}`).slice(0, 2)));
  const blocks = [...months].map(([month, days]) => {
    const name = t(`year.months.${Number(month.slice(5)) - 1}`);
    return h(
      "div",
      { class: "month", role: "group", "aria-label": name },
      h("b", {}, name),
      initials(),
      days,
    );
  });
  const legend = Object.entries(SIGNS).map(([kind, sign]) =>
    h("span", { class: kind }, `${sign} ${t(`year.${kind}`)}`),
  );
  return [
    h("div", { class: "months", onkeydown: move }, blocks),
    h("p", { class: "legend" }, legend, h("span", { class: "closed" }, t("app.no_school"))),
  ];
}

/**
 * @param {Year} year
 * @param {string} day
 * @param {string} chosen
 * @param {(day: string) => unknown} choose
 */
function dayButton(year, day, chosen, choose) {
  const lesson = year.lessons.find((own) => own.day === day);
  const isOpen = year.open.includes(day);
  const properties = {
    type: "button",
    id: `day-${day}`,
    class: lesson?.kind ?? (isOpen ? "" : "closed"),
    tabIndex: day === chosen ? 0 : -1,
    "aria-pressed": day === chosen,
    "aria-label":
      lesson?.title ?? (isOpen ? dayText(day) : `${dayText(day)}, ${t("app.no_school")}`),
    onclick: () => choose(day),
  };
  return h(
    "button",
    properties,
    Number(day.slice(8)),
    lesson && h("small", {}, SIGNS[lesson.kind]),
  );
}

/** @param {KeyboardEvent} event */
function move(event) {
  const step = STEPS[event.key];
  if (!step || !(event.target instanceof HTMLElement)) return;
  let day = later(event.target.id.slice("day-".length), step);
  while (weekdayOf(day) > 4) day = later(day, step);
  event.preventDefault();
  document.getElementById(`day-${day}`)?.focus();
}

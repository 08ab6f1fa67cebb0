// One day of the year: closing it, and moving or changing its lesson.

import { labelled, menu } from "./controls.js";
import { button, h, range } from "./dom.js";
import { about, levels, t } from "./words.js";
import { dayText } from "./year_calendar.js";

/** @typedef {{day?: string, topics?: string[], level?: string, dropped?: boolean}} Change */

/**
 * @param {import("./year_calendar.js").Year} year
 * @param {string} day
 * @param {object} actions
 * @param {boolean} actions.isClosedByHand
 * @param {() => unknown} actions.toggle closes the day, or opens it again
 * @param {(change: Change) => unknown} actions.change
 */
export function dayEditor(year, day, { isClosedByHand, toggle, change }) {
  const lesson = year.lessons.find((own) => own.day === day);
  const canToggle = isClosedByHand || year.open.includes(day);
  const closer =
    canToggle &&
    button(t(isClosedByHand ? "app.open_day" : "app.close_day"), toggle, { id: "close-day" });
  if (!lesson) return [h("h2", {}, dayText(day)), h("div", {}, closer || t("app.holiday"))];

  const free = year.open.filter((other) => !year.lessons.some((own) => own.day === other));
  /** @type {[string, string][]} */
  const days = [day, ...free].sort().map((other) => [other, dayText(other)]);
  /** @type {[string, string][]} */
  const games = levels().map(({ level, label }) => [level, label]);
  return [
    h("h2", {}, lesson.title),
    h("p", { class: "hint" }, lesson.period),
    labelled(
      { name: "day", label: t("app.move_to") },
      menu(days, day, (to) => change({ day: to })),
    ),
    lesson.level
      ? labelled(
          { name: "level", label: t("app.option.game") },
          menu(games, lesson.level, (level) => change({ level })),
        )
      : topicsEditor(lesson.topics, (topics) => change({ topics })),
    h(
      "div",
      { class: "row" },
      closer,
      button(t("app.drop_lesson"), () => change({ dropped: true }), { id: "drop-lesson" }),
    ),
  ];
}

/**
 * @param {string[]} topics as a plan writes them: `compare:2`
 * @param {(topics: string[]) => unknown} change
 */
function topicsEditor(topics, change) {
  const used = topics.map((topic) => topic.split(":")[0]);
  const unused = about.types.filter((name) => !used.includes(name));
  /** @type {[string, string][]} */
  const steps = range(about.steps).map((n) => [`${n + 1}`, t(`app.value.step_${n + 1}`)]);
  const rows = topics.map((topic, index) => {
    const [type, step] = topic.split(":");
    const name = t("app.exercise_number", { n: index + 1 });
    const put = (/** @type {string[]} */ ...now) =>
      change(topics.flatMap((own, at) => (at === index ? now : own)));
    /** @type {[string, string][]} */
    const types = [type, ...unused].map((own) => [own, t(`exercises.${own}.name`)]);
    return h(
      "div",
      { class: "row tight" },
      menu(types, type, (now) => put(`${now}:${step}`), {
        id: `topic-${index}`,
        "aria-label": name,
      }),
      menu(steps, step, (now) => put(`${type}:${now}`), {
        id: `step-${index}`,
        class: "narrow",
        "aria-label": `${name}, ${t("app.option.step")}`,
      }),
      button("×", () => put(), {
        class: "plain",
        disabled: topics.length < 2,
        "aria-label": t("app.remove", { name }),
      }),
    );
  });
  const add =
    unused.length > 0 &&
    button(t("app.add_exercise"), () => change([...topics, `${unused[0]}:1`]), {
      id: "add-exercise",
      class: "link",
    });
  return h(
    "fieldset",
    { class: "control stack" },
    h("legend", {}, t("app.option.types")),
    rows,
    add,
  );
}

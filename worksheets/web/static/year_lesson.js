// One day of the year: closing it, and moving or changing its lesson.

import { chooser, labelled, menu } from "./controls.js";
import { button, h, range } from "./dom.js";
import { about, levels, t } from "./words.js";
import { dayText } from "./year_calendar.js";

/** @typedef {{day?: string, topics?: string[], level?: string, dropped?: boolean, postponed?: boolean, grade?: string | null}} Change */

/**
 * @param {import("./year_calendar.js").Year} year
 * @param {string} day
 * @param {string} grade whose lesson to show, if the day has several
 * @param {object} actions
 * @param {(grade: string) => unknown} actions.turnTo
 * @param {boolean} actions.isClosedByHand
 * @param {() => unknown} actions.toggle closes the day, or opens it again
 * @param {(change: Change) => unknown} actions.change
 */
export function dayEditor(year, day, grade, { isClosedByHand, toggle, change, turnTo }) {
  const lessons = year.lessons.filter((own) => own.day === day);
  const lesson = lessons.find((own) => own.grade === grade) ?? lessons[0];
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
  /** @type {[string, string][]} */
  const grades = lessons.map((own) => [own.grade ?? "", own.grade ?? ""]);
  return [
    h("h2", {}, lesson.title),
    grades.length > 1 &&
      chooser({ name: "whose", label: t("app.option.grade") }, grades, lesson.grade ?? "", turnTo),
    h("p", { class: "hint" }, lesson.period),
    h("p", {}, lesson.objective),
    lesson.early && h("p", { class: "remark" }, lesson.early),
    labelled(
      { name: "day", label: t("app.move_to") },
      menu(days, day, (to) => change({ day: to })),
    ),
    lesson.level
      ? labelled(
          { name: "level", label: t("app.option.game") },
          menu(games, lesson.level, (level) => change({ level })),
        )
      : topicsEditor(lesson.topics, (topics) => change({ topics, grade: lesson.grade })),
    h(
      "div",
      { class: "row" },
      closer,
      button(t("app.postpone"), () => change({ postponed: true }), { id: "postpone" }),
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
    const [written, ...options] = topic.split(" ");
    const [type, step] = written.split(":");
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
      menu(steps, step, (now) => put([written.replace(/:\d/, `:${now}`), ...options].join(" ")), {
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

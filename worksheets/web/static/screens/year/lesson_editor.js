// Changing one lesson: its day, its skill, its exercises or its game.

import { h } from "preact";
import { about, t } from "../../app/words.js";
import { Button, Group, Menu, Select, TickBox } from "../../components/controls.js";
import { controlOf } from "../../components/options.js";
import { chooseGame, dropLesson, moveLesson, postponeLesson, putExercise } from "./actions.js";
import { Changes, ClosingButtons } from "./day.js";
import { daysOf } from "./selection.js";
import { SkillMenu } from "./skill_menu.js";
import { useSaved } from "./use_saved.js";

/** @import { ExerciseWish, LessonExercise, LessonPart, YearLesson, YearView } from "../../backend/types/year.js" */
/** @import { Choices } from "../../components/controls.js" */

/**
 * A lesson that was handed out can still move, but nothing else of it changes.
 * @param {{year: YearView, lesson: YearLesson, part: LessonPart}} props
 */
export function LessonEditor({ year, lesson, part }) {
  const day = daysOf(year).find(({ day }) => day === lesson.day);
  const postpone = () => postponeLesson(lesson.week);
  const drop = () => dropLesson(year, lesson);
  return h(
    Changes,
    null,
    h("h3", null, t("app_year.change_lesson")),
    h(DayMenu, { year, lesson }),
    !lesson.handout &&
      h(SkillMenu, { key: `skill ${part.grade}`, week: lesson.week, choice: part.choice }),
    !lesson.handout &&
      (lesson.game
        ? h(GameMenu, { year, week: lesson.week, game: lesson.game })
        : h(Exercises, { key: part.grade, week: lesson.week, part })),
    h(Button, { id: "postpone", label: t("app.postpone"), onClick: postpone }),
    day && h(ClosingButtons, { day }),
    !lesson.handout && h(Button, { id: "drop-lesson", label: t("app.drop_lesson"), onClick: drop }),
  );
}

/** @param {{year: YearView, lesson: YearLesson}} props */
function DayMenu({ year, lesson }) {
  const taken = new Set(year.lessons.map(({ day }) => day));
  const free = daysOf(year).filter(({ day, isOpen }) => isOpen && !taken.has(day));
  /** @type {Choices} */
  const choices = [{ day: lesson.day, text: lesson.dayText }, ...free]
    .sort((first, second) => first.day.localeCompare(second.day))
    .map(({ day, text }) => [day, text]);
  const saved = useSaved(lesson.day, (day) => moveLesson(lesson.week, day));
  return h(Menu, { name: "day", label: t("app.move_to"), choices, ...saved });
}

/** @param {{year: YearView, week: number, game: string}} props */
function GameMenu({ year, week, game }) {
  /** @type {Choices} */
  const choices = year.games.map(([variant, label]) => [variant, label]);
  const saved = useSaved(game, (wanted) => chooseGame(week, wanted));
  return h(Menu, { name: "level", label: t("app.option.game"), choices, ...saved });
}

/**
 * @param {string[]} types
 * @returns {Choices}
 */
const typeChoices = (types) => types.map((type) => [type, t(`exercises.${type}.name`)]);

/** @param {{week: number, part: LessonPart}} props */
function Exercises({ week, part: { grade, exercises } }) {
  const used = exercises.map(({ type }) => type);
  const unused = about().types.filter((type) => !used.includes(type));
  const rows = exercises.map((exercise, index) =>
    h(ExerciseRow, {
      exercise,
      index,
      unused,
      canRemove: exercises.length > 1,
      put: (changed) => putExercise({ week, grade, index }, changed),
    }),
  );
  const adding = useSaved("", async (type) => {
    await putExercise({ week, grade, index: exercises.length }, { type, step: 1, crab: false });
    return false; // so that the menu shows its invitation again
  });
  return h(
    Group,
    { name: "exercises", label: t("app.option.types") },
    h(
      "div",
      { class: "stack exercises" },
      rows,
      h(Select, {
        ...adding,
        choices: [["", `+ ${t("app.add_exercise")}`], ...typeChoices(unused)],
        attributes: { id: "add-exercise", "aria-label": t("app.add_exercise") },
      }),
    ),
  );
}

/**
 * @param {object} props
 * @param {LessonExercise} props.exercise
 * @param {number} props.index
 * @param {string[]} props.unused the types that the lesson lacks
 * @param {boolean} props.canRemove
 * @param {(exercise: ExerciseWish | null) => Promise<boolean>} props.put
 */
function ExerciseRow({ exercise, index, unused, canRemove, put }) {
  const name = t("app.exercise_number", { n: index + 1 });
  const stepControl = controlOf("exercises", "step");
  /** @type {(change: Partial<ExerciseWish>) => Promise<boolean>} */
  const edit = (change) =>
    put({ type: type.value, step: Number(step.value), crab: Boolean(crab.value), ...change });
  const type = useSaved(exercise.type, (type) => edit({ type }));
  const step = useSaved(String(exercise.step), (step) => edit({ step: Number(step) }));
  const crab = useSaved(exercise.crab ? "1" : "", (crab) => edit({ crab: Boolean(crab) }));
  const menus = h(
    "div",
    { class: "row tight" },
    h(Select, {
      ...type,
      choices: typeChoices([exercise.type, ...unused]),
      attributes: { id: `topic-${index}`, "aria-label": name },
    }),
    h(Select, {
      ...step,
      choices: stepControl.choices.filter(([choice]) => choice !== ""),
      attributes: {
        id: `step-${index}`,
        class: "narrow",
        "aria-label": `${name}, ${stepControl.label}`,
      },
    }),
    h(Button, {
      id: `remove-topic-${index}`,
      label: "×",
      class: "plain",
      disabled: !canRemove,
      "aria-label": t("app.remove", { name }),
      onClick: () => put(null),
    }),
  );
  const crabBox = h(TickBox, {
    name: `crab-${index}`,
    label: t("app_year.crab"),
    checked: Boolean(crab.value),
    onChange: (isTicked) => crab.onChange(isTicked ? "1" : ""),
  });
  return h("div", { class: "exercise" }, menus, exercise.canHaveCrab && crabBox);
}

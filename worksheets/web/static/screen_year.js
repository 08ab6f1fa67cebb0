// The year: its lessons on a calendar, one week's page, and the plan to keep.

import { absent, apartPicker, audience, audiencePicker } from "./audience.js";
import { isFromBook, pupilsInUse } from "./audience.js";
import { labelled, menu } from "./controls.js";
import { button, h, refill } from "./dom.js";
import { download, dropZone } from "./files.js";
import { Form, OF_THE_CLASS } from "./form.js";
import { gradesOf, namedGrade } from "./grades.js";
import { chosenPupils, fullName, held } from "./memory.js";
import { drawAndShare, printingScreen } from "./printing.js";
import { remarks } from "./problems.js";
import { returning } from "./returning.js";
import { Settings } from "./settings.js";
import { about, language, t } from "./words.js";
import { attempt, watched } from "./work.js";
import { yearCalendar } from "./year_calendar.js";
import { dayEditor } from "./year_lesson.js";

/** @typedef {import("./year_calendar.js").Year} Year */
/** @typedef {import("./year_lesson.js").Change & {was: string}} Change */

// A plan that is opened has decided these.
const OF_A_NEW_YEAR = ["grade", "calendar", "year", "weekday", "seed"];
const MOST_NAMED = 6;

/** @param {HTMLElement} root */
export function yearScreen(root) {
  const settings = new Settings("year");
  const [plan, calendarFile] = [held("plan", []), held("calendar", [])];
  const state = held("year", { day: "", grade: "", year: /** @type {Year | null} */ (null) });
  const calendar = h("div", { class: "sheet stack", id: "calendar", hidden: true });
  const editor = h("div", {
    class: "sheet stack",
    id: "lesson",
    "data-control": "changes",
    hidden: true,
  });
  const choices = h("div", { class: "stack" });
  const booklets = h("div", { class: "row" });
  const differing = h("div", { class: "stack", id: "differing", role: "status" });
  const grade = likelyGrade();
  /** @type {Form} */
  let form;

  /** @returns {Change[]} */
  const changes = () => settings.list("change").flatMap(parsed);

  const secondGrade = () =>
    settings.get("second") ?? gradesOf(pupils()).find((own) => own !== form.value("grade")) ?? "";
  const grades = () => [form.value("grade"), secondGrade()].filter(Boolean);

  function job() {
    /** @type {Record<string, unknown>} */
    const options = { ...form.options(), grade: grades().join(), plan: plan[0] };
    if (calendarFile.length) options.calendar = calendarFile[0];
    if (plan.length) for (const name of [...OF_A_NEW_YEAR, "lang"]) delete options[name];
    if (plan.length && !settings.get("own paper")) delete options.paper;
    return {
      job: "year",
      options: { ...options, ...(plan.length && !options.start ? {} : audience()) },
      changes: changes(),
    };
  }

  const save = (/** @type {string} */ ending) => () =>
    attempt(root, () => download({ ...job(), ending }));

  function lessonShown() {
    const printed = state.year?.lessons.filter(({ day }) => day >= (state.year?.start ?? "")) ?? [];
    const first = printed.find(({ day }) => day >= state.day) ?? printed.at(-1);
    return printed.find(({ day, grade }) => day === first?.day && grade === state.grade) ?? first;
  }

  function wanted() {
    const [whole, lesson] = [job(), lessonShown()];
    const today = absent().length || isFromBook() ? { week: lesson?.week, absent: absent() } : {};
    const options = { ...whole.options, ...today, ...(isFromBook() ? audience() : {}) };
    return { ...whole, options, ending: `/${lesson?.file}.pdf` };
  }

  function week() {
    const { options, ...rest } = wanted();
    return { ...rest, options: { ...options, week: lessonShown()?.week } };
  }

  let planned = "";
  let isPostponed = false; // so the chosen day is to follow its lesson
  const { viewer, refresh, mount } = printingScreen(root, wanted, async (isStale) => {
    const asked = JSON.stringify(job());
    if (asked !== planned) {
      const isFirst = !planned && plan.length > 0;
      state.year = await watched("calendar", job()).catch((error) => {
        if (!state.year) viewer.showNothing("");
        throw error;
      });
      planned = asked;
      if (isPostponed) [state.day, isPostponed] = [lessonShown()?.day ?? state.day, false];
      if (isFirst) showChoices();
    }
    if (!isStale()) showYear();
    return true;
  });

  function showYear() {
    const { year } = state;
    if (!year) return;
    const today = new Date().toISOString().slice(0, 10);
    if (state.day < year.open[0].slice(0, 7) || state.day > `${year.open.at(-1)?.slice(0, 7)}-31`) {
      state.day = (year.lessons.find(({ day }) => day >= today) ?? year.lessons[0]).day;
    }
    const choose = (/** @type {string} */ day) => {
      state.day = day;
      showYear();
      editor.scrollIntoView({ block: "nearest" });
      refresh();
    };
    const closed = settings.list("closed");
    const isClosedByHand = closed.includes(state.day);

    function toggle() {
      settings.set(
        "closed",
        isClosedByHand ? closed.filter((day) => day !== state.day) : [...closed, state.day],
      );
      showChoices();
      refresh();
    }

    /** @param {import("./year_lesson.js").Change} wish */
    function change(wish) {
      const all = [...changes(), { was: state.day, ...wish }];
      settings.set(
        "change",
        all.map((own) => JSON.stringify(own)),
      );
      [state.day, isPostponed] = [wish.day ?? state.day, Boolean(wish.postponed)];
      refresh();
    }

    const turnTo = (/** @type {string} */ grade) => ((state.grade = grade), showYear(), refresh());
    const undo = () => (settings.set("change", []), refresh());
    const periods = form.value("booklets") === "1" ? year.periods : [];
    refill(
      booklets,
      periods.map((n) =>
        button(t("app.download_booklets", { n }), save(`/booklets-${n}.pdf`), {
          id: `booklets-${n}`,
        }),
      ),
    );
    refill(differing, !form.value("start") && classChanges(year));
    calendar.hidden = editor.hidden = false;
    refill(
      calendar,
      h("h2", {}, year.name),
      h("p", { class: "hint" }, t("app.year_hint")),
      yearCalendar(year, state.day, choose),
    );
    refill(
      editor,
      dayEditor(year, state.day, state.grade, { isClosedByHand, toggle, change, turnTo }),
      lessonShown()?.kind !== "game" && returning(root, week),
      changes().length > 0 &&
        button(t("app.undo_changes"), undo, { id: "undo-changes", class: "link" }),
    );
  }

  function opened() {
    settings.clear();
    [state.year, planned] = [null, ""];
    showChoices();
    refresh();
  }

  function showChoices() {
    const wasOpen = choices.querySelector(":scope > details[open]") !== null;
    const onchange = (/** @type {string} */ name) => {
      if (name === "paper") settings.set("own paper", "1");
      if (name === "grade" || name === "year") settings.set("change", []);
      refresh();
    };
    const isGreek = about.grades[settings.get("grade") ?? grade] === "el";
    form = new Form(
      "year",
      onchange,
      plan.length ? state.year?.settings : { grade, calendar: isGreek && "gr" },
    );
    const ics = dropZone({
      control: "calendar",
      label: t("app.calendar_file"),
      files: calendarFile,
      onchange: refresh,
    });
    /** @type {[string, string][]} */
    const others = Object.keys(about.grades).map((name) => [name, name]);
    const second = labelled(
      { name: "second", label: t("app.option.second_grade") },
      menu([["", t("app.unset.second_grade")], ...others], secondGrade(), (name) => {
        settings.set("second", name);
        onchange("grade");
      }),
    );
    const first = [
      plan.length
        ? [differing, ...form.show("start")]
        : [...form.show("grade"), second, ...form.show("calendar", "weekday")],
      audiencePicker(refresh),
      form.show("dealt", "scannable", "booklets"),
      booklets,
    ];
    const more = form.more(
      [...OF_THE_CLASS, "plan", "postpone", ...(plan.length ? OF_A_NEW_YEAR : ["start"])],
      apartPicker(refresh),
      ...(plan.length ? [] : [ics]),
    );
    more.open = wasOpen;
    refill(
      choices,
      ...first,
      h(
        "div",
        { class: "row" },
        button(t("app.download_year"), save(".zip"), { id: "download-year" }),
        button(t("year.title"), save("/plan.pdf"), { id: "download-overview" }),
        button(t("app.save_plan"), save("/plan.toml"), { id: "save-plan" }),
      ),
      dropZone({ control: "plan", label: t("app.open_plan"), files: plan, onchange: opened }),
      more,
      !plan.length && drawAndShare(refresh),
    );
  }

  showChoices();
  mount([choices], h("div", { class: "year" }, calendar, editor, viewer.element));
}

/**
 * Who has joined or left since the plan was saved.
 * @param {Year} year
 */
function classChanges(year) {
  const [now, then] = [pupilsInUse().map(fullName), year.pupils];
  const joined = now.filter((name) => !then.includes(name)).map((name) => `+ ${name}`);
  const left = then.filter((name) => !now.includes(name)).map((name) => `– ${name}`);
  const names = [...joined, ...left].slice(0, MOST_NAMED).join(", ");
  return now.length > 0 && names && remarks([t("app.class_differs", { names })]);
}

const pupils = () => (isFromBook() ? pupilsInUse() : chosenPupils());

/** That of the pupils or of their class, or else the language's first. */
function likelyGrade() {
  const grades = Object.keys(about.grades);
  const spoken = grades.find((grade) => about.grades[grade] === language());
  return gradesOf(pupils())[0] ?? namedGrade(pupils()) ?? spoken ?? grades[0];
}

/**
 * A link may have been mangled on its way.
 * @param {string} text
 * @returns {Change[]}
 */
function parsed(text) {
  try {
    const change = JSON.parse(text);
    return change.was ? [change] : [];
  } catch {
    return [];
  }
}

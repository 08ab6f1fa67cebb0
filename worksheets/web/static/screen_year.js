// The year: its lessons on a calendar, one week's page, and the plan to keep.

import { absent, apartPicker, audience, audiencePicker } from "./audience.js";
import { button, h, refill } from "./dom.js";
import { download, dropZone } from "./files.js";
import { Form, OF_THE_CLASS } from "./form.js";
import { chosenPupils, held } from "./memory.js";
import { drawAndShare, printingScreen } from "./printing.js";
import { Settings } from "./settings.js";
import { about, language, t } from "./words.js";
import { attempt, watched } from "./work.js";
import { yearCalendar } from "./year_calendar.js";
import { dayEditor } from "./year_lesson.js";

/** @typedef {import("./year_calendar.js").Year} Year */
/** @typedef {import("./year_lesson.js").Change & {was: string}} Change */

// A plan that is opened has decided these.
const OF_A_NEW_YEAR = ["grade", "calendar", "year", "weekday", "seed"];

/** @param {HTMLElement} root */
export function yearScreen(root) {
  const settings = new Settings("year");
  const [plan, calendarFile] = [held("plan", []), held("calendar", [])];
  const state = held("year", { day: "", year: /** @type {Year | null} */ (null) });
  const calendar = h("div", { class: "sheet stack", id: "calendar", hidden: true });
  const editor = h("div", {
    class: "sheet stack",
    id: "lesson",
    "data-control": "changes",
    hidden: true,
  });
  const choices = h("div", { class: "stack" });
  const grade = likelyGrade();
  /** @type {Form} */
  let form;

  /** @returns {Change[]} */
  const changes = () => settings.list("change").flatMap(parsed);

  function job() {
    /** @type {Record<string, unknown>} */
    const options = { ...form.options(), grade: form.value("grade"), plan: plan[0] };
    if (calendarFile.length) options.calendar = calendarFile[0];
    if (plan.length) for (const name of [...OF_A_NEW_YEAR, "lang"]) delete options[name];
    if (plan.length && !settings.get("own paper")) delete options.paper;
    return {
      job: "year",
      options: { ...options, ...(plan.length && !options.start ? {} : audience()) },
      changes: changes(),
    };
  }

  function lessonShown() {
    const printed = state.year?.lessons.filter(({ day }) => day >= (state.year?.start ?? "")) ?? [];
    return printed.find(({ day }) => day >= state.day) ?? printed.at(-1);
  }

  function wanted() {
    const [whole, lesson] = [job(), lessonShown()];
    const today = absent().length ? { week: lesson?.week, absent: absent() } : {};
    const options = { ...whole.options, ...today };
    return { ...whole, options, ending: `/${lesson?.day}-${lesson?.kind}.pdf` };
  }

  let planned = "";
  const { viewer, refresh, mount } = printingScreen(root, wanted, async (isStale) => {
    const asked = JSON.stringify(job());
    if (asked !== planned) {
      const isFirst = !planned && plan.length > 0;
      state.year = await watched("calendar", job()).catch((error) => {
        if (!state.year) viewer.showNothing("");
        throw error;
      });
      planned = asked;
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
      const earlier = changes().find((own) => (own.day ?? own.was) === state.day);
      const others = changes().filter((own) => own.was !== earlier?.was);
      settings.set(
        "change",
        [...others, { was: state.day, ...earlier, ...wish }].map((own) => JSON.stringify(own)),
      );
      state.day = wish.day ?? state.day;
      refresh();
    }

    const undo = () => (settings.set("change", []), refresh());
    calendar.hidden = editor.hidden = false;
    refill(
      calendar,
      h("h2", {}, year.name),
      h("p", { class: "hint" }, t("app.year_hint")),
      yearCalendar(year, state.day, choose),
    );
    refill(
      editor,
      dayEditor(year, state.day, { isClosedByHand, toggle, change }),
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
    const save = (/** @type {string} */ ending) => () =>
      attempt(root, () => download({ ...job(), ending }));
    const ics = dropZone({
      control: "calendar",
      label: t("app.calendar_file"),
      files: calendarFile,
      onchange: refresh,
    });
    const first = [
      plan.length ? form.show("start") : form.show("grade", "calendar", "weekday"),
      audiencePicker(refresh),
      form.show("dealt"),
    ];
    const more = form.more(
      [...OF_THE_CLASS, "plan", ...(plan.length ? OF_A_NEW_YEAR : ["start"])],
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

/** The grade that the class is named after (Δ1, CM1 B), or else the language's first. */
function likelyGrade() {
  const grades = Object.keys(about.grades);
  const [, , group = ""] = chosenPupils()[0] ?? [];
  const isNamed = (/** @type {string} */ grade) =>
    new RegExp(`^${grade.replace("΄", "")}(?!\\p{Ll})`, "u").test(group);
  const spoken = grades.find((grade) => about.grades[grade] === language());
  return grades.find(isNamed) ?? spoken ?? grades[0];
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

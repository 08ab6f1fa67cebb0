// A job's controls, made from the fields of its request, and the options that they spell out.

import { gradeInUse, isFromBook, pupilsInUse } from "./audience.js";
import { chooser, folded, textBox, tickBox } from "./controls.js";
import { button, h, refill, whileShown } from "./dom.js";
import { download, dropZone } from "./files.js";
import { gradesOf } from "./grades.js";
import { held } from "./memory.js";
import { Settings } from "./settings.js";
import { about, controlsOf, language, levels, t } from "./words.js";
import { attempt } from "./work.js";

/** @typedef {import("./words.js").Control} Control */

// The class has a screen of its own, and the language a menu.
export const OF_THE_CLASS = [
  "pupils",
  "roster",
  "book",
  "entry",
  "next",
  "class_name",
  "encoding",
  "columns",
  "skip_rows",
  "apart",
  "absent",
  "week",
  "levels",
];

export class Form {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();

  /**
   * @param {string} job
   * @param {(name: string) => unknown} onchange
   * @param {Record<string, unknown>} [usual] what stands in a control that was left alone
   */
  constructor(job, onchange, usual = {}) {
    this.settings = new Settings(job);
    this.controls = controlsOf(job);
    this.onchange = onchange;
    this.usual = usual;
  }

  /** @param {string} name */
  value(name) {
    const stated =
      this.usual[name] ?? this.controls.find((control) => control.name === name)?.usual;
    return this.settings.get(name) ?? String(stated === true ? "1" : stated || "");
  }

  /**
   * @param {string} name
   * @param {string | string[] | undefined} value
   */
  set(name, value) {
    this.settings.set(name, value);
    this.#hideOtherGames();
    this.onchange(name);
  }

  /** @param {...string} names */
  show(...names) {
    const controls = names.flatMap((name) =>
      this.controls.filter((control) => control.name === name),
    );
    for (const control of controls) this.#shown.set(control.name, this.#element(control));
    this.#hideOtherGames();
    return controls.map((control) => this.#shown.get(control.name));
  }

  /**
   * Every option that is not yet shown, folded away.
   * @param {string[]} without
   * @param {...HTMLElement} first
   */
  more(without, ...first) {
    const names = this.controls.map((control) => control.name);
    const rest = names.filter(
      (name) => !this.#shown.has(name) && ![...without, "lang"].includes(name),
    );
    return folded(t("app.more"), first, this.show(...rest));
  }

  /**
   * The grade first, then the controls that it decides while they are left alone.
   * @param {string[]} decided
   */
  gradeFirst(...decided) {
    const root = h("div", { class: "stack" });
    const show = () => {
      const grade = gradeInUse();
      const isDecided = grade || (isFromBook() && this.value("next") === "1");
      this.usual = isDecided ? Object.fromEntries(decided.map((name) => [name, ""])) : {};
      if (Number(this.settings.get("period")) > (about.periods[grade ?? ""] ?? 0))
        this.settings.set("period", undefined);
      refill(root, this.show("grade", ...(grade ? ["period"] : []), ...decided));
    };
    const { onchange } = this;
    this.onchange = (/** @type {string} */ name) => (
      ["grade", "next"].includes(name) && show(),
      onchange(name)
    );
    whileShown(root, "classchange", show);
    show();
    return root;
  }

  /** Only what the teacher chose: the rest is for the request to decide. */
  options() {
    /** @type {Record<string, unknown>} */
    const options = {};
    for (const { name, kind } of this.controls) {
      const value = this.settings.get(name);
      if (kind === "folder") options[name] = held(name, []);
      else if (value === undefined || !this.#applies(name) || name === "pupils") continue;
      else if (kind === "switch") options[name] = value === "1";
      else options[name] = kind === "texts" ? this.settings.list(name) : value;
    }
    return { ...options, lang: language() };
  }

  /** The level that the controls of a game choose. */
  level() {
    const own = levels().filter(({ game }) => game === (this.value("game") || levels()[0].game));
    const fits = (/** @type {[string, string]} */ [name, value]) =>
      value === this.value(name).replace(/^0$/, "");
    return own.find(({ choices }) => Object.entries(choices).every(fits)) ?? own[0];
  }

  /** @param {string} name */
  #applies(name) {
    const owners = Object.keys(about.games).filter((game) => about.games[game].includes(name));
    const hasGames = this.controls.some((control) => control.name === "game");
    return !hasGames || !owners.length || owners.includes(this.value("game") || levels()[0].game);
  }

  #hideOtherGames() {
    for (const [name, element] of this.#shown) element.hidden = !this.#applies(name);
  }

  /**
   * @param {Control} control
   * @returns {[string, string][]}
   */
  #choices({ name, choices }) {
    if (name === "grade" && gradesOf(pupilsInUse()).length)
      return [["", t("app.own_grade")], ...choices.slice(1)];
    if (name === "period")
      return choices.slice(0, 1 + (about.periods[gradeInUse() ?? ""] ?? choices.length));
    return this.usual[name] === "" && choices.length
      ? [["", t("app.as_grade")], ...choices]
      : choices;
  }

  /** @param {Control} control */
  #element(control) {
    const { name, kind } = control;
    const choices = this.#choices(control);
    const value = this.value(name);
    const set = (/** @type {string | string[]} */ now) => this.set(name, now);
    if (kind === "switch") return tickBox(control, value === "1", (on) => set(on ? "1" : "0"));
    if (kind === "folder") return this.#phrases(control);
    if (kind === "texts") {
      const parts = (/** @type {string} */ text) => text.split(",").map((part) => part.trim());
      return textBox(control, this.settings.list(name).join(", "), (text) => set(parts(text)));
    }
    if (!choices.length)
      return textBox(control, value, set, kind === "number" ? { inputMode: "numeric" } : {});
    const isOpen = !choices.some(([own]) => own === value) && choices.length > 3;
    return chooser(
      control,
      isOpen ? [["", t("app.choose")], ...choices] : choices,
      value || (isOpen ? "" : choices[0][0]),
      set,
    );
  }

  /** @param {Control} control */
  #phrases({ name, label }) {
    const zone = dropZone({
      control: name,
      label,
      multiple: true,
      files: held(name, []),
      onchange: () => this.onchange(name),
    });
    const body = () => ({ job: "wording", options: { lang: language() }, ending: ".zip" });
    const get = button(t("app.phrases"), () => attempt(zone, () => download(body())), {
      class: "link",
    });
    return h("div", {}, zone, get);
  }
}

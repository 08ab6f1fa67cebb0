// Whom the sheets are for: a master, so many pupils, or the names of a class.

import { openBook, presentInBook } from "./book.js";
import { classReader, howItWasRead } from "./class_reader.js";
import { chooser, labelled, menu, textBox } from "./controls.js";
import { button, h, refill, whileShown } from "./dom.js";
import { chip } from "./files.js";
import { followClass, gradesOf } from "./grades.js";
import { linkTo } from "./links.js";
import { chosenPupils, chosenRows, classNames, fullName, held, keep, memory } from "./memory.js";
import { shared } from "./settings.js";
import { t } from "./words.js";

const FIRST_COUNT = "24";

function mode() {
  const stated = shared.get("pupils") ?? (memory.pupils.length ? "names" : "master");
  if (stated === "book") return openBook() ? stated : memory.pupils.length ? "names" : "master";
  return stated === "names" || stated === "master" ? stated : "count";
}

/** The options that say whom a job is for. */
export function audience() {
  if (mode() === "book") return { book: openBook() };
  if (mode() !== "names") return mode() === "count" ? { pupils: shared.get("pupils")?.trim() } : {};
  const names = chosenPupils().map(fullName);
  return {
    pupils: chosenRows(),
    levels: chosenPupils().some((pupil) => pupil.slice(3).some(Boolean)),
    apart: memory.apart.filter((pair) => pair.every((name) => names.includes(name))),
  };
}

/** The options that say whose work may come back. A list's newcomers join the book. */
export function knownPupils() {
  const hasNames = mode() === "names" || !openBook();
  return { book: openBook(), pupils: hasNames ? chosenRows() : [] };
}

export const isFromBook = () => mode() === "book";

/** The pupils whom a job is for, as far as they have names. */
export const pupilsInUse = () =>
  isFromBook() ? presentInBook() : mode() === "names" ? chosenPupils() : [];

/** The grade that was chosen, or else that of a pupil. */
export const gradeInUse = () => shared.get("grade") ?? gradesOf(pupilsInUse())[0];

/** @returns {string[]} */
const away = () => held("absent", []);

/** Those of the chosen class who are away today. */
export const absent = () =>
  mode() === "names"
    ? chosenPupils()
        .map(fullName)
        .filter((name) => away().includes(name))
    : [];

/** @param {() => unknown} onchange */
function absentPicker(onchange) {
  const change = (/** @type {string[]} */ names) => ((memory.held.absent = names), onchange());
  /** @type {[string, string][]} */
  const here = chosenPupils()
    .map(fullName)
    .flatMap((name) => (away().includes(name) ? [] : [[name, name]]));
  const choices = menu([["", t("app.choose")], ...here], "", (name) => change([...away(), name]));
  const chips = absent().map((name) =>
    chip(name, () => change(away().filter((other) => other !== name))),
  );
  const picker = labelled({ name: "absent", label: t("app.option.absent") }, choices);
  picker.append(h("ul", { class: "chips" }, chips));
  return picker;
}

/**
 * @param {() => unknown} onchange
 * @param {boolean} [asksForNames] or else the screen has its own place for them
 */
export function audiencePicker(onchange, asksForNames = true) {
  const detail = h("div", { class: "stack", "data-control": "pupils" });

  function changed() {
    show();
    dispatchEvent(new Event("classchange"));
    onchange();
  }

  function show() {
    if (mode() === "count") {
      const set = (/** @type {string} */ text) => (shared.set("pupils", text || " "), onchange());
      const count = shared.get("pupils")?.trim() ?? "";
      refill(
        detail,
        textBox({ name: "count", label: t("app.count") }, count, set, { inputMode: "numeric" }),
      );
    } else if (mode() !== "names" || !asksForNames) refill(detail);
    else if (!memory.pupils.length) refill(detail, classReader(changed));
    else {
      const count = t("app.pupil_count", { n: chosenPupils().length });
      refill(
        detail,
        classMenu(changed),
        howItWasRead(),
        h("p", {}, `${count} · `, linkTo("class", t("app.edit_class"))),
        absentPicker(changed),
      );
    }
  }

  const ways = ["master", "count", "names", ...(openBook() ? ["book"] : [])];
  /** @type {[string, string][]} */
  const modes = ways.map((name) => [name, t(`app.who_${name}`)]);
  const picker = chooser({ name: "who", label: t("app.option.pupils") }, modes, mode(), (now) => {
    shared.set("pupils", now === "count" ? FIRST_COUNT : now);
    changed();
  });
  show();
  return h("div", { class: "stack" }, picker, detail);
}

/** @param {() => unknown} onchange */
export function classMenu(onchange) {
  /** @type {[string, string][]} */
  const classes = classNames().map((name) => [name, name]);
  const choose = (/** @type {string} */ name) => {
    memory.chosenClass = name;
    followClass(chosenPupils());
    keep();
    onchange();
  };
  const choices = menu([["", t("app.all_classes")], ...classes], memory.chosenClass, choose);
  return (
    classes.length > 1 &&
    labelled({ name: "class_name", label: t("app.option.class_name") }, choices)
  );
}

/**
 * Pairs of pupils who never share a table.
 * @param {() => unknown} onchange
 */
export function apartPicker(onchange) {
  const root = h("fieldset", { class: "control", "data-control": "apart" });

  /** @param {string[][]} pairs */
  function change(pairs) {
    memory.apart = pairs;
    keep();
    show();
    onchange();
  }

  function show() {
    /** @type {[string, string][]} */
    const names = chosenPupils().map((pupil) => [fullName(pupil), fullName(pupil)]);
    root.hidden = mode() !== "names" || names.length < 2;
    const menus = ["first", "second"].map((side, index) =>
      menu(names, names[index]?.[0], () => {}, {
        id: `apart-${side}`,
        "aria-label": t(`app.apart_${side}`),
      }),
    );
    const add = () => change([...memory.apart, menus.map(({ value }) => value)]);
    const pairs = memory.apart.map((pair) =>
      chip(pair.join(" – "), () => change(memory.apart.filter((other) => other !== pair))),
    );
    const row = h(
      "div",
      { class: "row tight" },
      menus,
      button(t("app.add"), add, { id: "apart-add" }),
    );
    refill(root, h("legend", {}, t("app.option.apart")), row, h("ul", { class: "chips" }, pairs));
  }

  whileShown(root, "classchange", show);
  show();
  return root;
}

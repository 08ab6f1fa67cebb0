// My class: how a list was read, with every cell open to correction.

import { apartPicker, audiencePicker, classMenu } from "./audience.js";
import { call } from "./backend.js";
import { classReader, howItWasRead } from "./class_reader.js";
import { menu, tickBox } from "./controls.js";
import { button, fill, h, range, refill } from "./dom.js";
import { classNames, forgetNames, fullName, isKept, keep, memory } from "./memory.js";
import { forgetSettings, shared } from "./settings.js";
import { about, t } from "./words.js";

const COLUMNS = ["first", "last", "class"];
const LEVELS = ["grade", "step", "large"];

/** @param {HTMLElement} root */
export function classScreen(root) {
  const panel = h("div", { class: "panel stack", id: "choices", tabIndex: -1 });
  const list = h("section", { class: "sheet stack", "aria-label": t("app.option.roster") });

  function show() {
    const picker = audiencePicker(() => {}, false);
    refill(
      panel,
      picker,
      classReader(show),
      apartPicker(() => {}),
      keeping(),
    );
    showList();
  }

  function showList() {
    if (!memory.pupils.length) return fill(list, h("p", { class: "empty" }, t("app.no_names")));
    const chosen = classNames().includes(memory.chosenClass) ? memory.chosenClass : "";
    const pupils = memory.pupils.filter(([, , group]) => !chosen || group.trim() === chosen);
    const headings = ["#", ...[...COLUMNS, ...LEVELS].map((key) => t(`cli.column_${key}`))];
    const head = h(
      "tr",
      {},
      headings.map((text) => h("th", { scope: "col" }, text)),
      h("td"),
    );
    const add = () => {
      change([...memory.pupils, ["", "", pupils.at(-1)?.[2] ?? ""]]);
      document.getElementById(`first-${pupils.length}`)?.focus();
    };
    refill(
      list,
      howItWasRead(),
      classMenu(show),
      h("p", { class: "hint" }, t("app.levels_hint")),
      h(
        "div",
        { class: "scrolls" },
        h(
          "table",
          { class: "entry", id: "pupils" },
          h("thead", {}, head),
          h("tbody", {}, pupils.map(row)),
        ),
      ),
      h(
        "div",
        { class: "row" },
        button(t("app.add_pupil"), add, { id: "add-pupil" }),
        button(t("app.remove_class"), () =>
          change(memory.pupils.filter((pupil) => !pupils.includes(pupil))),
        ),
      ),
    );
  }

  /** @param {import("./memory.js").Pupil[]} pupils */
  function change(pupils) {
    memory.pupils = pupils;
    delete memory.held.list;
    keep();
    show();
  }

  /**
   * @param {import("./memory.js").Pupil} pupil
   * @param {number} index
   */
  function row(pupil, index) {
    const cells = COLUMNS.map((key, column) => {
      const label = `${t(`cli.column_${key}`)} ${index + 1}`;
      const input = h("input", {
        type: "text",
        id: `${key}-${index}`,
        value: pupil[column],
        "aria-label": label,
      });
      Object.assign(input, { maxLength: about.nameLength, autocomplete: "off", spellcheck: false });
      input.oninput = () => ((pupil[column] = input.value), keep());
      input.onchange = () => dispatchEvent(new Event("classchange"));
      return h("td", {}, input);
    });
    const remove = () => change(memory.pupils.filter((other) => other !== pupil));
    const label = t("app.remove", { name: fullName(pupil) });
    const cross = button("×", remove, {
      id: `remove-${index}`,
      class: "plain",
      "aria-label": label,
    });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1),
      cells,
      levelCells(pupil, index),
      h("td", {}, cross),
    );
  }

  root.append(h("div", { class: "split choices-first" }, panel, list));
  show();
}

/**
 * @param {import("./memory.js").Pupil} pupil
 * @param {number} index
 */
function levelCells(pupil, index) {
  const set = (/** @type {number} */ column) => (/** @type {string} */ value) => {
    pupil[COLUMNS.length + column] = value;
    keep();
  };
  const [grade, step, large] = LEVELS.map((key) => ({
    id: `${key}-${index}`,
    "aria-label": `${t(`cli.column_${key}`)} ${index + 1}`,
  }));
  /** @type {(values: string[]) => [string, string][]} */
  const choices = (values) => [
    ["", "–"],
    ...values.map((own) => /** @type {[string, string]} */ ([own, own])),
  ];
  const tick = h("input", { type: "checkbox", checked: Boolean(pupil[5]), ...large });
  tick.onchange = () => set(2)(tick.checked ? "1" : "");
  return [
    menu(choices(Object.keys(about.grades)), pupil[3] ?? "", set(0), grade),
    menu(choices(range(about.steps).map((n) => String(n + 1))), pupil[4] ?? "", set(1), step),
    tick,
  ].map((control) => h("td", { class: "level" }, control));
}

function keeping() {
  const refused = h("p", { class: "hint", role: "status" });
  const control = { name: "remember", label: t("app.remember"), hint: t("app.remember_hint") };
  const remember = tickBox(control, isKept, (on) =>
    fill(refused, !keep(on) && t("app.not_remembered")),
  );

  function forget() {
    const lang = shared.get("lang");
    forgetNames();
    forgetSettings();
    shared.set("lang", lang);
    document.getElementById("printer")?.remove();
    call("forget", {}).catch(() => {});
    dispatchEvent(new Event("screenchange"));
  }

  return h(
    "div",
    { class: "stack" },
    remember,
    refused,
    h("div", {}, button(t("app.forget"), forget, { id: "forget" })),
  );
}

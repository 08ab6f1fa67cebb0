// My class: how a list was read, with every cell open to correction.

import { apartPicker, audiencePicker, classMenu } from "./audience.js";
import { call } from "./backend.js";
import { classReader, howItWasRead } from "./class_reader.js";
import { tickBox } from "./controls.js";
import { button, fill, h, refill } from "./dom.js";
import { classNames, forgetNames, fullName, isKept, keep, memory } from "./memory.js";
import { pupilCells, pupilHeadings } from "./pupil_row.js";
import { forgetSettings, shared } from "./settings.js";
import { t } from "./words.js";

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
          pupilHeadings(),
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
    const remove = () => change(memory.pupils.filter((other) => other !== pupil));
    const label = t("app.remove", { name: fullName(pupil) });
    const cross = button("×", remove, {
      id: `remove-${index}`,
      class: "plain",
      "aria-label": label,
    });
    return h(
      "tr",
      { onchange: () => dispatchEvent(new Event("classchange")) },
      pupilCells(pupil, index, () => keep()),
      h("td", {}, cross),
    );
  }

  root.append(h("div", { class: "split choices-first" }, panel, list));
  show();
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

// Taking in a class list: pasted, typed or dropped. Python reads it.

import { folded, labelled, textBox } from "./controls.js";
import { button, fill, h } from "./dom.js";
import { dropZone, upload } from "./files.js";
import { followClass } from "./grades.js";
import { chosenPupils, classNames, held, keep, memory } from "./memory.js";
import { remarks } from "./problems.js";
import { shared } from "./settings.js";
import { controlsOf, language, t } from "./words.js";
import { attempt, watched } from "./work.js";

/** @typedef {import("./memory.js").Pupil} Pupil */

/** The last list: so that it can be read again, and in place of its first reading. */
const lastList = () =>
  held("list", {
    typed: "",
    file: /** @type {import("./memory.js").Upload | null} */ (null),
    /** @type {Pupil[]} */ pupils: [],
    /** @type {Record<string, string>} */ hints: {},
    /** @type {string[]} */ told: [],
  });

/** How the last list was understood. */
export const howItWasRead = () =>
  h("div", { class: "stack", role: "status", id: "understood" }, remarks(lastList().told));

/** @param {() => unknown} onread */
export function classReader(onread) {
  const list = lastList();
  const root = h("div", { class: "stack", id: "reader" });

  /** @param {Promise<import("./memory.js").Upload> | import("./memory.js").Upload} [file] */
  const read = (file) =>
    attempt(root, async () => {
      if (file) [list.file, list.pupils] = [await file, []];
      if (!list.file) return;
      const columns = list.hints.columns
        ? list.hints.columns.split(",").map((part) => part.trim())
        : [];
      const options = { ...list.hints, columns, lang: language() };
      const { pupils, notes, warnings } = await watched("result", {
        job: "roster",
        file: list.file,
        options,
      });
      memory.pupils = memory.pupils.filter((pupil) => !list.pupils.includes(pupil));
      Object.assign(list, { typed: "", pupils, told: [...notes, ...warnings] });
      join(pupils);
      onread();
    });

  const useTyped = () =>
    box.value.trim() && read(upload(new File([box.value], t("app.pasted")), "roster"));
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", { rows: 5, spellcheck: false, autocomplete: "off", value: list.typed });
  box.oninput = (event) => {
    list.typed = box.value;
    const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPaste && box.value.trim().includes("\n")) useTyped();
  };
  const hints = controlsOf("roster")
    .filter(({ name }) => ["columns", "encoding", "skip_rows"].includes(name))
    .map((control) =>
      textBox(control, list.hints[control.name] ?? "", (text) => (list.hints[control.name] = text)),
    );
  fill(
    root,
    labelled({ name: "names", label: t("app.paste") }, box),
    h("div", { class: "row" }, button(t("app.use_names"), useTyped, { id: "use-names" })),
    dropZone({ control: "roster", label: t("app.drop_list"), onchange: ([file]) => read(file) }),
    folded(
      t("app.how_to_read"),
      hints,
      h(
        "div",
        {},
        button(t("app.read_again"), () => read(), { id: "read-again" }),
      ),
    ),
  );
  return root;
}

/**
 * A list that names no class, beside another, becomes a class of its own. A class that comes
 * again replaces the earlier one.
 * @param {Pupil[]} pupils
 */
function join(pupils) {
  const incoming = new Set(pupils.map(([, , group]) => group).filter(Boolean));
  memory.pupils = memory.pupils.filter(([, , group]) => !incoming.has(group));
  if (memory.pupils.length) {
    for (const own of [memory.pupils, pupils]) {
      let n = 1;
      while (classNames().includes(t("app.class_number", { n }))) n++;
      for (const pupil of own) pupil[2] ||= t("app.class_number", { n });
    }
  }
  memory.chosenClass = memory.pupils.length && incoming.size < 2 ? pupils[0][2] : "";
  memory.pupils.push(...pupils);
  shared.set("pupils", "names");
  followClass(chosenPupils());
  keep();
}

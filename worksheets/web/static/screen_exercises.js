// Exercise sheets, with their types chosen by their pictures.

import { absent, audience, audiencePicker, gradeInUse, isFromBook } from "./audience.js";
import { call } from "./backend.js";
import { labelled, menu } from "./controls.js";
import { h, whileShown } from "./dom.js";
import { Form, OF_THE_CLASS } from "./form.js";
import { drawAndShare, printingScreen } from "./printing.js";
import { returning } from "./returning.js";
import { about, language, t } from "./words.js";

/** @type {Map<string, string>} by language and type */
const pictures = new Map();

/** @param {HTMLElement} root */
export function exercisesScreen(root) {
  function wanted() {
    /** @type {Record<string, unknown>} */
    const options = { ...form.options(), ...audience(), absent: absent() };
    if (!isFromBook()) delete options.next;
    return { job: "exercises", options, ending: ".pdf" };
  }
  const { refresh, mount } = printingScreen(root, wanted);
  /** @type {Form} */
  const form = new Form("exercises", (name) => {
    followCeiling(form, name);
    if (name === "skills") form.settings.set("types", undefined);
    if (name !== "types") types.update();
    refresh();
  });
  const types = typePicker(form);
  whileShown(root, "classchange", types.update);
  const next = h("div", { hidden: !isFromBook() }, form.show("next"));
  whileShown(root, "classchange", () => (next.hidden = !isFromBook()));
  mount([
    form.gradeFirst("digits", "step"),
    audiencePicker(refresh),
    next,
    form.show("decimals", "versions", "scannable"),
    returning(root, wanted),
    skillMenu(form),
    types.element,
    form.more([...OF_THE_CLASS, "types", "skills", "period"]),
    drawAndShare(refresh),
  ]);
  paint(root, types.element);
}

/**
 * A ceiling sets the digits, so whichever was chosen last counts.
 * @param {Form} form
 * @param {string} changed
 */
function followCeiling(form, changed) {
  const ceiling = document.getElementById("option-up_to");
  if (changed === "digits" && ceiling instanceof HTMLInputElement) {
    form.settings.set("up_to", (ceiling.value = ""));
  } else if (changed === "up_to") {
    form.settings.set("digits", undefined);
    for (const control of document.querySelectorAll("[data-control=digits] :is(input, option)")) {
      const isUsual =
        !form.value("up_to") && control.getAttribute("value") === form.value("digits");
      Object.assign(control, { checked: isUsual, selected: isUsual });
    }
  }
}

/** @param {Form} form */
function skillMenu(form) {
  /** @type {[string, string][]} */
  const skills = Object.keys(about.skills).map((name) => [name, t(`skills.${name}.name`)]);
  const choices = menu([["", t("app.unset.skills")], ...skills], form.value("skills"), (name) =>
    form.set("skills", name),
  );
  return labelled({ name: "skills", label: t("app.option.skills") }, choices);
}

/** @param {Form} form */
function typePicker(form) {
  const isOpen = () => Boolean(gradeInUse() || form.value("skills"));
  const chosen = () =>
    form.settings.get("types") ? form.settings.list("types") : isOpen() ? [] : about.usualTypes;
  const hint = h("p", { class: "hint" }, t("app.types_hint"));
  const cards = about.types.map((name) => {
    const box = h("input", { type: "checkbox", id: `type-${name}` });
    box.onchange = () => {
      const now = box.checked ? [...chosen(), name] : chosen().filter((other) => other !== name);
      if (now.length || isOpen()) form.set("types", now);
      else box.checked = true; // a sheet needs one
    };
    const title = h("span", {}, box, t(`exercises.${name}.name`));
    const card = h("label", { class: "card" }, h("img", { alt: "", "data-type": name }), title);
    return { name, box, card };
  });

  function update() {
    hint.hidden = !isOpen();
    for (const { name, box, card } of cards) {
      box.checked = chosen().includes(name);
      card.hidden = !(about.skills[form.value("skills")] ?? about.types).includes(name);
    }
  }

  update();
  const element = h(
    "fieldset",
    { class: "control", "data-control": "types" },
    h("legend", {}, t("app.option.types")),
    hint,
    h(
      "div",
      { class: "cards" },
      cards.map(({ card }) => card),
    ),
  );
  return { element, update };
}

/**
 * Each picture is the top of a real key, drawn whenever the preview has nothing to do.
 * @param {HTMLElement} root
 * @param {HTMLElement} picker
 */
async function paint(root, picker) {
  const lang = language();
  for (const image of picker.querySelectorAll("img")) {
    const type = image.dataset.type;
    while (!pictures.has(`${lang} ${type}`) && root.isConnected) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      if (root.hasAttribute("data-busy")) continue;
      const job = {
        job: "exercises",
        options: { lang, types: [type], digits: 5, step: 2, seed: 1 },
      };
      const shown = await call("preview", {
        ...job,
        ending: ".pdf",
        width: 520,
        detail: true,
      }).catch(() => null);
      if (!shown) return;
      pictures.set(`${lang} ${type}`, shown.png);
    }
    if (!root.isConnected) return;
    image.src = `data:image/png;base64,${pictures.get(`${lang} ${type}`)}`;
  }
}

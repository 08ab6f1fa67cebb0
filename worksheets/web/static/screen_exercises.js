// Exercise sheets, with their types chosen by their pictures.

import { absent, audience, audiencePicker } from "./audience.js";
import { call } from "./backend.js";
import { h } from "./dom.js";
import { Form, OF_THE_CLASS } from "./form.js";
import { drawAndShare, printingScreen } from "./printing.js";
import { about, language, t } from "./words.js";

/** @type {Map<string, string>} by language and type */
const pictures = new Map();

/** @param {HTMLElement} root */
export function exercisesScreen(root) {
  function wanted() {
    /** @type {Record<string, unknown>} */
    const options = { ...form.options(), ...audience(), absent: absent() };
    return { job: "exercises", options, ending: ".pdf" };
  }
  const { refresh, mount } = printingScreen(root, wanted);
  /** @type {Form} */
  const form = new Form("exercises", (name) => {
    followCeiling(form, name);
    refresh();
  });
  const types = typePicker(form);
  mount([
    form.show("digits", "step"),
    audiencePicker(refresh),
    types,
    form.show("versions"),
    form.more([...OF_THE_CLASS, "types"]),
    drawAndShare(refresh),
  ]);
  paint(root, types);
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
function typePicker(form) {
  const chosen = () =>
    form.settings.get("types") ? form.settings.list("types") : about.usualTypes;
  const cards = about.types.map((name) => {
    const box = h("input", {
      type: "checkbox",
      id: `type-${name}`,
      checked: chosen().includes(name),
    });
    box.onchange = () => {
      const now = box.checked ? [...chosen(), name] : chosen().filter((other) => other !== name);
      if (now.length) form.set("types", now);
      else box.checked = true; // a sheet needs one
    };
    const title = h("span", {}, box, t(`exercises.${name}.name`));
    return h("label", { class: "card" }, h("img", { alt: "", "data-type": name }), title);
  });
  const legend = h("legend", {}, t("app.option.types"));
  return h(
    "fieldset",
    { class: "control", "data-control": "types" },
    legend,
    h("div", { class: "cards" }, cards),
  );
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

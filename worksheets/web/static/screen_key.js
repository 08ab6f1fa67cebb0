// A lost key, from the code at the foot of its sheet.

import { textBox } from "./controls.js";
import { Form } from "./form.js";
import { printingScreen } from "./printing.js";
import { t } from "./words.js";

const SHORTEST_CODE = 12; // digits; fewer are still being typed

/** @param {HTMLElement} root */
export function keyScreen(root) {
  const code = () => form.settings.get("code") ?? "";
  // A code brings its own language.
  const wanted = () => ({
    job: "key",
    code: code(),
    options: { ...form.options(), lang: undefined },
    ending: ".pdf",
  });
  const { viewer, refresh, mount } = printingScreen(root, wanted, async () => {
    const isWhole = code().replace(/[\s-]/g, "").length >= SHORTEST_CODE;
    if (!isWhole) viewer.showNothing(t("app.type_code"));
    return isWhole;
  });
  /** @type {Form} */
  const form = new Form("key", refresh);
  const control = { name: "code", label: t("app.option.code") };
  mount([
    textBox(control, code(), (text) => form.set("code", text), {
      inputMode: "numeric",
      class: "big",
    }),
    form.show("sheet"),
    form.more(["entry"]),
  ]);
  viewer.element.classList.add("second");
}

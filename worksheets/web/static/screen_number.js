// One number in large ship boxes, with the rules ticking as a pupil types.

import { call } from "./backend.js";
import { button, fill, h, range } from "./dom.js";
import { about, language, t } from "./words.js";
import { latest } from "./work.js";

/** @param {HTMLElement} root */
export function numberScreen(root) {
  const boxes = h("div", { class: "ship", "aria-hidden": true });
  const rules = h("ul", { class: "rules", id: "rules" });
  const advice = h("div", { class: "advice", id: "advice", role: "status" });
  // One real field lies unseen over the boxes, so that any keyboard and screen reader can use it.
  const input = h("input", {
    type: "text",
    id: "number",
    inputMode: "numeric",
    autocomplete: "off",
  });

  /** @param {{rules: string[], advice: string[], ok: boolean} | null} work */
  function show(work) {
    const items = about.rules.map((rule) => {
      const state = work && (work.rules.includes(rule) ? "broken" : "kept");
      const sign = h("b", { "aria-hidden": true }, state && (state === "kept" ? "✓" : "✗"));
      const said = state && h("span", { class: "unseen" }, `: ${t(`app.rule_${state}`)}`);
      return h("li", { class: state, "data-rule": rule }, sign, t(`play.tick_${rule}`), said);
    });
    fill(rules, items);
    const lines = work?.ok ? [t("check.legal", { number: input.value })] : work?.advice;
    fill(
      advice,
      lines?.map((line) => h("p", { class: work?.ok ? "kept" : null }, line)),
    );
  }

  const judge = latest(root, async (isStale) => {
    const job = { job: "check", numbers: [input.value], options: { lang: language() } };
    const work = input.value ? (await call("result", job)).works[0] : null;
    if (!isStale()) show(work);
  });

  function typed() {
    input.value = input.value.replace(/[^0-9]/g, "").slice(0, about.longestShip);
    const count = Math.max(about.usualShip, input.value.length);
    fill(
      boxes,
      range(count).map((at) =>
        h("span", { class: at === input.value.length ? "next" : null }, input.value[at]),
      ),
    );
    judge();
  }

  input.oninput = typed;
  const again = () => ((input.value = ""), typed(), input.focus());
  input.addEventListener("keydown", (event) => event.key === "Enter" && again());
  const label = h("label", { for: "number", class: "lead" }, t("app.your_number"));
  const ship = h("div", { class: "ship-field" }, boxes, input);
  root.append(
    h(
      "div",
      { class: "stage stack", id: "choices", "data-problems": "" },
      label,
      ship,
      rules,
      advice,
      h("div", {}, button(t("app.next_pupil"), again)),
    ),
  );
  show(null);
  typed();
  // After the frame has put the focus on the heading.
  queueMicrotask(() => input.focus({ preventScroll: true }));
}

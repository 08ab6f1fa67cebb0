// Marking a sheet that was printed without the book. A code is only ever given to those who had it.

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button, Folded, Group, TextBox, TickBox } from "../../components/controls.js";
import { presentPupils } from "../../state/store.js";
import { findCode, handOut } from "./actions.js";

/** @import { FoundCode } from "../../backend/types/marking.js" */

export function FromCode() {
  const [code, setCode] = useState("");
  const [found, setFound] = useState(/** @type {FoundCode | null} */ (null));

  /** @param {string} text */
  function onChange(text) {
    setCode(text);
    setFound(null);
  }

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const answer = await findCode(code);
    setFound(answer ?? null);
    if (answer?.handout && !answer.others.length) scrollTo(0, 0);
  }

  /** @param {number[]} pupils */
  async function give(pupils) {
    if (!found || !(await handOut(found.code, pupils))) return;
    onChange("");
    scrollTo(0, 0);
  }

  const label = t("app.option.code");
  const attributes = { inputMode: "numeric" };
  return h(
    Folded,
    { id: "by-code", title: t("app_marking.from_code") },
    h(
      "form",
      { class: "stack", onSubmit },
      h(TextBox, {
        name: "code",
        label,
        hint: t("app_marking.code_hint"),
        value: code,
        onChange,
        attributes,
      }),
      h("button", { id: "from-code", disabled: !code.trim() }, t("app.from_code")),
    ),
    found?.handout && h("p", { class: "remark", role: "status" }, t("app_marking.code_known")),
    found && found.others.length > 0 && h(WhoHadIt, { key: found.code, found, onChosen: give }),
  );
}

/** @param {{found: FoundCode, onChosen: (pupils: number[]) => unknown}} props */
function WhoHadIt({ found, onChosen }) {
  const [ticked, setTicked] = useState(/** @type {number[]} */ ([]));
  const pupils = presentPupils.value.filter((pupil) => found.others.includes(pupil.id));
  const boxes = pupils.map(({ id, name }) =>
    h(TickBox, {
      key: id,
      name: `had-${id}`,
      label: name,
      checked: ticked.includes(id),
      onChange: (isOn) =>
        setTicked(isOn ? [...ticked, id] : ticked.filter((other) => other !== id)),
    }),
  );
  const label = t(found.handout ? "app_marking.who_else" : "app_marking.who_had_it");
  return h(
    Group,
    { name: "had", label },
    h(
      "div",
      { class: "stack" },
      h("p", { class: "hint" }, t("app_marking.who_hint")),
      h(Button, {
        id: "had-all",
        class: "link",
        label: t("app_marking.tick_everyone"),
        onClick: () => setTicked(found.others),
      }),
      h("div", { class: "who-had-it" }, boxes),
      h(Button, {
        id: "hand-out",
        class: "primary",
        label: t("app.mark_these"),
        disabled: !ticked.length,
        onClick: () => onChosen(ticked),
      }),
    ),
  );
}

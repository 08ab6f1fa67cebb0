// A lost key, from the code at the foot of its sheet.

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Field } from "../../components/controls.js";
import { Setting } from "../../components/options.js";
import { SlidesButtons, slidesOf } from "../../components/slides/buttons.js";
import { useCall } from "../../components/use_call.js";
import { PrintingScreen } from "../../components/viewer.js";
import { setSetting, setting } from "../../state/actions/address.js";
import { ProjectDuel } from "../projector/duel/project_button.js";
import { MoreChoices, optionsOf } from "./more_choices.js";

export function KeyScreen() {
  const typed = setting("key", "code") ?? "";
  const [finished, setFinished] = useState("");
  const wish = { code: typed, isFinished: typed === finished };
  const { answer, problem } = useCall("check/code", typed.trim() ? wish : null);
  const code = problem ? null : answer?.code;
  // There is no `lang`, since a code brings its own language.
  const options = optionsOf("key");
  const job = code ? { job: "key", code, options, ending: ".pdf" } : null;
  return h(
    PrintingScreen,
    {
      job,
      what: options.sheet ? `${code}` : `${t("app.side_key")} · ${code}`,
      empty: t(typed.trim() && !problem ? "app_check.code_unfinished" : "app.type_code"),
    },
    h(CodeField, { code: typed, onFinish: () => setFinished(typed) }),
    code && answer?.isDuel && h(ProjectDuel, { code }),
    job && answer?.hasQuestions && h(SlidesButtons, { slides: slidesOf(job) }),
    h(Setting, { job: "key", name: "sheet" }),
    h(MoreChoices, { job: "key", shown: ["sheet"] }),
  );
}

/**
 * A long code wraps, and an unseen copy of it gives the field its height.
 * @param {{code: string, onFinish: () => void}} props
 */
function CodeField({ code, onFinish }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onFinish();
  }
  /** @param {Event} event */
  function onInput(event) {
    setSetting("key", "code", /** @type {HTMLTextAreaElement} */ (event.currentTarget).value);
  }
  return h(Field, {
    name: "code",
    label: t("app.option.code"),
    input: (ties) =>
      h(
        "div",
        { class: "code-field", "data-code": code },
        h("textarea", {
          ...ties,
          rows: 1,
          inputMode: "numeric",
          autocomplete: "off",
          spellcheck: false,
          value: code,
          onInput,
          onKeyDown,
          // She has not finished if she only turned to another window to read the rest.
          onBlur: () => document.hasFocus() && onFinish(),
        }),
      ),
  });
}

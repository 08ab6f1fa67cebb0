// The exercise types, chosen by their pictures. Each picture is the top of a real sheet.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { about, language, t } from "../../app/words.js";
import { call } from "../../backend/calls.js";
import { Group } from "../../components/controls.js";
import { gradeInUse } from "../../components/sheets/audience.js";
import { setSetting, setting, settingList } from "../../state/actions/address.js";

const JOB = "exercises";

/** @type {Map<string, string>} by language and type */
const pictures = new Map();

/**
 * Draw the pictures one at a time, so that the preview never waits for more than one.
 * @param {string[]} types
 */
function usePictures(types) {
  const lang = language();
  const [, redraw] = useState(0);
  const missing = types.find((type) => !pictures.has(`${lang} ${type}`));
  useEffect(() => {
    if (!missing) return;
    const options = { lang, types: [missing], digits: 5, step: 2, seed: 1 };
    call("files/preview", { job: JOB, options, ending: ".pdf", width: 520, detail: true }).then(
      ({ png }) => {
        pictures.set(`${lang} ${missing}`, `data:image/png;base64,${png}`);
        redraw(pictures.size);
      },
      console.warn,
    );
  }, [lang, missing]);
  return (/** @type {string} */ type) => pictures.get(`${lang} ${type}`);
}

export function TypePicker() {
  const [isOpen, setOpen] = useState(false);
  const skill = setting(JOB, "skills");
  const types = about().skills[skill ?? ""] ?? about().types;
  const pictureOf = usePictures(isOpen ? types : []);
  const mayBeNone = Boolean(gradeInUse() || skill);
  const stated = settingList(JOB, "types");
  const chosen = stated.length || mayBeNone ? stated : about().usualTypes;

  /** @param {string} type */
  function toggle(type) {
    const others = chosen.filter((other) => other !== type);
    setSetting(JOB, "types", chosen.includes(type) ? others : [...others, type]);
  }

  const cards = types.map((type) =>
    h(
      "label",
      { key: type, class: "card" },
      h("img", { alt: "", "data-type": type, src: pictureOf(type) }),
      h(
        "span",
        null,
        h("input", {
          type: "checkbox",
          id: `type-${type}`,
          checked: chosen.includes(type),
          disabled: !mayBeNone && chosen.length === 1 && chosen[0] === type, // a sheet needs one
          onChange: () => toggle(type),
        }),
        t(`exercises.${type}.name`),
      ),
    ),
  );
  const title = stated.length
    ? t("app_sheets.types_chosen", { n: stated.length })
    : t("app_sheets.types");
  /** @param {Event} event */
  const onToggle = (event) => setOpen(/** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return h(
    "details",
    { id: "types", onToggle },
    h("summary", null, title),
    h(
      Group,
      { name: "types", label: t("app.option.types") },
      mayBeNone && h("p", { class: "hint" }, t("app.types_hint")),
      h("div", { class: "cards" }, cards),
    ),
  );
}

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button, Select } from "../../components/controls.js";

/** @import { PupilSummary } from "../../backend/types/book.js" */
/** @import { Choices } from "../../components/controls.js" */

/**
 * A menu with a button of its own, since arrow keys would give a sheet to each name on the way.
 * @param {object} props
 * @param {string} props.name
 * @param {string} props.label
 * @param {string} props.action
 * @param {PupilSummary[]} props.pupils
 * @param {(pupil: PupilSummary) => unknown} props.onPick
 */
export function PupilPicker({ name, label, action, pupils, onPick }) {
  const [value, setValue] = useState("");
  const picked = pupils.find((pupil) => String(pupil.id) === value);
  /** @type {Choices} */
  const choices = [["", t("app.choose")]];
  for (const pupil of pupils) choices.push([String(pupil.id), pupil.name]);
  const attributes = { id: `${name}-to`, "aria-label": label };
  return h(
    "div",
    { class: "row pupil-picker" },
    h(Select, { choices, value, onChange: setValue, attributes }),
    h(Button, {
      id: name,
      class: "secondary",
      label: action,
      disabled: !picked,
      onClick: () => picked && onPick(picked),
    }),
  );
}

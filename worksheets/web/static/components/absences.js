// Choosing who is away.

import { h } from "preact";
import { t } from "../app/words.js";
import { absentOn, setAbsent } from "../state/actions/absences.js";
import { presentPupils } from "../state/store.js";
import { Chips, Menu } from "./controls.js";

/** @import { Choices } from "./controls.js" */

/**
 * @param {object} props
 * @param {string} props.day
 * @param {string} props.label
 * @param {number[]} [props.settled] pupils whom a handout has left out already
 */
export function AbsencePicker({ day, label, settled = [] }) {
  const away = absentOn(day).map((pupil) => pupil.id);
  /** @type {Choices} */
  const choices = [["", t("app.choose")]];
  const chips = [];
  for (const { id, name } of presentPupils.value) {
    if (settled.includes(id)) chips.push({ name });
    else if (away.includes(id)) chips.push({ name, remove: () => setAbsent(day, id, false) });
    else choices.push([String(id), name]);
  }
  const onChange = (/** @type {string} */ id) => id && setAbsent(day, Number(id), true);
  return h(Menu, { name: "absent", label, choices, value: "", onChange }, h(Chips, { chips }));
}

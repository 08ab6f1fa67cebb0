// Choosing who is away.

import { h } from "preact";
import { t } from "../app/words.js";
import { absentOn, setAbsent, setAbsentFromHandout } from "../state/actions/absences.js";
import { presentPupils } from "../state/store.js";
import { Chips, Menu } from "./controls.js";

/** @import { Choices } from "./controls.js" */

/**
 * @param {object} props
 * @param {string} props.day
 * @param {string} props.label
 * @param {number[]} [props.settled] pupils whom a handout has as absent already
 * @param {number | null} [props.sheets] that handout, if it is of sheets, which can take changes
 */
export function AbsencePicker({ day, label, settled = [], sheets = null }) {
  /**
   * @param {number} id
   * @param {boolean} isAway
   */
  const change = (id, isAway) =>
    sheets === null ? setAbsent(day, id, isAway) : setAbsentFromHandout(day, sheets, id, isAway);
  const away = [...settled, ...absentOn(day).map((pupil) => pupil.id)];
  /** @type {Choices} */
  const choices = [["", t("app.choose")]];
  const chips = [];
  for (const { id, name } of presentPupils.value) {
    if (settled.includes(id) && sheets === null) chips.push({ name });
    else if (away.includes(id)) chips.push({ name, remove: () => change(id, false) });
    else choices.push([String(id), name]);
  }
  const onChange = (/** @type {string} */ id) => id && change(Number(id), true);
  return h(Menu, { name: "absent", label, choices, value: "", onChange }, h(Chips, { chips }));
}

// Who is away, by the day that the sheets are for. Pupils go by their ids, so a new name changes nothing.

import { today } from "../../backend/calls.js";
import { presentPupils } from "../store.js";
import { defineDraft } from "./drafts.js";

const absences = defineDraft("absences", /** @type {Record<string, number[]>} */ ({}));

/**
 * The pupils of the chosen class who are away on a day.
 * @param {string} day
 */
export function absentOn(day) {
  const ids = absences.get()[day] ?? [];
  return presentPupils.value.filter((pupil) => ids.includes(pupil.id));
}

/**
 * The same, as a job's `absent` option.
 * @param {string} day
 */
export const absentOption = (day) => absentOn(day).map((pupil) => String(pupil.id));

/**
 * @param {string} day
 * @param {number} id
 * @param {boolean} isAway
 */
export function setAbsent(day, id, isAway) {
  const coming = Object.entries(absences.get()).filter(([other]) => other >= today());
  const others = (absences.get()[day] ?? []).filter((other) => other !== id);
  absences.set({ ...Object.fromEntries(coming), [day]: isAway ? [...others, id] : others });
}

// Who is away, by the day that the sheets are for. Pupils go by their ids, so a new name changes nothing.

import { today } from "../../backend/calls.js";
import { presentPupils } from "../store.js";
import { changeBook } from "./book.js";
import { defineDraft } from "./drafts.js";
import { attempt } from "./feedback.js";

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

/**
 * Once a lesson's sheets are printed, the book holds its absences, so that Marking knows of them.
 * @param {string} day
 * @param {number} handout
 * @param {number} pupil
 * @param {boolean} isAbsent
 */
export const setAbsentFromHandout = (day, handout, pupil, isAbsent) =>
  attempt(async () => {
    setAbsent(day, pupil, false);
    await changeBook("book/absence", { handout, pupil, isAbsent }, { waitsForSummary: true });
  });

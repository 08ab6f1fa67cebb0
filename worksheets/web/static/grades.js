// What a class list says about its grade.

import { shared } from "./settings.js";
import { about } from "./words.js";

/** @typedef {import("./memory.js").Pupil} Pupil */

/**
 * The grades that the pupils have themselves, in the order of the list.
 * @param {Pupil[]} pupils
 */
export const gradesOf = (pupils) => [...new Set(pupils.flatMap((pupil) => pupil[3] || []))];

/**
 * The grade that their class is named after: Δ1, CM1 B.
 * @param {Pupil[]} pupils
 */
export function namedGrade(pupils) {
  const isNamed = (/** @type {string} */ grade) => {
    const name = new RegExp(`^${grade.replace("΄", "")}(?!\\p{L})`, "u");
    return pupils.length > 0 && pupils.every(([, , group]) => name.test(group));
  };
  return Object.keys(about.grades).find(isNamed);
}

/**
 * A class that comes in chooses the grade on every screen, where the teacher can see it.
 * @param {Pupil[]} pupils
 */
export function followClass(pupils) {
  const grade = !gradesOf(pupils).length && namedGrade(pupils);
  if (grade) shared.set("grade", grade);
}

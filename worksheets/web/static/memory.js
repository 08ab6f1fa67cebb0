// Names, and whatever else must stay out of the address. It is gone with the page, unless the
// teacher asks to keep the names.

const KEY = "worksheets.classes";

/** @typedef {[first: string, last: string, group: string, grade?: string, step?: string, large?: string]} Pupil */
/** @typedef {{name: string, data: string}} Upload */

const blank = () => ({
  /** @type {Pupil[]} */ pupils: [],
  /** @type {string[][]} */ apart: [],
  chosenClass: "",
  /** @type {Record<string, any>} what each screen holds: files, grids, typed numbers */ held: {},
});

/** @type {ReturnType<typeof blank>} */
export let memory = { ...blank(), ...stored() };
export let isKept = "pupils" in stored();

function stored() {
  try {
    const { pupils, apart, chosenClass } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return pupils.every(Array.isArray) && apart.every(Array.isArray)
      ? { pupils, apart, chosenClass }
      : {};
  } catch {
    return {};
  }
}

/**
 * Call it after any change to the names. It says whether the browser allowed it.
 * @param {boolean} [wanted] whether to keep them on this computer
 */
export function keep(wanted = isKept) {
  const { pupils, apart, chosenClass } = memory;
  try {
    if (wanted) localStorage.setItem(KEY, JSON.stringify({ pupils, apart, chosenClass }));
    else localStorage.removeItem(KEY);
    isKept = wanted;
  } catch {
    isKept = false;
  }
  return isKept === wanted;
}

export function forgetNames() {
  memory = blank();
  keep(false);
}

/**
 * What a screen holds between visits.
 * @template T
 * @param {string} name
 * @param {T} atFirst
 * @returns {T}
 */
export const held = (name, atFirst) => (memory.held[name] ??= atFirst);

export const classNames = () =>
  [...new Set(memory.pupils.map(([, , group]) => group.trim()))].filter(Boolean);

/** The pupils of the chosen class, or of all. */
export function chosenPupils() {
  const chosen = classNames().includes(memory.chosenClass) ? memory.chosenClass : "";
  return memory.pupils.filter(
    ([first, , group]) => first.trim() && (!chosen || group.trim() === chosen),
  );
}

/** The same as Python takes them, with every cell a text. */
export const chosenRows = () =>
  chosenPupils().map((pupil) => /** @type {Pupil} */ (Array.from(pupil, (part) => part ?? "")));

/** @param {Pupil} pupil */
export const fullName = ([first, last]) => `${first} ${last}`.trim();

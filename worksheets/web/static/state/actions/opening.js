// One screen opens another on a lesson, a handout or a pupil. These drafts say on which.

import { goTo } from "./address.js";
import { defineDraft } from "./drafts.js";

export const openedWeek = defineDraft("openedWeek", /** @type {number | null} */ (null), {
  isPerTab: true,
});
export const openedHandout = defineDraft("openedHandout", /** @type {number | null} */ (null), {
  isPerTab: true,
});

/** @param {number} week of the chosen class's year */
export function openLesson(week) {
  openedWeek.set(week);
  goTo("year");
}

/** @param {number} id */
export function openHandout(id) {
  openedHandout.set(id);
  goTo("mark");
}

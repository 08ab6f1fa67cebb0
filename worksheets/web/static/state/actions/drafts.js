// A draft is what a screen holds outside the book: typed fleets, a game in play, an open lesson.

import { loadDrafts, saveDraft } from "../storage/drafts.js";
import { store } from "../store.js";

/**
 * Define a draft, which survives a reload. Its value must be JSON, and is never changed in place.
 * @template T
 * @param {string} name
 * @param {T} atFirst
 */
export function defineDraft(name, atFirst) {
  return {
    /** @returns {T} */
    get: () => store.drafts.value[name] ?? atFirst,
    /** @param {T} value */
    set(value) {
      store.drafts.value = { ...store.drafts.peek(), [name]: value };
      saveDraft(name, value);
    },
  };
}

/** Take in the stored drafts: at the start, and when another tab has changed one. */
export function readDrafts() {
  store.drafts.value = { ...store.drafts.peek(), ...loadDrafts() };
}

/** Store every draft again, once it is known whose computer this is. */
export function saveDrafts() {
  for (const [name, value] of Object.entries(store.drafts.peek())) saveDraft(name, value);
}

export function forgetDrafts() {
  store.drafts.value = {};
}

export const chosenLanguage = defineDraft("language", "");
export const chosenClass = defineDraft("className", "");

// Each draft has a key of its own, so that two tabs on different screens never overwrite each other.

import { isOwn } from "./computer.js";
import { keysIn, readItem, writeItem } from "./web_storage.js";

const PREFIX = "draft.1."; // a release that changes the shape of drafts takes the next number

const area = () => (isOwn() ? "localStorage" : "sessionStorage");

/** @returns {Record<string, unknown>} */
export function loadDrafts() {
  const keys = keysIn(area()).filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), readItem(area(), key)]));
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether the browser allowed it
 */
export function saveDraft(name, value) {
  if (writeItem(area(), PREFIX + name, value)) return true;
  // One that is too large must not come back as an older version of itself.
  writeItem(area(), PREFIX + name, undefined);
  return false;
}

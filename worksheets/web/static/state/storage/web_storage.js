// The browser's two small stores. Either may be denied or full, which is no reason to stop.

const PREFIX = "worksheets.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} undefined if there is nothing that can be read
 */
export function readItem(area, key) {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value undefined removes it
 * @returns {boolean} whether the browser allowed it
 */
export function writeItem(area, key, value) {
  try {
    if (value === undefined) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {Area} area */
export function keysIn(area) {
  try {
    const storage = globalThis[area];
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {Area} area */
export function clearArea(area) {
  for (const key of keysIn(area)) writeItem(area, key, undefined);
}

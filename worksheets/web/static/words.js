// What Python says of itself: the phrases, and a control for each field of each request.

import { asset } from "./assets.js";

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {string} kind
 * @property {string} label
 * @property {string} hint
 * @property {string} usual
 * @property {[string, string][]} choices
 */

/**
 * @typedef {object} Level
 * @property {string} level
 * @property {string} game
 * @property {string} label
 * @property {Record<string, string>} choices
 * @property {number[]} fleet
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {string[][]} headings each column's lines
 * @property {boolean} hasTies
 */

/**
 * @typedef {object} About
 * @property {string} version
 * @property {number} fileBytes
 * @property {number} scanBytes
 * @property {number} nameLength
 * @property {number} longestShip
 * @property {number} usualShip
 * @property {number} steps
 * @property {string[]} rules
 * @property {string[]} types
 * @property {string[]} usualTypes
 * @property {Record<string, string[]>} games their own options
 * @property {Record<string, string>} grades their languages
 * @property {Record<string, number>} periods of each grade
 * @property {Record<string, string[]>} skills their types
 * @property {Record<string, {words: Record<string, string>, controls: Record<string, Control[]>, levels: Level[]}>} languages
 */

/** @type {About} */
export const about = JSON.parse(new TextDecoder().decode(await asset("app.json")));

let current = "en";

export const language = () => current;

/** @param {string | undefined} wanted if there is none, the browser's language */
export function speak(wanted) {
  const liked = [wanted ?? "", ...navigator.languages].map((name) =>
    name.slice(0, 2).toLowerCase(),
  );
  current = liked.find((code) => Object.hasOwn(about.languages, code)) ?? "en";
  document.documentElement.lang = current;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const phrase = about.languages[current].words[key];
  if (phrase === undefined) throw new Error(`no phrase ${key}`);
  return phrase.replace(/\{\{ (\w+) \}\}/g, (_, name) => String(values[name]));
}

/** @param {string} job */
export const controlsOf = (job) => about.languages[current].controls[job];

export const levels = () => about.languages[current].levels;

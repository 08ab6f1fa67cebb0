// The calls of `web/calls/notes.py`.

/** @import { MadeFile } from "./files.js" */

/** @typedef {{name: string, lines: string[]}} NotePart */
/** @typedef {{title: string, names: string, parts: NotePart[]}} GroupNote */
/** @typedef {{skill: string, options: {lang: string}}} GroupWish */

/**
 * @typedef {{
 *   "notes/group": {takes: GroupWish, answers: GroupNote},
 *   "notes/print": {takes: GroupWish, answers: MadeFile},
 * }} NoteCalls
 */

export {};

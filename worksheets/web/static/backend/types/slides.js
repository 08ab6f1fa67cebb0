// The calls of `web/calls/slides.py`.

/** @import { Job, MadeFile } from "./files.js" */

/**
 * Slides are a job's file, or the starter of a day.
 * @typedef {Job | {day: string, grade: string, usesBook: true}} Deck
 */

/**
 * @typedef {object} Slide
 * @property {string} png
 * @property {string} text
 * @property {string} spoken what the teacher reads out, and the class must not see
 * @property {number} pages
 */

/**
 * @typedef {{
 *   "slides/show": {takes: Deck & {page: number, width: number}, answers: Slide},
 *   "slides/starters": {takes: {day: string, asSlides?: boolean}, answers: MadeFile},
 * }} SlideCalls
 */

export {};

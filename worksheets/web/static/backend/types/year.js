// The calls of `web/calls/year/`.

/** @import { Report } from "./book.js" */
/** @import { Upload } from "./files.js" */

/**
 * @typedef {object} PlanningOptions
 * @property {string} [grade] or two, as in "CE2,CM1"
 * @property {string | Upload} [calendar]
 * @property {string} [weekday]
 * @property {string} [year]
 * @property {string} [lang]
 */

/**
 * @typedef {{
 *   "year/plan": {takes: {options: PlanningOptions}, answers: Report},
 *   "year/postpone": {takes: {week: number}, answers: Report},
 * }} YearCalls
 */

export {};

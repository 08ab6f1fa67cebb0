// The calls of `web/calls/files.py`, and the types that many calls share.

/** @typedef {{name: string, data: string}} Upload a file of the teacher's, in base 64 */
/** @typedef {{notes: string[], warnings: string[]}} Remarks */

/**
 * One file of a job. Fields that are not options, such as a key's `code`, stand beside these.
 * @typedef {object} Job
 * @property {string} job
 * @property {Record<string, unknown>} options
 * @property {string} ending of the file, or `.zip` for all
 * @property {boolean} [usesBook]
 */

/**
 * @typedef {Remarks & {
 *   title: string, period: number | null, png: string, text: string, page: number, sides: string[],
 * }} Preview
 */
/** @typedef {{handout: number | null, title: string}} EarlierSheets */
/** @typedef {{pages: number, paper: number}} PageCount */
/** @typedef {{name: string, data: string, report: string[]}} MadeFile */

/**
 * @typedef {{
 *   "files/preview": {
 *     takes: Job & {width: number, side?: string, page?: number, detail?: boolean},
 *     answers: Preview,
 *   },
 *   "files/count": {takes: Job, answers: PageCount},
 *   "files/download": {takes: Job, answers: MadeFile},
 *   "files/earlier": {takes: Job, answers: EarlierSheets},
 *   forget: {takes: {}, answers: {}},
 * }} FileCalls
 */

export {};

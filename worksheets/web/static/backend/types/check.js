// The calls of `web/calls/check/`.

/** @import { Upload } from "./files.js" */

/** @typedef {Record<string, unknown>} Options */
/** @typedef {{ok: boolean, broken: string[], advice: string[]}} NumberVerdict */

/**
 * @typedef {object} Scan
 * @property {string} level
 * @property {string} place the file and the page
 * @property {string} namePicture where nothing else says whose the page is
 * @property {string[]} pictures of each ship that is faulty or in doubt, and empty for the others
 * @property {boolean[]} doubts
 */

/**
 * A row of the table of fleets.
 * @typedef {object} Row
 * @property {number | null} pupil their id in the book
 * @property {string} name
 * @property {string[]} ships
 * @property {boolean} isAway
 * @property {Scan | null} scan
 */

/**
 * @typedef {object} FleetVerdict
 * @property {number | null} row null for a fleet in a file
 * @property {string} name
 * @property {string} score
 * @property {boolean} ok
 * @property {boolean} isBlank
 * @property {string[]} advice
 * @property {number[]} faulty the positions of the row's faulty ships
 */

/**
 * @typedef {object} Findings
 * @property {FleetVerdict[]} fleets
 * @property {string} summary
 * @property {[string, number][]} common the rules broken most, with their counts
 * @property {string[]} errors
 * @property {string[]} warnings
 */

/** @typedef {{row: number, name: string, ships: string[]}} PastedRow */
/** @typedef {{rows: PastedRow[], warnings: string[]}} Paste */
/** @typedef {{row: number | null, name: string, ships: string[], scan: Scan}} ScannedFleet */
/** @typedef {{isForm: boolean, fleets: ScannedFleet[], errors: string[], warnings: string[]}} ScanReading */

/**
 * @typedef {object} TypedPlayer
 * @property {string} name
 * @property {string[][]} board
 * @property {Record<string, string>} rewrites the later digits of a tied square, by `row-column`
 */

/** @typedef {{level: string, players: TypedPlayer[], moves: string}} TypedGame */
/** @typedef {{name: string, lost: string, board: string[], marks: [number, number, boolean][]}} RuledPlayer */
/** @typedef {{square: string, name: string, digit: string}} Tie */

/**
 * @typedef {object} Ruling
 * @property {string} level
 * @property {string} verdict
 * @property {string[]} remarks
 * @property {RuledPlayer[]} players
 * @property {Tie[]} ties the squares of typed boards that may be rewritten
 */

/**
 * The code is as it is printed, once it is whole.
 * @typedef {{code: string | null, isDuel: boolean, hasQuestions: boolean}} SheetCode
 */

/**
 * @typedef {{
 *   "check/number": {takes: {number: string}, answers: NumberVerdict},
 *   "check/fleets": {takes: {rows: Row[], files: Upload[], options: Options}, answers: Findings},
 *   "check/paste": {
 *     takes: {text: string, rows: Row[], row: number, ship: number, options: Options},
 *     answers: Paste,
 *   },
 *   "check/scan": {takes: {file: Upload, rows: Row[], options: Options}, answers: ScanReading},
 *   "check/referee": {takes: (TypedGame | {files: Upload[]}) & {options: Options}, answers: Ruling},
 *   "check/code": {takes: {code: string, isFinished: boolean}, answers: SheetCode},
 * }} CheckCalls
 */

export {};

// The calls of `web/calls/duel.py`.

/** @import { Job } from "./files.js" */

/** @typedef {[number, number] | null} DuelTurn the class's ship and column, or just the next call */

/**
 * @typedef {object} DuelShip
 * @property {"largest" | "smallest"} goal
 * @property {string} flag the same in words
 * @property {string[]} digits empty for a free square
 * @property {string} sign how it compares with the ship that it faces
 * @property {boolean} isSunk
 */

/**
 * @typedef {object} DuelFleet
 * @property {string} name
 * @property {DuelShip[]} ships
 */

/**
 * @typedef {object} DuelPlace
 * @property {string} short
 * @property {string} name
 * @property {"decimal" | "class" | ""} before the mark at its left
 */

/**
 * @typedef {object} DuelPosition
 * @property {string} title
 * @property {number} rounds
 * @property {DuelPlace[]} places
 * @property {string} decimalMark
 * @property {number[]} called never one that is still to come
 * @property {number} callCount
 * @property {DuelFleet[]} fleets none while pupils fill their own sheets
 * @property {boolean} isOver
 * @property {string[]} said
 * @property {string | null} result of the class against the computer
 */

/** @typedef {{code: string}} DuelSheetCode */

/**
 * @typedef {{
 *   "duel/play": {
 *     takes: {options: Record<string, unknown>, round: number, classPlays: boolean, turns: DuelTurn[]},
 *     answers: DuelPosition,
 *   },
 *   "duel/code": {takes: Job, answers: DuelSheetCode},
 * }} DuelCalls
 */

export {};

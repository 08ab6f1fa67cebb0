// The calls of `web/calls/projector.py`.

/** @typedef {[number, number] | string | null} Turn a call, a new digit, or the computer's call */

/**
 * @typedef {object} BoardSquare
 * @property {string} digit
 * @property {boolean} hasShip
 * @property {"won" | "lost" | "missed" | ""} mark
 * @property {boolean} isSunk
 * @property {boolean} isLast the last call fell on it
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {BoardSquare[][]} board no more than the class may know
 * @property {number} shipsLost
 * @property {number[]} sunkRows in a game where each ship has a row of its own
 */

/**
 * @typedef {object} Position
 * @property {string} level
 * @property {string} seed
 * @property {Turn[]} turns
 * @property {Side[]} sides the class's, then the computer's
 * @property {string[]} said of the last turn
 * @property {[number, number, string][]} calls the squares that the class may call, and how each is said
 * @property {string[]} digits that the class may write on a tied square
 * @property {string | null} result once the game is over
 */

/**
 * @typedef {{
 *   "projector/play": {takes: {options: Record<string, unknown>, turns: Turn[]}, answers: Position},
 * }} ProjectorCalls
 */

export {};

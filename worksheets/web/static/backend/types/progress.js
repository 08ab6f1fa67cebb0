// The calls of `web/calls/progress.py`.

/** @typedef {{skill: string, name: string}} SkillName */
/** @typedef {{rating: number | null, short: string, long: string}} Rating null with too few answers */
/** @typedef {Rating & {plain: string, right: number, of: number, habit: string, tip: string}} Standing */
/** @typedef {{dayText: string, share: number, shareText: string}} SheetResult */

/**
 * @typedef {object} PupilStandings
 * @property {number} id
 * @property {string} name
 * @property {Record<string, Standing>} skills
 * @property {SheetResult[]} sheets the oldest first
 * @property {string} scale
 * @property {string} comment for the livret or the term report
 * @property {string} nextStep
 * @property {string} game
 */

/** @typedef {SkillName & {pupils: number[], habit: string}} NeedGroup */

/**
 * @typedef {object} Standings
 * @property {SkillName[]} skills those in which somebody has marks
 * @property {PupilStandings[]} pupils
 * @property {NeedGroup[]} groups
 * @property {Record<string, Rating[]>} scales
 * @property {string} rule
 */

/**
 * @typedef {{
 *   "progress/standings": {takes: {options: {lang: string}}, answers: Standings},
 * }} ProgressCalls
 */

export {};

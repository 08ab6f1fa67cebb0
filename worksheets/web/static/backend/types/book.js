// The calls of `web/calls/book.py`.

/** @import { Upload } from "./files.js" */

/** @typedef {{before: string | null, after: string | null, revision: string}} ChangedBook */
/** @typedef {{packed: string | null}} PackedBook */
/** @typedef {{name: string, isNamed: boolean, exists: boolean}} ServerFile */
/** @typedef {{report: string[]}} Report the lines that say what a change did */

/**
 * @typedef {object} ClassChoice
 * @property {string} name by which calls choose it, empty if the book has just this class
 * @property {string} label
 */

/**
 * @typedef {object} PupilSummary
 * @property {number} id
 * @property {string} name the shortest that no classmate shares
 * @property {string} first
 * @property {string} last
 * @property {string} group
 * @property {string} grade
 * @property {string} step
 * @property {boolean} large
 * @property {boolean} hasLeft
 */

/**
 * @typedef {object} HandoutSummary
 * @property {number} id
 * @property {string} title
 * @property {string} day
 * @property {string} dayText
 * @property {boolean} isGame
 * @property {boolean} waits for marks
 * @property {boolean} hasMarks
 * @property {number} toReview how many answers wait for a review
 * @property {string} status such as "18 marked, 3 answers in doubt"
 */

/**
 * @typedef {object} SkillChoice
 * @property {string} grade empty where the whole class does the same
 * @property {string} skill that the teacher gave the lesson, if she did
 * @property {string[]} skills that she can give it
 */

/**
 * @typedef {object} LessonSummary
 * @property {number} week
 * @property {string} day after which the next lesson takes its place
 * @property {string} dayText
 * @property {string} title
 * @property {string} objective
 * @property {number | null} handout once it has been printed
 * @property {number[]} absent the pupils whom that handout has as absent
 * @property {boolean} isGame
 * @property {string | null} duelCode which has the calls, if it is a duel
 * @property {SkillChoice[]} skills for each grade that has its own sheet
 */

/**
 * @typedef {object} HelpGroup
 * @property {string} skill
 * @property {string} skillName
 * @property {number[]} pupils
 * @property {string} names
 * @property {string} habit the mistake that most of them make, if any
 */

/**
 * @typedef {object} StarterDay
 * @property {string} day
 * @property {string} dayText
 * @property {string[]} grades each has its own starter
 */

/**
 * @typedef {object} YearSummary
 * @property {string} name
 * @property {string} language of its sheets
 * @property {string} following the school year after it
 */

/**
 * What the screens show of the chosen class, on one day.
 * @typedef {object} Summary
 * @property {string} today
 * @property {string} todayText
 * @property {string} revision
 * @property {ClassChoice[]} classes
 * @property {ClassChoice | null} chosen
 * @property {PupilSummary[]} pupils leavers too
 * @property {number[][]} apart
 * @property {HandoutSummary[]} handouts the latest first
 * @property {string[]} grades of its pupils, the youngest first
 * @property {YearSummary | null} year if one is planned
 * @property {LessonSummary[]} upcoming
 * @property {StarterDay[]} starters the next days that have one
 * @property {HelpGroup[]} help
 */

/**
 * @typedef {{
 *   "book/where": {takes: {}, answers: ServerFile},
 *   "book/summary": {takes: {}, answers: Summary},
 *   "book/open": {takes: {file: Upload}, answers: Report},
 *   "book/restore": {takes: {packed: string | null, expected: string}, answers: Report},
 *   "book/copy": {takes: {}, answers: PackedBook},
 *   "book/forget": {takes: {book: {inFile: true, mayChange: true}}, answers: Report},
 *   "book/absence": {takes: {handout: number, pupil: number, isAbsent: boolean}, answers: Report},
 *   "book/withdraw": {takes: {handout: number}, answers: Report},
 * }} BookCalls
 */

export {};

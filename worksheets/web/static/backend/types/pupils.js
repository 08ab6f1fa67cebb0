// The calls of `web/calls/pupils.py`.

/** @import { Report } from "./book.js" */
/** @import { Remarks, Upload } from "./files.js" */

/**
 * A class list as the teacher gave it.
 * @typedef {object} GivenList
 * @property {string} text
 * @property {Upload | null} file which counts in place of the text
 * @property {Record<string, string | string[]>} options how to read it
 * @property {string} className which of its classes
 * @property {boolean} isSwapped its two columns without headings are the other way round
 */

/** @typedef {{first: string, last: string, grade: string}} ListedPupil */

/**
 * @typedef {Remarks & {
 *   pupils: ListedPupil[], className: string, classNames: string[], grades: string[],
 *   hasGuessedColumns: boolean,
 * }} ListReading
 */

/** @typedef {{key: string, text: string}} RenameQuestion */
/**
 * @typedef {ListReading & {
 *   changes: string[], renames: RenameQuestion[], isPartial: boolean,
 * }} ListComparison
 */
/** @typedef {Report & {className: string}} NewClass */
/** @typedef {{list: GivenList, renamed: string[], onlyAdds: boolean}} ListChange */
/** @typedef {"first" | "last" | "group" | "grade" | "step" | "large" | "hasLeft"} PupilField */

/**
 * @typedef {{
 *   "pupils/read": {takes: {list: GivenList, name: string}, answers: ListReading},
 *   "pupils/create": {takes: {list: GivenList, name: string, options: object}, answers: NewClass},
 *   "pupils/compare": {takes: ListChange, answers: ListComparison},
 *   "pupils/update": {takes: ListChange, answers: Report},
 *   "pupils/add": {takes: {name: string}, answers: Report},
 *   "pupils/edit": {takes: {id: number, field: PupilField, value: string}, answers: Report},
 *   "pupils/erase": {takes: {id: number}, answers: Report},
 *   "pupils/merge": {takes: {ids: number[]}, answers: Report},
 *   "pupils/apart": {takes: {ids: number[], isApart: boolean}, answers: Report},
 *   "pupils/rename_class": {takes: {name: string}, answers: NewClass},
 *   "pupils/remove_class": {takes: {}, answers: Report},
 *   "pupils/adopt": {takes: {pupils: string[][], apart: string[][]}, answers: Report},
 * }} PupilCalls
 */

export {};

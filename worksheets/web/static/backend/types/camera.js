// The calls of `web/calls/camera.py`.

/** @import { Row, ScannedFleet } from "./check.js" */
/** @import { Upload } from "./files.js" */
/** @import { LooseSheet } from "./marking.js" */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[text: string, corners: Point[]]} SquareCode clockwise from its own top left */
/** @typedef {{codes: SquareCode[]}} Glance */
/** @typedef {{names: string[], isMaster: boolean}} Owners */
/** @typedef {{twin: number | null, isBetter: boolean}} Twin */
/** @typedef {{files: Upload[], problems: string[]}} Unzipped */

/**
 * @typedef {{
 *   "camera/glance": {takes: {file: Upload}, answers: Glance},
 *   "camera/owners": {takes: {codes: string[]}, answers: Owners},
 *   "camera/twin_sheet": {takes: {sheet: LooseSheet, loose: LooseSheet[]}, answers: Twin},
 *   "camera/twin_fleet": {takes: {fleet: ScannedFleet, rows: Row[]}, answers: Twin},
 *   "camera/unzip": {takes: {file: Upload}, answers: Unzipped},
 * }} CameraCalls
 */

export {};

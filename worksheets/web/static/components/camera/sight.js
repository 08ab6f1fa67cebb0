// What the camera's view shows: how bright it is, whether it moves, and where a page lies in it.

/** @import { Point, SquareCode } from "../../backend/types/camera.js" */

/** The view is judged by the mean brightness of this many cells each way. */
export const CELLS = 32;
/** Pixels to the side of a cell. Some browsers shrink a picture by skipping pixels. */
export const CELL_SIDE = 8;

const PAGE_CODE = /^774\d+$/;
const SMALLEST_CODE = 72; // pixels, which is about three to the millimetre
const DARK_PAPER = 75; // of 255
const SMALLEST_PAPER = 0.3; // of the view
// How far a page reaches to the left of its code and below it, in sides of the code. It is a
// little less than the truth, since the far end of a page that is seen at a slant looks smaller.
const WHOLE_PAGE = { left: 4.5, down: 8.5 };
const HALF_PAGE = { left: 3, down: 6.5 };

/** @param {Uint8Array} grey a square picture, `CELLS * CELL_SIDE` wide */
export function cellsOf(grey) {
  const cells = new Float32Array(CELLS * CELLS);
  const side = CELLS * CELL_SIDE;
  for (let at = 0; at < grey.length; at++) {
    const row = Math.floor(at / side / CELL_SIDE);
    const column = Math.floor((at % side) / CELL_SIDE);
    cells[row * CELLS + column] += grey[at] / CELL_SIDE ** 2;
  }
  return cells;
}

/**
 * The brightest twentieth of the view is taken for paper.
 * @param {Float32Array} cells
 */
const paperOf = (cells) => cells.slice().sort()[Math.floor(0.95 * cells.length)];

/** @param {Float32Array} cells */
export const isDark = (cells) => paperOf(cells) < DARK_PAPER;

/** @param {Float32Array} cells */
export function isPaperSmall(cells) {
  const paper = paperOf(cells);
  return cells.filter((cell) => cell > 0.7 * paper).length < SMALLEST_PAPER * cells.length;
}

/**
 * The mean change from one view to the next, as a share of the paper's brightness.
 * @param {Float32Array} before
 * @param {Float32Array} now
 */
export function motionBetween(before, now) {
  const change = now.reduce((sum, cell, at) => sum + Math.abs(cell - before[at]), 0);
  return change / now.length / Math.max(paperOf(now), DARK_PAPER);
}

/** @param {SquareCode} code */
export const isOurs = ([text]) => PAGE_CODE.test(text);

/**
 * The top and the left side of a code, each averaged with the side that faces it.
 * @param {Point[]} corners
 */
function sidesOf([a, b, c, d]) {
  const across = [0, 1].map((axis) => (b[axis] - a[axis] + c[axis] - d[axis]) / 2);
  const down = [0, 1].map((axis) => (d[axis] - a[axis] + c[axis] - b[axis]) / 2);
  return { across, down };
}

/** @param {SquareCode} code */
export function isLargeEnough([, corners]) {
  const { across, down } = sidesOf(corners);
  return Math.max(Math.hypot(...across), Math.hypot(...down)) >= SMALLEST_CODE;
}

/**
 * The paper is the lowest field of a code's number, as `formats/page_code.py` has it for good.
 * @param {string} text
 */
const isHalfPage = (text) => Number(text.slice(-2)) % 4 >= 2;

/**
 * Whether the page of a code may be all in view. The reader has the last word.
 * @param {SquareCode} code
 * @param {number} width of the view
 * @param {number} height
 */
export function mayBeWhole([text, corners], width, height) {
  const { across, down } = sidesOf(corners);
  const reach = isHalfPage(text) ? HALF_PAGE : WHOLE_PAGE;
  /** @type {(left: number, below: number) => boolean} */
  const isInView = (left, below) => {
    const [x, y] = corners[0].map((at, axis) => at - left * across[axis] + below * down[axis]);
    return x >= 0 && x <= width && y >= 0 && y <= height;
  };
  return isInView(reach.left, 0) && isInView(0, reach.down) && isInView(reach.left, reach.down);
}

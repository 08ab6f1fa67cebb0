// Watches the camera's view, and says when to take a page, or what stands in the way.

import { greyOf, sizeForReader } from "../../backend/scans.js";
import { CELLS, CELL_SIDE, cellsOf, isDark, isLargeEnough, isOurs } from "./sight.js";
import { isPaperSmall, mayBeWhole, motionBetween } from "./sight.js";

/** @import { CodeFinder } from "../../backend/square_codes.js" */

/** @typedef {"show" | "still" | "light" | "closer" | "whole" | "no_code" | "next"} Advice */
/**
 * @typedef {object} Listener
 * @property {(advice: Advice) => void} advise
 * @property {(picture: HTMLCanvasElement, codes: string[]) => void} take
 */

const INTERVAL = 90; // ms between two looks
const STEADY_LOOKS = 2; // in a row, before a page is taken
const PATIENT_LOOKS = 6; // in a row, before a missing code is mentioned
const RESTING_LOOKS = 4; // between two searches of a view in which nothing has happened
// A hand that holds a phone moves the view by less than the first, and one that turns a page by
// more than the second.
const STEADY = 0.025;
const TURNING = 0.05;

export class Viewfinder {
  #video;
  #finder;
  #listener;
  #small = document.createElement("canvas");
  #large = document.createElement("canvas");
  /** @type {Float32Array | null} */
  #cells = null;
  #steadyLooks = 0;
  #isSearching = false;
  #turns = 0;
  /**
   * The codes that were last taken, until the page is turned. All copies of a master have one code.
   * @type {string[]}
   */
  #taken = [];

  /**
   * @param {HTMLVideoElement} video
   * @param {CodeFinder} finder
   * @param {Listener} listener
   */
  constructor(video, finder, listener) {
    this.#video = video;
    this.#finder = finder;
    this.#listener = listener;
  }

  /**
   * Watch until told to stop. It fails if a search for codes does.
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  watch(signal) {
    return new Promise((resolve, reject) => {
      if (signal.aborted) return resolve();
      const timer = setInterval(() => this.#look(signal).catch(reject), INTERVAL);
      signal.addEventListener("abort", () => resolve(clearInterval(timer)));
    });
  }

  /** Take the view as it is, for a page whose code is stained or too small. */
  takeNow() {
    if (!this.#video.videoWidth) return;
    const picture = document.createElement("canvas");
    this.#drawWhole(picture);
    this.#listener.take(picture, []);
  }

  /**
   * Looks go on during a search, so that no turn of a page is missed.
   * @param {AbortSignal} signal
   */
  async #look(signal) {
    if (!this.#video.videoWidth) return;
    const cells = cellsOf(this.#draw(this.#small, CELLS * CELL_SIDE, CELLS * CELL_SIDE));
    const motion = this.#cells ? motionBetween(this.#cells, cells) : 0;
    this.#cells = cells;
    this.#steadyLooks = motion < STEADY ? this.#steadyLooks + 1 : 0;
    if (motion > TURNING) {
      this.#taken = [];
      this.#turns++;
    }
    if (this.#steadyLooks === 0 && !this.#taken.length) this.#listener.advise("still");
    if (this.#steadyLooks < STEADY_LOOKS || this.#isSearching) return;
    if (isDark(cells)) return this.#listener.advise("light");
    if (this.#taken.length && this.#steadyLooks % RESTING_LOOKS) return;
    this.#isSearching = true;
    const advice = await this.#search(cells, signal);
    this.#isSearching = false;
    if (advice && !signal.aborted) this.#listener.advise(advice);
  }

  /**
   * A code's squares are finer than a pencil's line, so a view is sharp if its code can be read.
   * @param {Float32Array} cells
   * @param {AbortSignal} signal
   * @returns {Promise<Advice | null>}
   */
  async #search(cells, signal) {
    const turns = this.#turns;
    const grey = this.#drawWhole(this.#large);
    const { width, height } = this.#large;
    const ours = (await this.#finder.find(grey, width, height)).filter(isOurs);
    if (signal.aborted) return null;
    const large = ours.filter(isLargeEnough);
    const codes = large.filter((code) => mayBeWhole(code, width, height)).map(([text]) => text);
    if (codes.some((code) => !this.#taken.includes(code))) {
      this.#listener.take(this.#large, codes);
      if (turns === this.#turns) this.#taken = [...this.#taken, ...codes];
      return "next";
    }
    if (this.#taken.length && ours.length) return "next";
    if (ours.length) return large.length ? "whole" : "closer";
    if (this.#steadyLooks < PATIENT_LOOKS) return null;
    return isPaperSmall(cells) ? "closer" : "no_code";
  }

  /** @param {HTMLCanvasElement} canvas */
  #drawWhole(canvas) {
    const [width, height] = sizeForReader(this.#video.videoWidth, this.#video.videoHeight);
    return this.#draw(canvas, width, height);
  }

  /**
   * Draw the view, which no style of the preview mirrors, and return its grey pixels.
   * @param {HTMLCanvasElement} canvas
   * @param {number} width
   * @param {number} height
   */
  #draw(canvas, width, height) {
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("no canvas");
    context.imageSmoothingQuality = canvas === this.#small ? "low" : "high";
    context.drawImage(this.#video, 0, 0, width, height);
    return greyOf(context.getImageData(0, 0, width, height).data);
  }
}

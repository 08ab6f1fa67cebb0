// Finds the square codes in the camera's view, while pages are being read.

import { backend } from "./assets.js";
import { call } from "./calls.js";
import { startCodeFinder } from "./python.js";
import { greymap } from "./scans.js";
import { toBase64 } from "./uploads.js";

/** @import { SquareCode } from "./types/camera.js" */

/**
 * @typedef {object} CodeFinder
 * @property {(grey: Uint8Array<ArrayBuffer>, width: number, height: number)
 *   => Promise<SquareCode[]>} find one picture at a time
 * @property {() => void} stop
 */

/**
 * The server reads a page in a moment, so it can be asked between two of them.
 * @type {CodeFinder}
 */
const ON_THE_SERVER = {
  async find(grey, width, height) {
    const file = { name: "view", data: await toBase64(greymap(grey, width, height)) };
    return (await call("camera/glance", { file })).codes;
  },
  stop() {},
};

/** @returns {Promise<CodeFinder>} */
export async function openCodeFinder() {
  if (backend === "server") return ON_THE_SERVER;
  const { find, stop } = await startCodeFinder();
  return { find: async (...picture) => JSON.parse(await find(...picture)), stop };
}

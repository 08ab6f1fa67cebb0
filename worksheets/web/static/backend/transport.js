// The one way to Python: a local server, or a worker inside this page.

import { FONTS, asset, backend } from "./assets.js";

/** @typedef {{progress?: (share: number) => void, signal?: AbortSignal, scans?: boolean}} Watch */
/** @typedef {(text: string, watch: Watch) => Promise<string>} Transport */

/** @type {Transport} */
export const send = (text, watch) => (backend === "server" ? viaServer : viaWorker)(text, watch);

/** @type {Transport} */
async function viaServer(text, { progress, signal }) {
  const response = await fetch("call", { method: "POST", body: text, signal });
  if (!response.ok || !response.body) throw new Error(`call: ${response.status}`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    rest += part.value;
    for (let step; (step = /^\{"progress": (.*)\}\n/.exec(rest.slice(0, 60)));) {
      progress?.(Number(step[1]));
      rest = rest.slice(step[0].length);
    }
  }
  if (!rest) throw new Error("call: no answer");
  return rest;
}

/** @type {Promise<Worker> | null} */
let python = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Start Python, unless it is running or there is a server. */
export function wake() {
  if (backend !== "server") python ??= startWorker();
  return python;
}

async function startWorker() {
  // From a file, a browser runs a module worker only if its address is `data:`.
  const worker = new Worker(import.meta.resolve("./worker.js"), { type: "module" });
  const runtime = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
  const fonts = FONTS.map(([file]) => file);
  await handOver(worker, "assets", [...runtime, "python_stdlib.zip", "packages", ...fonts]);
  return worker;
}

/**
 * @param {Worker} worker
 * @param {string} kind
 * @param {string[]} names
 */
async function handOver(worker, kind, names) {
  const buffers = await Promise.all(names.map(asset));
  const assets = Object.fromEntries(names.map((name, index) => [name, buffers[index]]));
  await exchange(worker, { [kind]: assets }, {}, buffers);
}

/** @type {Worker | null} the one that has been given the reader of scans */
let reading = null;

/** @type {Transport} */
function viaWorker(text, watch) {
  const turn = queue.then(async () => {
    const worker = await wake();
    if (worker && watch.scans && backend === "folder" && reading !== worker) {
      await handOver(worker, "scanning", ["scan-packages", "scan-codes.mjs", "scan-codes.wasm"]);
      reading = worker;
    }
    watch.signal?.throwIfAborted();
    try {
      return await exchange(/** @type {Worker} */ (worker), { text }, watch);
    } catch (error) {
      // Python cannot be interrupted from here, so it is ended and started again.
      worker?.terminate();
      python = null;
      wake();
      throw error;
    }
  });
  queue = turn.catch(() => {});
  const aborted = new Promise((_, reject) => watch.signal?.addEventListener("abort", reject));
  return /** @type {Promise<string>} */ (Promise.race([turn, aborted]));
}

/**
 * @param {Worker} worker
 * @param {object} message
 * @param {Watch} watch
 * @param {Transferable[]} [transfer]
 * @returns {Promise<string>}
 */
function exchange(worker, message, { progress, signal }, transfer = []) {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", reject);
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if ("progress" in data) progress?.(data.progress);
      else if ("failure" in data) reject(new Error(data.failure));
      else resolve(data.answer);
    };
    worker.postMessage(message, transfer);
  });
}

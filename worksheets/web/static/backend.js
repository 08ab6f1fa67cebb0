// The one way to Python: a local server, or a worker inside this page.

import { FONTS, asset, backend } from "./assets.js";
import { language, t } from "./words.js";

/** @typedef {{progress?: (share: number) => void, signal?: AbortSignal, scans?: boolean}} Watch */
/** @typedef {(text: string, watch: Watch) => Promise<string>} Transport */

/** What a call may fail with: a sentence, and the control that caused it. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} [control]
   */
  constructor(message, control = null) {
    super(message);
    this.control = control;
  }
}

/**
 * @param {string} name
 * @param {object} body with `scans` if its files may need the reader
 * @param {Watch} [watch]
 * @returns {Promise<any>}
 */
export async function call(name, body, watch = {}) {
  const text = JSON.stringify({ ...body, call: name, speak: language() });
  const scans = "scans" in body && body.scans === true;
  const answer = await (backend === "server" ? viaServer : viaWorker)(text, {
    ...watch,
    scans,
  }).then(JSON.parse, (error) => {
    if (!watch.signal?.aborted) console.warn(error);
    throw new Refusal(t(watch.signal?.aborted ? "app.cancelled" : "app.gone"));
  });
  if (answer.error) throw new Refusal(answer.error.message, answer.error.control);
  return answer;
}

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
  const map = document.querySelector("script[type=importmap]")?.textContent;
  const address = map ? JSON.parse(map).imports["app/worker.js"] : "worker.js";
  const worker = new Worker(address, { type: "module" });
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

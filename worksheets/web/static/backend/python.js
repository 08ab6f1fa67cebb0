// Python inside this page: a worker that is started when it is needed, and takes one call at a time.

import { FONTS, Unavailable, asset, gzippedAsset } from "./assets.js";
import { readSnapshot, writeSnapshot } from "./snapshots.js";

/** @import { Watch } from "./transport.js" */
/** @import { Order } from "./worker.js" */

const FONT_FILES = [...FONTS.map(([file]) => file), "NotoEmoji-Regular.ttf"];
const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const PACKAGES = ["packages", ...FONT_FILES];
const CODE_FINDER = ["scan-codes.mjs", "scan-codes.wasm"];
const SCAN_READER = ["scan-packages", ...CODE_FINDER];
const LACKS_READER = '{"lacksReader": true}'; // Python's answer to a scan that nobody announced
const QUIET_TIME = 500; // ms without a call, after which a snapshot is made

/** @type {Promise<Worker> | null} */
let running = null;
/** @type {WeakSet<Worker>} */
const readsScans = new WeakSet();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let needsSnapshot = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let quietTimer;

/** If Python fails to start, the next call tries again. */
export function startPython() {
  if (!running) {
    running = startWorker();
    running.then(snapshotWhenQuiet, () => (running = null));
  }
  return running;
}

async function startWorker() {
  const kept = readSnapshot().then(
    (snapshot) => {
      needsSnapshot = snapshot === null;
      return snapshot;
    },
    () => null,
  );
  try {
    return await launch(kept);
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    console.warn(error);
    if (await kept) return launch(Promise.resolve(null));
    throw new Unavailable("app_platform.not_started");
  }
}

/** @param {Promise<ArrayBuffer | null>} kept */
async function launch(kept) {
  const worker = newWorker();
  try {
    await Promise.all([
      handOverPython(worker),
      kept.then((snapshot) => exchange(worker, { kind: "start", fonts: FONT_FILES, snapshot })),
    ]);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

// From a file, a browser runs a module worker only if its address is `data:`, as it is in the map.
const newWorker = () => new Worker(import.meta.resolve("./worker.js"), { type: "module" });

/**
 * The worker unzips the runtime while the page is busy, and the page unzips the packages while the
 * worker is.
 * @param {Worker} worker
 */
function handOverPython(worker) {
  return Promise.all([handOver(worker, RUNTIME, { isGzipped: true }), handOver(worker, PACKAGES)]);
}

/**
 * Each asset goes as soon as it is there, so the worker is busy with one while the next loads.
 * @param {Worker} worker
 * @param {string[]} names
 */
function handOver(worker, names, { isGzipped = false } = {}) {
  const sending = names.map(async (name) => {
    const bytes = await (isGzipped ? gzippedAsset(name) : asset(name));
    worker.postMessage({ kind: "asset", name, bytes, isGzipped }, [bytes]);
  });
  return Promise.all(sending);
}

function snapshotWhenQuiet() {
  clearTimeout(quietTimer);
  if (needsSnapshot) quietTimer = setTimeout(makeSnapshot, QUIET_TIME);
}

/** A worker of its own makes it, so that no call waits for it, and none leaves a trace in it. */
async function makeSnapshot() {
  needsSnapshot = false;
  const worker = newWorker();
  try {
    await handOverPython(worker);
    await writeSnapshot(await exchange(worker, { kind: "snapshot", fonts: FONT_FILES }));
  } catch (error) {
    console.warn(error);
  } finally {
    worker.terminate();
  }
}

/**
 * @param {string} text
 * @param {Watch} watch
 * @returns {Promise<string>}
 */
export function askPython(text, watch) {
  const turn = queue.then(async () => {
    const answer = await takeTurn(text, watch);
    return answer === LACKS_READER ? takeTurn(text, { ...watch, scans: true }) : answer;
  });
  queue = turn.catch(() => {}).then(snapshotWhenQuiet);
  return new Promise((resolve, reject) => {
    watch.signal?.addEventListener("abort", reject);
    turn.then(resolve, reject);
  });
}

/**
 * @param {string} text
 * @param {Watch} watch
 * @returns {Promise<string>}
 */
async function takeTurn(text, watch) {
  const worker = await startPython();
  clearTimeout(quietTimer);
  const needsReader = watch.scans && !readsScans.has(worker);
  if (needsReader) await handOver(worker, SCAN_READER);
  watch.signal?.throwIfAborted();
  try {
    if (needsReader) {
      await exchange(worker, { kind: "scanning" });
      readsScans.add(worker);
    }
    return await exchange(worker, { kind: "call", text }, watch);
  } catch (error) {
    // Python cannot be interrupted from here, so it is ended and started again.
    worker.terminate();
    running = null;
    startPython();
    throw error;
  }
}

/** Start a worker that finds square codes, and so never waits for Python to finish a page. */
export async function startCodeFinder() {
  const worker = newWorker();
  try {
    await handOver(worker, CODE_FINDER);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return {
    /** @type {(grey: Uint8Array, width: number, height: number) => Promise<string>} */
    find: (grey, width, height) => exchange(worker, { kind: "codes", grey, width, height }),
    stop: () => worker.terminate(),
  };
}

/**
 * @template T
 * @param {Worker} worker
 * @param {Order} order
 * @param {Watch} [watch]
 * @returns {Promise<T>}
 */
function exchange(worker, order, { progress, signal } = {}) {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", reject);
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if ("progress" in data) progress?.(data.progress);
      else if ("failure" in data) reject(new Error(data.failure));
      else resolve(data.answer);
    };
    worker.postMessage(order, order.kind === "start" && order.snapshot ? [order.snapshot] : []);
  });
}

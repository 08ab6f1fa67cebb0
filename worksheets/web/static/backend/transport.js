// The one way to Python: a local server, or a worker inside this page.

import { backend } from "./assets.js";
import { askPython } from "./python.js";

/** @typedef {{progress?: (share: number) => void, signal?: AbortSignal, scans?: boolean}} Watch */

const PROGRESS_LINE = /^\{"progress": ([^}]*)\}\n/;

/** @type {(text: string, watch: Watch) => Promise<string>} */
export const send = backend === "server" ? askServer : askPython;

/**
 * The server sends a line for each bit of progress, and then the answer.
 * @param {string} text
 * @param {Watch} watch
 */
async function askServer(text, { progress, signal }) {
  const response = await fetch("call", { method: "POST", body: text, signal });
  if (!response.ok || !response.body) throw new Error(`call: ${response.status}`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    rest += part.value;
    for (let line = PROGRESS_LINE.exec(rest); line; line = PROGRESS_LINE.exec(rest)) {
      progress?.(Number(line[1]));
      rest = rest.slice(line[0].length);
    }
  }
  if (!rest) throw new Error("call: no answer");
  return rest;
}

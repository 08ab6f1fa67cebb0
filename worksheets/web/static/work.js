// Running calls: only the latest wish counts, and long work shows progress and can be cancelled.

import { call } from "./backend.js";
import { button, h } from "./dom.js";
import { clearProblem, showProblem } from "./problems.js";
import { t } from "./words.js";

const PATIENCE = 700; // ms before work counts as long

/**
 * A call that shows a bar and a button to cancel it, if it takes long.
 * @param {string} name
 * @param {object} body
 */
export async function watched(name, body) {
  const stopper = new AbortController();
  const bar = h("progress", { "aria-label": t("app.working") });
  const cancel = button(t("app.cancel"), () => stopper.abort(), { class: "cancel" });
  const box = h("div", { class: "working", role: "status" }, t("app.working"), bar, cancel);
  const timer = setTimeout(() => document.getElementById("work")?.append(box), PATIENCE);
  try {
    return await call(name, body, {
      signal: stopper.signal,
      progress: (share) => (bar.value = share),
    });
  } finally {
    clearTimeout(timer);
    box.remove();
  }
}

/**
 * A function that runs `task`, or runs it once more as soon as it is done.
 * @param {Element} root where its problems are shown
 * @param {(isStale: () => boolean) => Promise<unknown>} task
 */
export function latest(root, task) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    root.setAttribute("data-busy", "");
    await null; // until the screen is on the page
    while (wanted && root.isConnected) {
      wanted = false;
      await attempt(
        root,
        () => task(() => wanted),
        () => wanted,
      );
    }
    running = false;
    root.removeAttribute("data-busy");
  };
}

/**
 * @param {Element} root where a problem is shown
 * @param {() => Promise<unknown>} task
 * @param {() => boolean} [isStale]
 */
export async function attempt(root, task, isStale = () => false) {
  try {
    await task();
    if (!isStale()) clearProblem(root);
  } catch (error) {
    if (!isStale()) showProblem(root, error);
  }
}

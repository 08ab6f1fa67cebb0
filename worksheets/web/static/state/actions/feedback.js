// What the app tells the teacher and asks her: problems, notices, questions and long work.

import { t } from "../../app/words.js";
import { Refusal } from "../../backend/calls.js";
import { store } from "../store.js";

/** @import { Watch } from "../../backend/transport.js" */

const PATIENCE = 700; // ms before work counts as long
const LAST_ATTEMPT = {}; // the owner of the problem of whatever she last did

/**
 * @param {object} owner whose earlier problem this replaces
 * @param {unknown} error or null, once the problem is gone
 */
export function setProblem(owner, error) {
  const problems = new Map(store.problems.peek());
  if (error === null) {
    if (!problems.delete(owner)) return;
  } else {
    problems.set(owner, asRefusal(error));
  }
  store.problems.value = problems;
}

/** @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal(t("app.broken"));
}

/** Drop the problem of what she last did. Those of views last as long as their cause. */
export function clearProblems() {
  setProblem(LAST_ATTEMPT, null);
}

/**
 * Do what the teacher asked for, and show why if it fails.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T | undefined>}
 */
export async function attempt(task) {
  clearProblems();
  try {
    return await whileBusy(task);
  } catch (error) {
    setProblem(LAST_ATTEMPT, error);
    return undefined;
  }
}

/**
 * @template T
 * @param {() => Promise<T>} task
 */
export async function whileBusy(task) {
  store.pendingCalls.value = store.pendingCalls.peek() + 1;
  try {
    return await task();
  } finally {
    store.pendingCalls.value = store.pendingCalls.peek() - 1;
  }
}

/**
 * Run a task with a bar and a button that cancels it, if it takes long.
 * @template T
 * @param {(watch: Watch) => Promise<T>} task
 */
export async function watched(task) {
  const stopper = new AbortController();
  const cancel = () => stopper.abort();
  const isShown = () => store.longWork.peek()?.cancel === cancel;
  const timer = setTimeout(() => (store.longWork.value = { share: null, cancel }), PATIENCE);
  /** @param {number} share */
  function progress(share) {
    if (isShown()) store.longWork.value = { share, cancel };
  }
  try {
    return await task({ signal: stopper.signal, progress });
  } finally {
    clearTimeout(timer);
    if (isShown()) store.longWork.value = null;
  }
}

/**
 * @param {string[]} lines none takes the last notice away
 * @param {boolean} [canUndo]
 */
export function notify(lines, canUndo = false) {
  store.notice.value = lines.length ? { lines, canUndo } : null;
}

/**
 * @param {string} text
 * @param {[string, string][]} choices each with its label. Cancelling answers with an empty text.
 * @returns {Promise<string>}
 */
export function ask(text, choices) {
  store.question.peek()?.answer("");
  return new Promise((resolve) => {
    /** @param {string} choice */
    function answer(choice) {
      store.question.value = null;
      resolve(choice);
    }
    store.question.value = { text, choices, answer };
  });
}

/**
 * @param {string} text
 * @param {string} label of the button that goes ahead
 */
export const confirm = async (text, label) => (await ask(text, [["yes", label]])) === "yes";

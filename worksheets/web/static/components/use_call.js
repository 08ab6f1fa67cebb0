// A view says what it wants to know, and is drawn again when Python has answered.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../app/words.js";
import { query } from "../state/actions/book.js";
import { asRefusal, setProblem, watched, whileBusy } from "../state/actions/feedback.js";
import { store } from "../state/store.js";

/** @import { Answers, CallName, Refusal, Takes } from "../backend/calls.js" */

/**
 * @typedef {object} CallOptions
 * @property {boolean} [isSilent] the view shows a problem itself, or not at all
 * @property {boolean} [isLong] it gets a bar and a Cancel button if it takes a while
 */

/**
 * @template T
 * @typedef {object} Asked
 * @property {T | null} answer the last one that came, which may be to an earlier question
 * @property {boolean} isCurrent the answer is to the question as it stands
 * @property {Refusal | null} problem with the question as it stands
 * @property {() => void} retry
 */

/**
 * Ask again whenever the body or the language changes, or the book does if it has `usesBook`.
 * One call is under way at a time, and questions that were overtaken meanwhile are never asked.
 * @template {CallName} N
 * @param {N} name
 * @param {Takes<N> | null} body null asks nothing
 * @param {CallOptions} [options]
 * @returns {Asked<Answers<N>>}
 */
export function useCall(name, body, { isSilent = false, isLong = false } = {}) {
  const [tries, setTries] = useState(0);
  const book = body?.usesBook && [store.revision.value, store.summary.value?.chosen?.name];
  const key = body && JSON.stringify([name, body, language(), book, tries]);
  const [result, setResult] = useState({
    key: /** @type {string | null} */ (null),
    answer: /** @type {Answers<N> | null} */ (null),
    problem: /** @type {Refusal | null} */ (null),
  });
  const wish = useRef({ key, body, isRunning: false }).current;
  Object.assign(wish, { key, body });

  /** @param {Takes<N>} asked */
  const ask = (asked) =>
    isLong ? watched((watch) => query(name, asked, watch)) : query(name, asked);

  async function askUntilCurrent() {
    wish.isRunning = true;
    let askedKey = null;
    while (wish.body && wish.key !== askedKey) {
      const key = (askedKey = wish.key);
      try {
        setResult({ key, answer: await ask(wish.body), problem: null });
      } catch (error) {
        const problem = asRefusal(error);
        setResult((earlier) => ({ key, answer: earlier.answer, problem }));
      }
    }
    wish.isRunning = false;
  }

  useLayoutEffect(() => {
    if (key && !wish.isRunning) whileBusy(askUntilCurrent);
  }, [key]);
  useLayoutEffect(() => () => void (wish.body = null), []);

  const isAnswered = key !== null && result.key === key;
  const problem = isAnswered ? result.problem : null;
  useLayoutEffect(() => {
    if (!problem || isSilent) return undefined;
    setProblem(wish, problem);
    return () => setProblem(wish, null);
  }, [problem]);

  return {
    answer: key ? result.answer : null,
    isCurrent: isAnswered && !problem,
    problem,
    retry: () => setTries((count) => count + 1),
  };
}

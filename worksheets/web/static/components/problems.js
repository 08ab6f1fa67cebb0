// A problem stands beside the control that caused it, or else at the top of the screen.

import { signal } from "@preact/signals";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { store } from "../state/store.js";

const controlsOnScreen = signal(/** @type {string[]} */ ([]));

/**
 * Claim the problems of a control, for as long as the calling component is shown.
 * @param {string} control
 */
export function useProblemOf(control) {
  useLayoutEffect(() => {
    controlsOnScreen.value = [...controlsOnScreen.peek(), control];
    return () => {
      const controls = [...controlsOnScreen.peek()];
      controls.splice(controls.indexOf(control), 1);
      controlsOnScreen.value = controls;
    };
  }, [control]);
  return [...store.problems.value.values()].find((problem) => problem.control === control)?.message;
}

/** @param {{text: string, id?: string}} props */
export function Problem({ text, id }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const problem = element.current;
    problem?.closest("details")?.setAttribute("open", "");
    const isBesideTyping = problem?.parentElement?.contains(document.activeElement);
    if (!isBesideTyping) problem?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return h("p", { class: "problem", role: "alert", id, ref: element }, text);
}

export function OtherProblems() {
  const unclaimed = [...store.problems.value.values()]
    .filter(({ control }) => !controlsOnScreen.value.includes(control ?? ""))
    .map(({ message }) => message);
  const problems = [...new Set(unclaimed)].map((text) => h(Problem, { key: text, text }));
  return h("div", { id: "problems", class: "stack" }, problems);
}

/** @param {{lines: string[]}} props */
export const Remarks = ({ lines }) =>
  h(
    "div",
    { class: "stack", role: "status" },
    lines.map((text) => h("p", { class: "remark" }, text)),
  );

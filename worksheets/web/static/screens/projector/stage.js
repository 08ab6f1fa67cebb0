// What every game on the projector has: full screen, a problem on the stage, and the focus.

import { Fragment, h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { Problem } from "../../components/problems.js";

/**
 * A move takes its own button away, so the focus goes on to the next move's.
 * @param {object | null} position
 */
export function useFocusOnNextMove(position) {
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    if (!hadFocus.current) return;
    hadFocus.current = false;
    const next = ["#next button", "#large-board button", "#new-game"]
      .map((selector) => document.querySelector(selector))
      .find(Boolean);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }, [position]);
  return hadFocus;
}

/** @param {{message: string, retry: () => void}} props */
const Failure = ({ message, retry }) =>
  h(
    Fragment,
    null,
    h(Problem, { text: message }),
    h(Button, { id: "retry", label: t("app.retry"), onClick: retry }),
  );

export function FullScreenButton() {
  const [isFull, setFull] = useState(false);
  useEffect(() => {
    const follow = () => setFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.getElementById("projector")?.requestFullscreen();
  const label = t(isFull ? "app_projector.leave_full_screen" : "app.full_screen");
  return h(Button, { id: "full-screen", label, onClick: toggle });
}

/**
 * What was said of the last move, and under it what comes next, or else what went wrong.
 * @param {object} props
 * @param {string[]} [props.said] nothing until Python has answered
 * @param {{message: string} | null} props.problem
 * @param {() => void} props.retry
 * @param {import("preact").ComponentChildren} [props.children]
 */
export const Talk = ({ said, problem, retry, children }) =>
  h(
    "div",
    { class: "match-talk" },
    h(
      "div",
      { class: "said", id: "said", role: "status" },
      said?.map((line) => h("p", null, line)),
      !said && !problem && t("app.working"),
    ),
    h(
      "div",
      { class: "match-next", id: "next", "aria-live": "polite" },
      problem ? h(Failure, { message: problem.message, retry }) : children,
    ),
  );

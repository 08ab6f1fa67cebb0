// Slides over the whole screen, moved on by any key, a click, a tap or a presenter's remote.

import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button } from "../controls.js";
import { Problem } from "../problems.js";
import { useSlides } from "./use_slides.js";

/** @import { Deck } from "../../backend/types/slides.js" */

const BACK_KEYS = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];
// These belong to the browser or the computer, or are only the start of a shortcut.
const OTHERS_KEYS = /^(Escape|Tab|Shift|Control|Alt|Meta|F1[12]$|Audio|Media|Brightness)/;

/**
 * Open the dialog and fill the screen. Where a browser refuses that, the slides fill its window.
 * @param {() => void} onClose
 */
function useFullScreen(onClose) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    dialog.current?.showModal();
    stage.current?.focus();
    stage.current?.requestFullscreen?.().catch(() => {});
    // In full screen the browser keeps Escape to itself, and only says that it has left.
    const follow = () => document.fullscreenElement || dialog.current?.close();
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return { dialog: { ref: dialog, onClose }, stage, close: () => dialog.current?.close() };
}

/** @param {{deck: Deck, onClose: () => void}} props */
export function SlideShow({ deck, onClose }) {
  const [page, setPage] = useState(0);
  const { slide, pages, problem, retry } = useSlides(deck, page);
  const { dialog, stage, close } = useFullScreen(onClose);

  /** @param {number} step */
  function turn(step) {
    if (pages > 0 && page + step >= pages) close();
    else if (pages > 0) setPage((now) => Math.min(Math.max(0, now + step), pages - 1));
    stage.current?.focus();
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const pressesButton = event.target !== stage.current && [" ", "Enter"].includes(event.key);
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (pressesButton || isShortcut || OTHERS_KEYS.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    // A remote's "start" button sends F5, which must neither reload the page nor show an answer.
    if (!event.repeat && event.key !== "F5") turn(BACK_KEYS.includes(event.key) ? -1 : 1);
  }
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!(event.target instanceof Element && event.target.closest("button"))) turn(1);
  }

  return h(
    "dialog",
    { ...dialog, class: "slide-show", id: "slide-show", "aria-label": t("app.side_slides") },
    h(
      "div",
      { class: "slide-stage", ref: stage, tabIndex: -1, onKeyDown, onClick },
      slide && h("img", { id: "slide", alt: "", src: `data:image/png;base64,${slide.png}` }),
      h("p", { class: "unseen", id: "slide-text", role: "status" }, slide?.text),
      !slide && h(Waiting, { message: problem?.message, retry }),
      slide?.spoken && h(WordsToRead, { key: page, words: slide.spoken }),
      h(Controls, { page, pages, turn, close }),
    ),
  );
}

/** @param {{message?: string, retry: () => void}} props */
const Waiting = ({ message, retry }) =>
  h(
    "div",
    { class: "slide-waiting stack" },
    message ? h(Problem, { text: message }) : t("app.working"),
    message && h(Button, { label: t("app.retry"), onClick: retry }),
  );

/**
 * The class sees this screen too, so the words come only when asked for, and too small for them.
 * @param {{words: string}} props
 */
function WordsToRead({ words }) {
  const [isShown, setShown] = useState(false);
  return h(Button, {
    id: "words-to-read",
    class: isShown ? "slide-words tiny" : "slide-words",
    label: isShown ? words : t("app_slides.words"),
    onClick: () => setShown(!isShown),
  });
}

/** @param {{page: number, pages: number, turn: (step: number) => void, close: () => void}} props */
const Controls = ({ page, pages, turn, close }) =>
  h(
    "div",
    { class: "slide-controls" },
    h(Button, { id: "close-slides", label: "✕", "aria-label": t("app.close"), onClick: close }),
    h(Button, { label: "‹", "aria-label": t("app_slides.back"), onClick: () => turn(-1) }),
    h(Button, { label: "›", "aria-label": t("app_slides.forward"), onClick: () => turn(1) }),
    h(
      "span",
      { id: "slide-number", title: t("app_slides.slide_of", { page: page + 1, pages }) },
      pages > 0 && `${page + 1}/${pages}`,
    ),
  );

// A tap in the review settles only what the teacher has had in front of her.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** @typedef {{current: HTMLElement | null}} Panel */

const GLANCE = 300; // ms
// All that is above the review's sticky button, however far she has scrolled past it.
const ABOVE_THE_BUTTON = "100000px 0px -90px 0px";

/**
 * Whether the same answers have been there for a moment. A double tap must not settle the next.
 * @param {string[]} ids
 */
export function useIsSteady(ids) {
  const shown = ids.join();
  const [steady, setSteady] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSteady(shown), GLANCE);
    return () => clearTimeout(timer);
  }, [shown]);
  return steady === shown;
}

/**
 * The ids of those cards that are not still below the edge of the screen.
 * @param {string[]} ids
 */
export function useReached(ids) {
  const [reached, setReached] = useState(/** @type {Set<string>} */ (new Set()));
  useLayoutEffect(() => {
    /** @type {Set<string>} */
    const found = new Set();
    /** @param {IntersectionObserverEntry[]} entries */
    function note(entries) {
      for (const { target, isIntersecting } of entries) {
        const id = target.parentElement?.id ?? "";
        if (isIntersecting) found.add(id);
        else found.delete(id);
      }
      setReached(new Set(found));
    }
    const observer = new IntersectionObserver(note, { rootMargin: ABOVE_THE_BUTTON });
    for (const id of ids) {
      const underPicture = document.getElementById(id)?.lastElementChild;
      if (underPicture) observer.observe(underPicture);
    }
    return () => observer.disconnect();
  }, [ids.join()]);
  return reached;
}

/**
 * Bring the review into view when it gets its first answers, when the camera closes, and at the
 * top of each question.
 * @param {Panel} panel
 * @param {number | undefined} position of the question on show
 */
export function useAttention(panel, position) {
  const positionBefore = useRef(/** @type {number | undefined} */ (undefined));
  function open() {
    panel.current?.focus({ preventScroll: true });
    // What went wrong with the pile stands just above, and must not be scrolled away unread.
    if (panel.current) (document.getElementById("pile-report") ?? panel.current).scrollIntoView();
  }
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const hasBegun = position !== undefined && positionBefore.current === undefined;
    positionBefore.current = position;
    if (panel.current?.contains(focused)) panel.current.scrollIntoView();
    else if (hasBegun && !focused?.closest("#marks, #pupil-sheet, dialog, select")) open();
  }, [position]);
  useLayoutEffect(() => {
    /** @param {Event} event */
    function onClose({ target }) {
      if (target instanceof HTMLDialogElement && target.querySelector("video")) open();
    }
    addEventListener("close", onClose, true);
    return () => removeEventListener("close", onClose, true);
  }, []);
}

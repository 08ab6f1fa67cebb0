// Slides are drawn as they are needed, a little ahead of the teacher.

import { useEffect, useRef, useState } from "preact/hooks";
import { query } from "../../state/actions/book.js";
import { asRefusal } from "../../state/actions/feedback.js";

/** @import { Refusal } from "../../backend/calls.js" */
/** @import { Deck, Slide } from "../../backend/types/slides.js" */

const AHEAD = 2; // slides
const SHAPE = 1.42; // the width of a slide, over its height

/** The pixels of a slide that fills the screen, even once a phone is turned on its side. */
function slideWidth() {
  const [short, long] = [screen.width, screen.height].sort((a, b) => a - b);
  return Math.round(Math.min(long, short * SHAPE) * devicePixelRatio);
}

/**
 * One slide is asked for at a time, and the one that is wanted now always comes next.
 * @param {Deck} deck
 * @param {number} page
 */
export function useSlides(deck, page) {
  const [drawn, setDrawn] = useState(/** @type {Map<number, Slide>} */ (new Map()));
  const [problem, setProblem] = useState(/** @type {Refusal | null} */ (null));
  const isAsking = useRef(false);
  const pages = drawn.values().next().value?.pages ?? 0;
  const coming = Array.from({ length: AHEAD + 1 }, (_, ahead) => page + ahead);
  const wanted = coming.find((index) => !drawn.has(index) && index < Math.max(1, pages));

  useEffect(() => {
    if (wanted === undefined || problem || isAsking.current) return;
    isAsking.current = true;
    query("slides/show", { ...deck, page: wanted, width: slideWidth() })
      .finally(() => (isAsking.current = false))
      .then(
        (slide) => setDrawn((earlier) => new Map(earlier).set(wanted, slide)),
        (error) => setProblem(asRefusal(error)),
      );
  }, [wanted, drawn, problem]);

  const slide = drawn.get(page);
  return { slide, pages, problem: slide ? null : problem, retry: () => setProblem(null) };
}

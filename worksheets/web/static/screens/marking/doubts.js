// The answers that the reader was not sure of, one at a time, each settled by one key.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { Writing } from "../../components/scans.js";
import { MARKS_BY_HAND, SIGNS, digitOf, isShortcut } from "./signs.js";

/** @import { KeyItem, Mark } from "../../backend/types/marking.js" */

/**
 * @typedef {object} Doubt
 * @property {string} name of the pupil
 * @property {KeyItem} keyItem
 * @property {string} picture
 * @property {(mark: Mark) => unknown} settle
 */

/** @param {{doubts: Doubt[]}} props */
export function Doubts({ doubts }) {
  return doubts.length ? h(NextDoubt, { doubts }) : null;
}

/**
 * They go question by question, so that one answer is in mind at a time.
 * @param {{doubts: Doubt[]}} props
 */
function NextDoubt({ doubts }) {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const { name, keyItem, picture, settle } = doubts.reduce((first, doubt) =>
    doubt.keyItem.column < first.keyItem.column ? doubt : first,
  );
  const countBefore = useRef(0);
  useLayoutEffect(() => {
    const isBusyElsewhere = document.activeElement?.closest("#marks, #pupil-sheet, select");
    if (doubts.length > countBefore.current && !isBusyElsewhere) card.current?.focus();
    countBefore.current = doubts.length;
  }, [doubts.length]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const mark = MARKS_BY_HAND[digitOf(event) - 1];
    if (!mark || isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat) settle(mark); // a key that is held must not settle what she has not seen
  }

  const buttons = MARKS_BY_HAND.map((mark, index) =>
    h(Button, {
      id: `settle-${mark}`,
      class: "secondary",
      label: `${SIGNS[mark]} ${t(`app.mark_${mark}`)} (${index + 1})`,
      onClick: () => settle(mark),
    }),
  );
  const { label, title, answer } = keyItem;
  return h(
    "section",
    { class: "sheet stack doubts", id: "doubts", tabIndex: -1, ref: card, onKeyDown },
    h("h2", null, `${t("mark.doubts")} (${doubts.length})`),
    h("p", { role: "status" }, `${title} · ${t("mark.doubt", { name, label, answer })}`),
    h("div", { class: "picture" }, h(Writing, { png: picture })),
    h("div", { class: "row" }, buttons),
  );
}

// A ship that is a number. It stands in for the real sheet until Python has drawn that.

import { h } from "preact";
import { t } from "../../app/words.js";

const DIGITS = "4071";
const SQUARE = 44;
const LEFT = 62;

export function GamePicture() {
  const squares = [...DIGITS].flatMap((digit, index) => [
    h("rect", { x: LEFT + index * SQUARE, y: 70, width: SQUARE, height: SQUARE }),
    h("text", { x: LEFT + (index + 0.5) * SQUARE, y: 103, "text-anchor": "middle" }, digit),
  ]);
  return h(
    "svg",
    { class: "ship", viewBox: "0 0 300 190", role: "img", "aria-label": t("app_week.picture") },
    h("path", { d: "M50 114V28L18 42l32 14" }),
    squares,
    h("path", { class: "hull", d: "M30 114h240l-26 36H56z" }),
    h("path", { class: "waves", d: `M6 168${"q18 -14 36 0".repeat(8)}` }),
  );
}

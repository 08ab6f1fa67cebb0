// From a screen that prints, to getting those sheets back.

import { button, h } from "./dom.js";
import { download } from "./files.js";
import { markSheetsOf } from "./screen_mark.js";
import { t } from "./words.js";
import { attempt } from "./work.js";

/**
 * @param {HTMLElement} root of the screen
 * @param {() => {job: string, options: object}} wanted
 * @param {boolean} [isMarked] or else it is a game, whose table goes to the checker
 */
export function returning(root, wanted, isMarked = true) {
  const options = () => ({ ...wanted().options, entry: "entry.xlsx", split: undefined });
  const table = () => download({ ...wanted(), options: options(), ending: "-entry.xlsx" });
  const mark = () => markSheetsOf({ ...wanted(), options: options() });
  return h(
    "div",
    { class: "row", "data-control": "entry" },
    isMarked && button(t("app.mark_these"), () => attempt(root, mark), { id: "mark-these" }),
    button(t("app.option.entry"), () => attempt(root, table), { id: "entry-table" }),
  );
}

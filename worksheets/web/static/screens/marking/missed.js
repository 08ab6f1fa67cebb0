import { h } from "preact";
import { t } from "../../app/words.js";

/** @import { Missed } from "../../backend/types/marking.js" */

/**
 * The questions that went wrong most often, with their likely cause.
 * @param {{missed: Missed[]}} props
 */
export function MostMissed({ missed }) {
  if (!missed.length) return null;
  const lines = missed.map(({ question, count, cause }) =>
    h("li", null, h("b", null, count), h("span", null, question, h("p", { class: "hint" }, cause))),
  );
  return h(
    "section",
    { class: "sheet stack most-missed" },
    h("h2", null, t("mark.most_missed")),
    h("ul", { id: "missed" }, lines),
  );
}

// A rating is its text. Its colour only helps the eye to find the weak ones.

import { h } from "preact";
import { t } from "../../app/words.js";

/** @import { Rating, Standings } from "../../backend/types/progress.js" */

/** @param {{rating: Rating}} props */
export const Badge = ({ rating }) =>
  h(
    "span",
    { class: `rating rating-${rating.rating ?? "none"}`, title: rating.long },
    rating.short,
  );

/** @param {{standings: Standings, scales: string[]}} props */
export function Legend({ standings, scales }) {
  const lists = scales.map((scale) =>
    h(
      "ul",
      { class: "scale" },
      standings.scales[scale].map((rating) => h("li", null, h(Badge, { rating }), rating.long)),
    ),
  );
  return h(
    "section",
    { class: "sheet stack", id: "legend" },
    h("h2", null, t("app_progress.legend")),
    lists,
    h("p", { class: "hint" }, t("mark.too_few")),
    h("p", { class: "hint" }, standings.rule),
  );
}

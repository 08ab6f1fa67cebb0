// Three ships under their flags. The free squares of the class's fleet are buttons.

import { h } from "preact";
import { t } from "../../../app/words.js";

/** @import { DuelFleet, DuelPosition, DuelShip } from "../../../backend/types/duel.js" */

const ARROWS = { largest: "▲", smallest: "▽" };

/**
 * @param {object} props
 * @param {string} props.id
 * @param {DuelFleet} props.fleet
 * @param {DuelPosition} props.position
 * @param {boolean} props.hasSigns there is a ring beside each ship
 * @param {(square: [number, number]) => unknown} [props.onWrite]
 */
export function Fleet({ id, fleet, position: { places, decimalMark }, hasSigns, onWrite }) {
  const headings = places.map(({ short, name }) =>
    h("th", { scope: "col" }, h("abbr", { title: name }, short)),
  );
  const rows = fleet.ships.map((ship, row) => {
    const squares = places.map(({ name, before }, column) => {
      const label = t("app_duel.square", { n: row + 1, goal: ship.flag, place: name });
      const button =
        onWrite &&
        h(
          "button",
          { type: "button", id: `write-${row}-${column}`, onClick: () => onWrite([row, column]) },
          h("span", { class: "unseen" }, label),
        );
      const mark = before === "decimal" && h("i", null, decimalMark);
      return h("td", { class: `duel-square after-${before}` }, mark, ship.digits[column] || button);
    });
    return h(
      "tr",
      { class: ship.isSunk ? "sunk" : undefined },
      h(Flag, { ship }),
      squares,
      hasSigns && h("td", { class: "duel-sign" }, h("span", null, ship.sign)),
    );
  });
  return h(
    "table",
    { id, class: "duel-fleet" },
    h("caption", null, fleet.name),
    h("thead", null, h("tr", null, h("td", null), headings, hasSigns && h("td", null))),
    h("tbody", null, rows),
  );
}

/** @param {{ship: DuelShip}} props */
const Flag = ({ ship: { goal, flag, isSunk } }) =>
  h(
    "th",
    { scope: "row", class: `duel-flag ${goal}` },
    h(
      "div",
      null,
      h("b", { "aria-hidden": true }, isSunk ? "✗" : ARROWS[goal]),
      h("small", null, flag),
      isSunk && h("span", { class: "unseen" }, ` ${t("key.sunk")}`),
    ),
  );

// The ships of scanned play sheets: each doubt and each fault beside the writing that was read.

import { knownPupils } from "./audience.js";
import { button, h } from "./dom.js";
import { chosenPupils, fullName, held } from "./memory.js";
import { remarks } from "./problems.js";
import { mayBeScan, typedCodes, whose, writing } from "./scans.js";
import { language, t } from "./words.js";
import { watched } from "./work.js";

/** @typedef {{text: string, isDoubtful: boolean, picture: string}} Ship */
/** @typedef {{pupil: string, place: string, level: string, name: string, ships: Ship[]}} Fleet */

export const scanned = () =>
  held(
    "scanned",
    /** @type {{fleets: Fleet[], remarks: string[]}} */ ({ fleets: [], remarks: [] }),
  );

/**
 * Reads each scan once, and takes it out of the files. Filled forms stay.
 * @param {import("./memory.js").Upload[]} files
 */
export async function takeScans(files) {
  const pending = files.filter(mayBeScan);
  if (pending.length) scanned().remarks = [];
  for (const file of pending) {
    const options = { ...knownPupils(), code: typedCodes(), lang: language() };
    const read = await watched("result", { job: "check", files: [file], options, scans: true });
    if (read.works.length > read.scanned.length) continue;
    files.splice(files.indexOf(file), 1);
    scanned().remarks.push(...read.errors, ...read.warnings);
    for (const fleet of read.scanned) {
      const others = scanned().fleets.filter(({ pupil }) => !pupil || pupil !== fleet.pupil);
      if (others.length < scanned().fleets.length)
        scanned().remarks.push(t("app.came_twice", { name: fleet.pupil }));
      scanned().fleets = [...others, fleet];
    }
  }
}

/**
 * @param {{row: string[], faulty: (string | null)[]}[]} works
 * @param {() => unknown} changed
 */
export function review(works, changed) {
  const parts = scanned().fleets.map((fleet, at) => {
    const label = fleet.pupil || fleet.place;
    const faulty = works.find(({ row }) => row[0] === label)?.faulty ?? [];
    const ships = fleet.ships.flatMap((ship, n) =>
      ship.isDoubtful || faulty.includes(ship.text) ? [shipLine(ship, `${at}-${n}`, changed)] : [],
    );
    const assign = (/** @type {string} */ name) => ((fleet.pupil = name), changed());
    const owner = fleet.name
      ? whose(`whose-${at}`, fleet, chosenPupils().map(fullName), assign)
      : h("b", {}, label);
    return (ships.length > 0 || fleet.name) && h("div", { class: "stack" }, owner, ships);
  });
  const hint = parts.some(Boolean) && h("p", { class: "hint" }, t("app.ships_hint"));
  return [...remarks(scanned().remarks), hint, ...parts];
}

/**
 * @param {Ship} ship
 * @param {string} id
 * @param {() => unknown} changed
 */
function shipLine(ship, id, changed) {
  const input = h("input", { type: "text", id: `ship-${id}`, value: ship.text });
  Object.assign(input, { inputMode: "numeric", ariaLabel: t("mark.column_written") });
  input.oninput = () => (ship.text = input.value.trim());
  function settle() {
    ship.isDoubtful = false;
    line.classList.remove("doubt");
    /** @type {HTMLElement | null} */ (document.querySelector(".doubt input"))?.focus();
    changed();
  }
  input.onkeydown = ({ key }) => void (key === "Enter" && settle());
  const line = h(
    "div",
    { class: ship.isDoubtful ? "row doubt" : "row" },
    writing(ship.picture),
    input,
    button(`${ship.isDoubtful ? "? " : ""}${t("app.as_written")}`, settle, { id: `settle-${id}` }),
  );
  return line;
}

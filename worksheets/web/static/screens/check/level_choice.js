// A level is a game with all of its options. These choose one, and spell it out again.

import { Fragment, h } from "preact";
import { about, levels } from "../../app/words.js";
import { OptionControl, controlOf } from "../../components/options.js";
import { setSetting, setting } from "../../state/actions/address.js";

/** @import { Level } from "../../app/words.js" */

/** @param {string} name */
export const levelNamed = (name) => levels().find(({ level }) => level === name) ?? levels()[0];

/**
 * The level that a job's settings in the address choose.
 * @param {string} job
 * @param {Record<string, string>} [changes] that overrule them
 */
export function levelInAddress(job, changes = {}) {
  /** @param {string} name */
  function valueOf(name) {
    const value = changes[name] ?? setting(job, name) ?? controlOf(job, name).usual;
    return value === "0" ? "" : value;
  }
  const ofGame = levels().filter(({ game }) => game === valueOf("game"));
  const fits = (/** @type {Level} */ { choices }) =>
    Object.entries(choices).every(([name, value]) => value === valueOf(name));
  return ofGame.find(fits) ?? ofGame[0] ?? levels()[0];
}

/**
 * @param {string} job
 * @param {Level} level
 */
export function putLevelInAddress(job, { game, choices }) {
  for (const [name, value] of Object.entries({ game, ...choices })) setSetting(job, name, value);
}

/**
 * The options of a request for this level.
 * @param {string} job
 * @param {Level} level
 */
export function levelOptions(job, { game, choices }) {
  const options = Object.entries(choices).map(([name, value]) => [
    name,
    controlOf(job, name).kind === "switch" ? value === "1" : value,
  ]);
  return { game, ...Object.fromEntries(options) };
}

/** @param {{job: string, level: Level, onChange: (level: Level) => unknown}} props */
export function LevelChoice({ job, level, onChange }) {
  /** @type {Record<string, string>} */
  const values = { game: level.game, ...level.choices };
  const switchesLast = (/** @type {string} */ name) =>
    Number(controlOf(job, name).kind === "switch");
  const names = [...about().games[level.game]].sort((a, b) => switchesLast(a) - switchesLast(b));
  const controls = ["game", ...names].map((name) =>
    h(OptionControl, {
      key: name,
      control: controlOf(job, name),
      value: values[name],
      onChange: (value) => onChange(levelInAddress(job, { ...values, [name]: value })),
    }),
  );
  return h(Fragment, null, controls);
}

// A duel on the projector is a code or a seed, a round and its turns. Python plays it again.

import { t } from "../../../app/words.js";
import { freshSeed, goTo, setting } from "../../../state/actions/address.js";
import { defineDraft } from "../../../state/actions/drafts.js";
import { confirm } from "../../../state/actions/feedback.js";

/** @import { DuelPosition, DuelTurn } from "../../../backend/types/duel.js" */

const AT_FIRST = {
  code: "", // of printed sheets, which then decides the digits, the decimals and the calls
  digits: "",
  decimals: "",
  seed: "",
  round: 1,
  classPlays: false,
  turns: /** @type {DuelTurn[]} */ ([]),
  isOver: false,
};

/** @typedef {typeof AT_FIRST} Duel */

const draft = defineDraft("duel", AT_FIRST);

/** @returns {Duel} */
export function currentDuel() {
  const duel = draft.get();
  return { ...duel, seed: duel.seed || (setting("duel", "seed") ?? "") };
}

/**
 * @param {DuelPosition} shown
 * @param {DuelTurn} turn
 */
export function playTurn(shown, turn) {
  const duel = currentDuel();
  const turns = [...duel.turns, turn];
  draft.set({ ...duel, turns, isOver: turns.length === shown.callCount });
}

export function undoTurn() {
  const duel = currentDuel();
  draft.set({ ...duel, turns: duel.turns.slice(0, -1), isOver: false });
}

/**
 * Begin a round with these changes, unless she would rather finish the one under way.
 * @param {Partial<Duel>} changes
 */
export async function startRound(changes) {
  const { turns, isOver } = currentDuel();
  const isUnderWay = turns.length > 0 && !isOver;
  if (isUnderWay && !(await confirm(t("app_duel.end_round"), t("app_duel.end_it")))) return false;
  draft.set({ ...currentDuel(), ...changes, turns: [], isOver: false });
  return true;
}

/**
 * Begin at the first round, with calls that the class has not heard.
 * @param {Partial<Duel>} [changes]
 */
export const startDuel = (changes) =>
  startRound({ code: "", seed: freshSeed(), round: 1, ...changes });

/**
 * Open the projector on the calls of printed sheets. If it is on them already, it plays on.
 * @param {string} code
 */
export async function projectSheets(code) {
  if (currentDuel().code === code || (await startDuel({ code, classPlays: false }))) goTo("duel");
}

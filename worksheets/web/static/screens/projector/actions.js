// The projector's game is its seed and its turns, from which Python plays it again.

import { t } from "../../app/words.js";
import { freshSeed, setting } from "../../state/actions/address.js";
import { defineDraft } from "../../state/actions/drafts.js";
import { confirm } from "../../state/actions/feedback.js";
import { levelInAddress, levelNamed, putLevelInAddress } from "../check/level_choice.js";

/** @import { Level } from "../../app/words.js" */
/** @import { Position, Turn } from "../../backend/types/projector.js" */

const match = defineDraft("match", { seed: "", level: "", turns: /** @type {Turn[]} */ ([]) });

/** A game that has begun keeps its level, whatever the address says on a later visit. */
export function currentMatch() {
  const { seed, level, turns } = match.get();
  return {
    seed: seed || (setting("match", "seed") ?? ""),
    level: turns.length ? levelNamed(level) : levelInAddress("match"),
    turns,
  };
}

/**
 * Play on from what the class sees, so that a turn which Python never answered is replaced.
 * @param {Position} shown
 * @param {Turn} turn
 */
export function playTurn({ seed, level, turns }, turn) {
  match.set({ seed, level, turns: [...turns, turn] });
}

export function undoTurn() {
  const { seed, level, turns } = currentMatch();
  putLevelInAddress("match", level);
  match.set({ seed, level: level.level, turns: turns.slice(0, -1) });
}

/**
 * @param {Level} level
 * @param {boolean} isOver the game that it replaces
 */
export async function startGame(level, isOver) {
  const isUnderWay = match.get().turns.length > 0 && !isOver;
  if (isUnderWay && !(await confirm(t("app_projector.end_game"), t("app.new_game")))) return;
  putLevelInAddress("match", level);
  match.set({ seed: freshSeed(), level: level.level, turns: [] });
}

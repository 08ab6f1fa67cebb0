// What is typed for the referee. Each level has its own boards, so trying another loses nothing.

import { t } from "../../../app/words.js";
import { defineDraft } from "../../../state/actions/drafts.js";
import { confirm } from "../../../state/actions/feedback.js";

/** @import { Level } from "../../../app/words.js" */
/** @import { TypedGame, TypedPlayer } from "../../../backend/types/check.js" */
/** @import { Upload } from "../../../backend/types/files.js" */

/** @typedef {{row: number, column: number, text: string}} TypedSquare */

const games = defineDraft("refereeGames", /** @type {Record<string, TypedGame>} */ ({}));
export const gameFiles = defineDraft("refereeFiles", /** @type {Upload[]} */ ([]));

/**
 * @param {Level} level
 * @returns {TypedGame}
 */
function blankGame({ level, rows, columns }) {
  const player = { name: "", board: rows.map(() => columns.map(() => "")), rewrites: {} };
  return { level, players: [player, player], moves: "" };
}

/** @param {Level} level */
export const typedGame = (level) => games.get()[level.level] ?? blankGame(level);

/**
 * @param {Level} level
 * @param {Partial<TypedGame>} changes
 */
function changeGame(level, changes) {
  games.set({ ...games.get(), [level.level]: { ...typedGame(level), ...changes } });
}

/**
 * @param {Level} level
 * @param {number} seat
 * @param {Partial<TypedPlayer>} changes
 */
function changePlayer(level, seat, changes) {
  const players = [...typedGame(level).players];
  players[seat] = { ...players[seat], ...changes };
  changeGame(level, { players });
}

/**
 * @param {Level} level
 * @param {string} moves
 */
export const typeMoves = (level, moves) => changeGame(level, { moves });

/**
 * @param {Level} level
 * @param {number} seat
 * @param {string} name
 */
export const typePlayerName = (level, seat, name) => changePlayer(level, seat, { name });

/**
 * @param {Level} level
 * @param {number} seat
 * @param {string} square as `row-column`
 * @param {string} digits
 */
export function typeRewrite(level, seat, square, digits) {
  const { rewrites } = typedGame(level).players[seat];
  changePlayer(level, seat, { rewrites: { ...rewrites, [square]: digits.trim() } });
}

/**
 * A square shows its first character. Any others, from a spreadsheet's cell, are its rewrites.
 * @param {Level} level
 * @param {number} seat
 * @param {TypedSquare[]} squares
 */
export function typeSquares(level, seat, squares) {
  const player = typedGame(level).players[seat];
  const board = player.board.map((cells) => [...cells]);
  const rewrites = { ...player.rewrites };
  for (const { row, column, text } of squares) {
    if (board[row]?.[column] === undefined) continue;
    const [first = "", ...later] = text.replace(/[\s.]/g, "");
    if (first !== board[row][column] || later.length) rewrites[`${row}-${column}`] = later.join("");
    board[row][column] = first;
  }
  changePlayer(level, seat, { board, rewrites });
}

/** @param {Level} level */
export async function clearGame(level) {
  if (await confirm(t("app_check.clear_game"), t("app.clear"))) changeGame(level, blankGame(level));
}

// The class against the computer, on one large board.

import { markedBoard } from "./board.js";
import { call } from "./backend.js";
import { folded } from "./controls.js";
import { button, h, refill } from "./dom.js";
import { Form } from "./form.js";
import { largeBoard } from "./large_board.js";
import { held } from "./memory.js";
import { freshSeed } from "./settings.js";
import { t } from "./words.js";
import { latest } from "./work.js";

/** @typedef {[number, number] | string | null} Turn a call, a new digit, or the computer's call */

/** @param {HTMLElement} root */
export function projectorScreen(root) {
  const game = held("match", { seed: freshSeed(), turns: /** @type {Turn[]} */ ([]), level: "" });
  const board = h("div", {
    class: "scrolls",
    role: "group",
    tabIndex: 0,
    "aria-label": t("app.option.board"),
  });
  const said = h("div", { class: "said", id: "said", role: "status" }, t("app.working"));
  const next = h("div", { class: "stack" });
  const own = h("div");
  const undo = button(t("app.undo"), () => (game.turns.pop(), refresh()), { id: "undo" });

  /** @param {Turn} turn */
  function play(turn) {
    if (root.hasAttribute("data-busy")) return; // a second click is no second move
    game.turns.push(turn);
    refresh();
  }

  const refresh = latest(root, async (isStale) => {
    const level = form.level();
    if (game.level !== level.level) Object.assign(game, { level: level.level, turns: [] });
    const options = { ...form.options(), seed: game.seed };
    /** @type {import("./large_board.js").Played} */
    const played = await call("result", { job: "match", options, turns: game.turns });
    if (isStale()) return;
    const hadFocus = [board, next].some((part) => part.contains(document.activeElement));
    const losses = played.names.map((name, seat) =>
      t("key.labelled", { label: name, text: played.ships_lost[seat] }),
    );
    refill(board, largeBoard(level, played, play));
    refill(
      said,
      played.said.map((line) => h("p", {}, line)),
    );
    refill(
      next,
      !played.finished && whatNext(played, level.hasTies, play),
      h("p", {}, h("b", {}, t("key.ships_lost")), h("br"), losses.join(" · ")),
    );
    refill(
      own,
      !level.hasTies &&
        markedBoard(level, played.names[0], ships(played.boards[0]), played.marks[0]),
    );
    undo.disabled = !game.turns.length;
    if (hadFocus) (next.querySelector("button") ?? board.querySelector("button"))?.focus();
  });

  /** @type {Form} */
  const form = new Form("match", refresh);
  const again = () => (Object.assign(game, { seed: freshSeed(), turns: [] }), refresh());
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen();
  const tools = [
    undo,
    button(t("app.new_game"), again, { id: "new-game" }),
    document.fullscreenEnabled && button(t("app.full_screen"), fill, { id: "full-screen" }),
  ];
  const choices = folded(t("app.option.game"), form.show("game", "digits", "board", "aligned"));
  const side = h(
    "div",
    { class: "stack", id: "choices", tabIndex: -1, "data-problems": "" },
    said,
    next,
    h("div", { class: "row" }, tools),
    own,
    choices,
  );
  /** @type {HTMLElement} */
  const stage = h("div", { class: "sheet projector", id: "projector" }, board, side);
  root.append(stage);
  refresh();
}

/** @param {string[]} board with a letter for each ship */
const ships = (board) => board.map((row) => row.replace(/[^.]/g, "□"));

/**
 * @param {import("./large_board.js").Played} played
 * @param {boolean} callsOwnSquares
 * @param {(turn: Turn) => unknown} play
 */
function whatNext({ choices, digits }, callsOwnSquares, play) {
  if (choices.length)
    return h("p", { class: "lead" }, t(callsOwnSquares ? "app.pick_own" : "app.pick_shot"));
  if (!digits.length)
    return button(t("app.computers_turn"), () => play(null), { id: "computer", class: "primary" });
  const keys = digits.map((digit) => button(digit, () => play(digit), { id: `digit-${digit}` }));
  return [h("p", { class: "lead" }, t("app.pick_digit")), h("div", { class: "row" }, keys)];
}

// The class against the computer, on one large board.

import { Fragment, h } from "preact";
import { language, t } from "../../app/words.js";
import { Button, Folded } from "../../components/controls.js";
import { ownPhrases } from "../../components/sheets/form.js";
import { useCall } from "../../components/use_call.js";
import { store } from "../../state/store.js";
import { LevelChoice, levelOptions } from "../check/level_choice.js";
import { currentMatch, playTurn, startGame, undoTurn } from "./actions.js";
import { Board } from "./board.js";
import { FullScreenButton, Talk, useFocusOnNextMove } from "./stage.js";

/** @import { Level } from "../../app/words.js" */
/** @import { Position, Side, Turn } from "../../backend/types/projector.js" */

export function ProjectorScreen() {
  const { seed, level, turns } = currentMatch();
  const options = {
    ...levelOptions("match", level),
    seed,
    lang: language(),
    wording: ownPhrases.get(),
  };
  // A problem shows on the stage, since nothing else is seen in full screen.
  const asked = useCall("projector/play", { options, turns }, { isSilent: true });
  const { answer, problem } = asked;
  const isThisGame = answer?.level === level.level && Number(answer.seed) === Number(seed);
  const position = isThisGame ? answer : null;
  const hadFocus = useFocusOnNextMove(position);

  /** @param {Turn} turn */
  function play(turn) {
    if (!position || !(asked.isCurrent || problem)) return; // a second click is no second move
    hadFocus.current = true;
    playTurn(position, turn);
    if (problem) asked.retry();
  }

  const isOver = Boolean(position?.result);
  return h(
    "div",
    { class: "sheet projector", id: "projector" },
    position && h(LargeBoard, { level, position, play }),
    h(
      Talk,
      { said: position?.said, problem, retry: asked.retry },
      position && h(Next, { level, position, play }),
    ),
    h(
      "div",
      { class: "stack match-side", id: "choices", tabIndex: -1 },
      position && h(Losses, { level, sides: position.sides }),
      position && h(SmallBoard, { level, position }),
      h(Tools, { level, isOver, canUndo: turns.length > 0 }),
      h(GameChoice, { level, isOver }),
    ),
  );
}

/** @typedef {{level: Level, position: Position, play: (turn: Turn) => void}} PlayProps */

/**
 * In a game of duels the class calls its own squares, and otherwise those of its radar.
 * @param {PlayProps} props
 */
function LargeBoard({ level, position, play }) {
  const [ours, theirs] = position.sides;
  const shown = level.hasTies
    ? { side: ours, facing: theirs, title: t("app_projector.our_board") }
    : { side: theirs, title: t("play.radar") };
  return h(Board, { ...shown, level, size: "large", calls: position.calls, onCall: play });
}

/** @param {{level: Level, position: Position}} props */
function SmallBoard({ level, position }) {
  const [ours, theirs] = position.sides;
  const shown = level.hasTies
    ? { side: theirs, title: t("app_projector.computers_board") }
    : { side: ours, title: t("app_projector.our_board") };
  return h(Board, { ...shown, level, size: "small" });
}

/** @param {PlayProps} props */
function Next({ level, position: { result, calls, digits }, play }) {
  if (result) return h("h2", { id: "winner" }, result);
  if (calls.length) return h("p", null, t(level.hasTies ? "app.pick_own" : "app.pick_shot"));
  if (!digits.length) {
    const label = t("app.computers_turn");
    return h(Button, { id: "computer", class: "primary", label, onClick: () => play(null) });
  }
  const keys = digits.map((digit) =>
    h(Button, { key: digit, id: `digit-${digit}`, label: digit, onClick: () => play(digit) }),
  );
  return h(Fragment, null, h("p", null, t("app.pick_digit")), h("div", { class: "digits" }, keys));
}

/** @param {{level: Level, sides: Side[]}} props */
function Losses({ level, sides }) {
  const rows = sides.map(({ name, shipsLost }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      h("td", null, h("b", null, shipsLost), ` / ${level.fleet.length}`),
    ),
  );
  const caption = h("caption", null, t("key.ships_lost"));
  return h("table", { class: "losses", id: "losses" }, caption, h("tbody", null, rows));
}

/** @param {{level: Level, isOver: boolean, canUndo: boolean}} props */
const Tools = ({ level, isOver, canUndo }) =>
  h(
    "div",
    { class: "row match-tools" },
    h(Button, { id: "undo-turn", label: t("app.undo"), disabled: !canUndo, onClick: undoTurn }),
    h(Button, {
      id: "new-game",
      class: isOver ? "primary" : undefined,
      label: t("app.new_game"),
      onClick: () => startGame(level, isOver),
    }),
    document.fullscreenEnabled && h(FullScreenButton, null),
  );

/** @param {{level: Level, isOver: boolean}} props */
function GameChoice({ level, isOver }) {
  // Reading this draws the controls again once she has answered, which puts back a refused choice.
  const isAsking = store.question.value !== null;
  const onChange = (/** @type {Level} */ other) => isAsking || startGame(other, isOver);
  return h(
    Folded,
    { title: t("app.option.game") },
    h(LevelChoice, { job: "match", level, onChange }),
  );
}

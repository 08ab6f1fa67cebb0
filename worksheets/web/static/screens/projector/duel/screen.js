// The duel on the projector: it calls the digits, and the computer plays them too.

import { Fragment, h } from "preact";
import { language, t } from "../../../app/words.js";
import { Button, Menu, TickBox } from "../../../components/controls.js";
import { OptionControl, controlOf } from "../../../components/options.js";
import { ownPhrases } from "../../../components/sheets/form.js";
import { useCall } from "../../../components/use_call.js";
import { store } from "../../../state/store.js";
import { FullScreenButton, Talk, useFocusOnNextMove } from "../stage.js";
import { currentDuel, playTurn, startDuel, startRound, undoTurn } from "./actions.js";
import { Fleet } from "./fleet.js";

/** @import { DuelPosition, DuelTurn } from "../../../backend/types/duel.js" */
/** @import { Choices } from "../../../components/controls.js" */
/** @import { Duel } from "./actions.js" */

/** @typedef {{duel: Duel, position: DuelPosition, play: (turn: DuelTurn) => void}} PlayProps */

const MOST_SQUARES_SIDE_BY_SIDE = 9;

export function DuelScreen() {
  const duel = currentDuel();
  const { code, digits, decimals, seed, round, classPlays, turns } = duel;
  const calls = code ? { code } : { digits, decimals, seed };
  const options = { ...calls, lang: language(), wording: ownPhrases.get() };
  // A problem shows on the stage, since nothing else is seen in full screen.
  const asked = useCall("duel/play", { options, round, classPlays, turns }, { isSilent: true });
  const { problem } = asked;
  const position = problem ? null : asked.answer;
  const hadFocus = useFocusOnNextMove(position);

  /** @param {DuelTurn} turn */
  function play(turn) {
    if (!position || !asked.isCurrent) return; // a second click is no second move
    hadFocus.current = true;
    playTurn(position, turn);
  }

  return h(
    "div",
    { class: "sheet projector duel", id: "projector" },
    position && h(Stage, { duel, position, play }),
    h(
      Talk,
      { said: position?.said, problem, retry: asked.retry },
      position && h(Next, { duel, position, play }),
    ),
    h(
      "div",
      { class: "stack match-side", id: "choices", tabIndex: -1 },
      h(Tools, { canUndo: turns.length > 0 }),
      h(Settings, { duel, rounds: position?.rounds ?? round }),
    ),
  );
}

/** @param {PlayProps} props */
function Stage({ duel: { classPlays }, position, play }) {
  const { title, called, callCount, fleets, isOver, result } = position;
  const count = t("app_duel.call_of", { n: called.length, count: callCount });
  const isLong = position.places.length > MOST_SQUARES_SIDE_BY_SIDE;
  const tables = fleets.map((fleet, seat) => {
    const isOurs = classPlays && seat === 0;
    const id = seat === 0 ? "large-board" : "small-board";
    return h(Fleet, { id, fleet, position, hasSigns: isOurs, onWrite: isOurs ? play : undefined });
  });
  return h(
    "div",
    { class: "duel-stage", style: `--squares: ${position.places.length}; --calls: ${callCount}` },
    h(
      "div",
      { class: fleets.length ? "duel-call" : "duel-call alone" },
      h("h2", { id: "call-count" }, isOver ? title : `${title} · ${count}`),
      // The key makes a digit that comes twice in a row arrive twice.
      !isOver && h("p", { id: "call", key: called.length }, called.at(-1)),
      result && h("p", { id: "duel-result", role: "status" }, result),
    ),
    tables.length > 0 && h("div", { class: isLong ? "duel-fleets long" : "duel-fleets" }, tables),
    h(
      "ol",
      { class: "duel-called", id: "called", "aria-label": t("app_duel.called") },
      called.map((digit) => h("li", null, digit)),
    ),
  );
}

/** @param {PlayProps} props */
function Next({ duel: { round, classPlays }, position, play }) {
  /** @param {string} id @param {string} phrase @param {() => unknown} onClick */
  const button = (id, phrase, onClick) =>
    h(Button, { key: id, id, class: "primary", label: t(phrase), onClick });
  if (position.isOver && round < position.rounds) {
    return button("next-round", "app_duel.next_round", () => startRound({ round: round + 1 }));
  }
  if (position.isOver) return button("next-game", "app.new_game", startDuel);
  if (classPlays) return null;
  const isLast = position.called.length === position.callCount;
  return button("next-digit", isLast ? "app_duel.finish" : "app_duel.next_digit", () => play(null));
}

/** @param {{canUndo: boolean}} props */
const Tools = ({ canUndo }) =>
  h(
    "div",
    { class: "row match-tools" },
    h(Button, { id: "undo-turn", label: t("app.undo"), disabled: !canUndo, onClick: undoTurn }),
    h(Button, { id: "new-game", label: t("app.new_game"), onClick: startDuel }),
    document.fullscreenEnabled && h(FullScreenButton, null),
  );

/** @param {{duel: Duel, rounds: number}} props */
function Settings({ duel, rounds }) {
  // Reading this draws the controls again once she has answered, which puts back a refused choice.
  const isAsking = store.question.value !== null;
  /** @param {"code" | "digits" | "decimals"} name */
  function option(name) {
    const control = controlOf("duel", name);
    const onChange = (/** @type {string} */ value) =>
      isAsking || startDuel({ [name]: value.trim() });
    const value = duel[name] || control.usual;
    return h(OptionControl, { key: name, control, value, onChange, commits: true });
  }
  const numbers = Array.from({ length: rounds }, (_, index) => String(index + 1));
  /** @type {Choices} */
  const choices = numbers.map((number) => [number, number]);
  return h(
    Fragment,
    null,
    h(TickBox, {
      name: "class_plays",
      label: t("app_duel.class_plays"),
      checked: duel.classPlays,
      onChange: (classPlays) => isAsking || startRound({ classPlays }),
    }),
    h(Menu, {
      name: "round",
      label: t("app_duel.round"),
      choices,
      value: String(duel.round),
      onChange: (round) => isAsking || startRound({ round: Number(round) }),
    }),
    option("code"),
    !duel.code && [option("digits"), option("decimals")],
  );
}

// The referee: both boards entered on the screen, or dropped as files.

import { markedBoard } from "./board.js";
import { labelled, textBox } from "./controls.js";
import { button, fill, h, refill } from "./dom.js";
import { download, dropZone } from "./files.js";
import { Form } from "./form.js";
import { grid } from "./grid.js";
import { held } from "./memory.js";
import { about, levels, t } from "./words.js";
import { attempt, latest, watched } from "./work.js";

const MOST_DIGITS = 3; // in a square: the set-up and two rewrites

/** @param {HTMLElement} root */
export function refereeScreen(root) {
  /** @type {import("./memory.js").Upload[]} */
  const files = held("game files", []);
  const entered = held("game", { names: ["", ""], moves: "" });
  const place = h("div", { class: "stack" });
  const result = h("div", { class: "stack", id: "ruling" });

  /** @returns {string[][][]} */
  const boards = () =>
    held(
      `boards ${game.level().level}`,
      [0, 1].map(() => game.level().rows.map(() => game.level().columns.map(() => ""))),
    );

  function job() {
    const moves = entered.moves
      .split(/[,;\n]/)
      .map((move) => move.trim())
      .filter(Boolean);
    const typed = { level: game.level().level, boards: boards(), names: entered.names, moves };
    return { job: "score", options: form.options(), ...(files.length ? { files } : typed) };
  }

  const refresh = latest(root, async (isStale) => {
    place.hidden = files.length > 0;
    const isReady = files.length || boards().every((board) => board.flat().some(Boolean));
    const ruling = await (isReady ? watched("result", job()) : Promise.resolve(null)).catch(
      (error) => {
        fill(result);
        throw error;
      },
    );
    const save = () => attempt(root, () => download({ ...job(), ending: ".pdf" }));
    if (!isStale())
      refill(
        result,
        ruling && [
          ...rulingOf(ruling),
          h("div", {}, button(t("app.result_pdf"), save, { id: "result-pdf" })),
        ],
      );
  });

  function showBoards() {
    const level = game.level();
    const properties = () =>
      level.hasTies ? { inputMode: "numeric", maxLength: MOST_DIGITS } : { maxLength: 1 };
    const sides = boards().map((cells, seat) => {
      const control = { name: `player${seat + 1}`, label: t("play.player", { n: seat + 1 }) };
      const name = textBox(
        control,
        entered.names[seat],
        (text) => ((entered.names[seat] = text), refresh()),
        { maxLength: about.nameLength },
      );
      const squares = grid({
        id: `board${seat + 1}`,
        cells,
        columns: level.columns,
        rowName: (row) => level.rows[row],
        onchange: refresh,
        properties,
      });
      return h("div", { class: "stack squares" }, name, squares);
    });
    /** @type {HTMLTextAreaElement} */
    const moves = h("textarea", {
      rows: 2,
      spellcheck: false,
      value: entered.moves,
      oninput: () => ((entered.moves = moves.value), refresh()),
    });
    const control = { name: "moves", label: t("app.option.moves"), hint: t("app.hint.moves") };
    fill(
      place,
      h("p", { class: "hint" }, t(level.hasTies ? "app.boards_numbers" : "app.boards_classic")),
      h("div", { class: "sides" }, sides),
      labelled(control, moves),
    );
  }

  /** @type {Form} */
  const game = new Form("record", () => (showBoards(), refresh()));
  /** @type {Form} */
  const form = new Form("score", refresh);
  const blank = () =>
    attempt(root, () => download({ job: "record", options: game.options(), ending: ".toml" }));
  const panel = h(
    "div",
    { class: "panel stack", id: "choices", tabIndex: -1 },
    game.show("game", "digits", "board", "aligned"),
    dropZone({
      control: "files",
      label: t("app.drop_game"),
      multiple: true,
      files,
      onchange: refresh,
    }),
    form.more([], button(t("app.empty_record"), blank, { id: "empty-record", class: "link" })),
  );
  const sheet = h(
    "section",
    { class: "sheet stack", "aria-label": t("app.screen.referee"), "data-problems": "" },
    place,
    result,
  );
  root.append(h("div", { class: "split choices-first" }, panel, sheet));
  showBoards();
  refresh();
}

/** @param {{level: string, verdict: string, remarks: string[], players: {name: string, lost: string, board: string[], marks: [number, number, boolean][]}[]}} ruling */
function rulingOf({ level, verdict, remarks, players }) {
  const shape = levels().find((own) => own.level === level) ?? levels()[0];
  const boards = players.map(({ name, lost, board, marks }) =>
    markedBoard(shape, `${name} · ${lost}`, board, marks),
  );
  return [
    h("h2", { role: "status" }, verdict),
    ...remarks.map((line) => h("p", {}, line)),
    h("div", { class: "sides" }, boards),
  ];
}

// Marking: from the key beside a grid, or from tables, forms, scans and photos.

import { knownPupils } from "./audience.js";
import { bookPanel, bookToWrite, changeBook, openBook, saveBook } from "./book.js";
import { folded, textBox } from "./controls.js";
import { button, h, refill } from "./dom.js";
import { download, dropZone } from "./files.js";
import { markGrid, nextDoubt, sheetKey } from "./mark_grid.js";
import { answered, gather, pictured, pile, tick } from "./marks.js";
import { remarks } from "./problems.js";
import { mayBeScan, stainedCode, typedCodes } from "./scans.js";
import { go, shared } from "./settings.js";
import { language, t } from "./words.js";
import { attempt, latest, watched } from "./work.js";

/** @typedef {import("./marks.js").Row} Row */

const options = () => ({ ...knownPupils(), lang: language(), paper: shared.get("paper") });

/** @param {object} body of a call that brings sheets in */
async function bringIn(body) {
  const asked = { job: "mark", options: { ...options(), code: typedCodes() }, ...body };
  const { rows, keys, errors, warnings, missing } = await watched("result", asked);
  Object.assign(pile().keys, keys);
  const twice = /** @type {Row[]} */ (rows).filter(gather);
  const repeats = twice.map(({ pupil }) => t("app.came_twice", { name: pupil }));
  pile().remarks.push(...errors, ...warnings, ...repeats);
  return { code: String(rows[0]?.code), missing: /** @type {string[]} */ (missing) };
}

/**
 * Goes from the sheets that a job prints to their marking.
 * @param {{job: string, options: object}} job
 */
export async function markSheetsOf(job) {
  const table = { ...job, options: { ...job.options, entry: "entry.csv" }, ending: "-entry.csv" };
  const file = await watched("download", table);
  if (!pile().rows.some((row) => row.isMarked)) pile().rows = [];
  await bringIn({ files: [file] });
  go("mark");
}

/** @param {HTMLElement} root */
export function markScreen(root) {
  const [told, doubt, summary] = [1, 2, 3].map(() => h("div", { class: "stack" }));
  const table = h("div", { class: "scrolls" });
  const key = h("div", { class: "sheet stack", id: "key" });
  const empty = h("p", { class: "sheet empty" }, t("app.mark_empty"));
  const details = { code: "", date: "" };
  /** @type {Row} */
  let chosen;

  const marked = () => pile().rows.filter((row) => row.isMarked);
  const job = (rows = pile().rows, more = {}) => ({
    job: "mark",
    rows: rows.map(answered),
    options: { ...options(), date: details.date, ...more },
  });
  const acts = {
    changed: () => (show(), judge()),
    choose: (/** @type {Row} */ row) => ((chosen = row), show()),
  };

  const judge = latest(root, async (isStale) => {
    const rows = marked();
    const result = rows.length ? await watched("result", job(rows)) : null;
    if (isStale()) return;
    const judged = () => JSON.stringify(rows.map(({ marks, causes }) => [marks, causes]));
    const before = judged();
    if (result?.rows.length === rows.length)
      rows.forEach((row, n) => ({ marks: row.marks, causes: row.causes } = result.rows[n]));
    pile().missing = result?.missing ?? pile().missing;
    refill(summary, result && mostMissed(result.missed));
    if (judged() !== before) show();
  });

  function show() {
    const { rows } = pile();
    if (!rows.includes(chosen)) chosen = rows.find((row) => !row.pupil) ?? rows[0];
    work.hidden = bar.hidden = !rows.length;
    empty.hidden = rows.length > 0;
    refill(told, remarks(pile().remarks));
    refill(doubt, nextDoubt(acts));
    refill(table, chosen && markGrid(chosen, acts));
    refill(key, chosen && sheetKey(chosen, acts));
  }

  /** @param {import("./memory.js").Upload[]} files */
  async function read(files) {
    pile().remarks = [];
    root.setAttribute("data-busy", "");
    for (const file of files) {
      await bringIn({ files: [file], scans: mayBeScan(file) }).catch((error) => {
        pile().remarks.push(error.message);
        if (error.message === t("app.cancelled")) files.length = 0;
      });
      show();
    }
    document.getElementById("settle-right")?.focus();
    judge();
  }

  /** A sheet of this code for each pupil, or one without a name. */
  async function fromCode() {
    const before = [...pile().rows];
    const { code, missing } = await bringIn({ rows: [{ code: details.code }] });
    if (missing.length) {
      pile().rows = before;
      await bringIn({ rows: missing.map((pupil) => ({ pupil, code })) });
    }
    show();
  }

  async function keep() {
    const rows = pile().rows;
    await changeBook(job(rows, { book: bookToWrite() }));
    saveBook();
    const unnamed = marked().some((row) => !row.pupil);
    pile().remarks = unnamed ? [t("app.unnamed_left")] : [];
    pile().isKept = !unnamed;
    show();
  }

  function clear() {
    if (!pile().isKept && !confirm(t("app.marks_lost"))) return;
    Object.assign(pile(), { rows: [], remarks: [], isKept: true });
    acts.changed();
  }

  const act = (/** @type {string} */ id, /** @type {() => Promise<unknown>} */ task, kind = "") =>
    button(t(`app.${id.replace("-", "_")}`), () => attempt(root, task), { id, class: kind });
  const typed = (/** @type {"code" | "date"} */ name) =>
    textBox({ name, label: t(`app.option.${name}`) }, "", (text) => (details[name] = text));
  const tickAll = () => (pile().rows.forEach((row) => tick(row, true)), acts.changed());
  const panel = h(
    "div",
    { class: "panel stack", id: "choices", tabIndex: -1, "data-problems": "" },
    dropZone({
      control: "files",
      label: t("app.drop_work"),
      multiple: true,
      scans: true,
      onchange: read,
    }),
    typed("code"),
    act("from-code", fromCode),
    bookPanel(() => openBook() && judge()),
    folded(t("app.more"), typed("date"), stainedCode()),
  );
  const sheet = h(
    "div",
    { class: "sheet stack" },
    h("p", { class: "hint" }, t("app.marks_hint")),
    table,
    h(
      "div",
      { class: "row" },
      button(t("app.tick_all"), tickAll, { id: "tick-all" }),
      act("report-pdf", () =>
        download({ ...job(), rows: pile().rows.map(pictured), ending: ".pdf" }),
      ),
      act("report-xlsx", () => download({ ...job(), ending: ".xlsx" })),
      button(t("app.clear"), clear, { id: "clear" }),
    ),
    summary,
  );
  const work = h("div", { class: "marking" }, sheet, key);
  const bar = h("div", { class: "bar" }, act("keep-marks", keep, "primary"));
  const shown = h("section", { class: "stack", "aria-label": t("mark.title") });
  shown.append(told, doubt, empty, work);
  root.append(h("div", { class: "split choices-first" }, panel, shown), bar);
  acts.changed();
}

/** @param {[string, string, string][]} missed each question, how often, and why */
function mostMissed(missed) {
  const lines = missed.map(([question, count, cause]) =>
    h("tr", {}, h("td", {}, count), h("td", {}, question), h("td", {}, cause)),
  );
  return (
    missed.length > 0 && [
      h("h2", {}, t("mark.most_missed")),
      h("table", { class: "findings", id: "missed" }, h("tbody", {}, lines)),
    ]
  );
}

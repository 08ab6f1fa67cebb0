// A whole class's fleets: typed or pasted into a grid, or dropped as files.

import { button, fill, h, refill } from "./dom.js";
import { download, dropZone } from "./files.js";
import { Form } from "./form.js";
import { grid } from "./grid.js";
import { chosenPupils, fullName, held } from "./memory.js";
import { remarks } from "./problems.js";
import { review, scanned, takeScans } from "./scanned_fleets.js";
import { stainedCode } from "./scans.js";
import { t } from "./words.js";
import { attempt, latest, watched } from "./work.js";

/** @typedef {{row: string[], ok: boolean, advice: string[], faulty: (string | null)[]}} Work */

/** @param {HTMLElement} root */
export function fleetsScreen(root) {
  /** @type {string[][]} */
  const cells = held("fleets", []);
  if (!cells.flat().some(Boolean))
    cells.splice(0, Infinity, ...chosenPupils().map((pupil) => [fullName(pupil)]));
  /** @type {import("./memory.js").Upload[]} */
  const files = held("answers", []);
  const place = h("div", { class: "scrolls", "data-control": "grid" });
  const found = h("div", { class: "stack", id: "findings" });
  const pictures = h("div", { class: "stack", id: "review" });
  let isFresh = true; // files have come that may be scans

  const nameOf = (/** @type {string[]} */ row, /** @type {number} */ index) =>
    row[0]?.trim() || `№ ${index + 1}`;
  const rows = () =>
    cells
      .map((row, index) => [nameOf(row, index), ...Array.from(row.slice(1), (cell) => cell ?? "")])
      .filter((row) => row.slice(1).some((cell) => cell.trim()));
  const job = () => ({
    job: "check",
    grid: rows(),
    gridName: t("app.grid"),
    files,
    scanned: scanned().fleets,
    options: form.options(),
  });

  const refresh = latest(root, async (isStale) => {
    if (isFresh) {
      isFresh = false;
      await takeScans(files);
      dispatchEvent(new Event("fileschange"));
    }
    const hasFiles = files.length + scanned().fleets.length > 0;
    entry.hidden = hasFiles && !rows().length; // or it would push the findings out of sight
    forget.hidden = !scanned().fleets.length;
    const result = rows().length || hasFiles ? await watched("result", job()) : null;
    if (isStale()) return;
    refill(pictures, review(result?.works ?? [], refresh));
    refill(
      found,
      result && findings(result, (ending) => attempt(root, () => download({ ...job(), ending }))),
    );
    cells.forEach((row, index) => {
      /** @type {Work | undefined} */
      const work = result?.works.find(
        (/** @type {Work} */ { row: [label] }) => label === nameOf(row, index),
      );
      for (const [column, input] of [
        ...place.querySelectorAll(`tbody tr:nth-child(${index + 1}) input`),
      ].entries()) {
        input.classList.toggle(
          "faulty",
          column > 0 && !!row[column] && !!work?.faulty.includes(row[column].trim()),
        );
      }
    });
  });

  function showGrid() {
    const ships = form.level().fleet.map((n) => t("play.digits", { n }));
    const properties = (/** @type {number} */ column) =>
      column ? { inputMode: "numeric" } : { class: "name" };
    const columns = [t("check.column_pupil"), ...ships];
    fill(
      place,
      grid({
        id: "fleet",
        cells,
        columns,
        rowName: (row) => `${row + 1}`,
        grows: true,
        onchange: refresh,
        properties,
      }),
    );
  }

  /** @type {Form} */
  const form = new Form("check", () => (showGrid(), refresh()));
  const clear = () => ((cells.length = 0), showGrid(), refresh());
  const drop = () => (Object.assign(scanned(), { fleets: [], remarks: [] }), refresh());
  const forget = button(t("app.remove_scans"), drop, { id: "remove-scans", hidden: true });
  const panel = h(
    "div",
    { class: "panel stack", id: "choices", tabIndex: -1, "data-problems": "" },
    form.show("digits"),
    dropZone({
      control: "files",
      label: t("app.drop_answers"),
      multiple: true,
      scans: true,
      files,
      onchange: () => ((isFresh = true), refresh()),
    }),
    forget,
    form.more(["roster", "book", "class_name", "code"], stainedCode()),
  );
  const hint = h("p", { class: "hint" }, t("app.grid_hint"));
  const entry = h(
    "div",
    { class: "stack" },
    hint,
    place,
    h("div", {}, button(t("app.clear"), clear)),
  );
  const sheet = h(
    "section",
    { class: "sheet stack", "aria-label": t("app.grid") },
    entry,
    pictures,
    found,
  );
  root.append(h("div", { class: "split choices-first" }, panel, sheet));
  showGrid();
  refresh();
}

/**
 * @param {{works: Work[], summary: string, common: [string, number][], errors: string[], warnings: string[]}} result
 * @param {(ending: string) => unknown} save
 */
function findings({ works, summary, common, errors, warnings }, save) {
  const headings = ["pupil", "legal", "faults"].map((key) =>
    h("th", { scope: "col" }, t(`check.column_${key}`)),
  );
  const lines = works.map(({ row: [label, score], ok, advice }) =>
    h(
      "tr",
      { class: ok ? "kept" : "broken" },
      h("th", { scope: "row" }, label),
      h("td", {}, score),
      h("td", {}, ok ? "✓" : advice.map((line) => h("p", {}, line))),
    ),
  );
  const reports = ["pdf", "csv"].map((kind) =>
    button(t(`app.report_${kind}`), () => save(`.${kind}`), { id: `report-${kind}` }),
  );
  const told = [
    ...errors.map((text) => h("p", { class: "remark failed", role: "alert" }, text)),
    ...remarks(warnings),
  ];
  if (!works.length) return told;
  return [
    ...told,
    h("h2", { role: "status" }, summary),
    h("table", { class: "findings" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines)),
    common.length > 0 &&
      h(
        "p",
        {},
        h("b", {}, t("check.common")),
        " · ",
        common.map(([rule, n]) => `${n} × ${rule}`).join(", "),
      ),
    h("div", { class: "row" }, reports),
  ];
}

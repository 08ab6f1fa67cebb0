// Who is in the class book: joining, leaving, a new name or level, and erasing.

import { bookPanel, bookPupils, bookToWrite, changeBook } from "./book.js";
import { button, h, refill } from "./dom.js";
import { download } from "./files.js";
import { chosenRows, fullName } from "./memory.js";
import { pupilCells, pupilHeadings } from "./pupil_row.js";
import { language, t } from "./words.js";
import { attempt } from "./work.js";

/** @typedef {{id?: number, pupil?: import("./memory.js").Pupil, left?: boolean}} Edit */

/** @param {HTMLElement} root */
export function bookScreen(root) {
  const list = h("section", { class: "sheet stack", "aria-label": t("mark.pupils") });
  const job = () => ({ job: "book", book: bookToWrite(), options: { lang: language() } });
  /** @type {Required<Edit>[]} */
  let pupils = [];
  // One at a time, since each starts from the book that the last one left.
  let queue = Promise.resolve();

  let pending = 0;

  /** @param {Edit[]} edits */
  function edit(...edits) {
    pending++;
    queue = queue.then(() => attempt(root, () => changeBook({ ...job(), edits })));
    return (queue = queue.then(() => void pending--));
  }

  function show() {
    // What the teacher has just typed is on the screen already, and she may be typing on.
    if (pending && `${bookPupils().map(({ id }) => id)}` === `${pupils.map(({ id }) => id)}`)
      return;
    pupils = structuredClone(bookPupils());
    const head = pupilHeadings(t("mark.column_left"));
    const table = h(
      "table",
      { class: "entry", id: "pupils" },
      head,
      h("tbody", {}, pupils.map(row)),
    );
    const save = () => attempt(root, () => download({ ...job(), ending: ".xlsx" }));
    refill(
      list,
      pupils.length
        ? [
            h("div", { class: "scrolls" }, table),
            h("div", {}, button(t("app.book_export"), save, { id: "export" })),
          ]
        : h("p", { class: "empty" }, t("app.book_none")),
    );
  }

  /**
   * @param {Required<Edit>} one
   * @param {number} index
   */
  function row(one, index) {
    const name = fullName(one.pupil);
    const left = h("input", { type: "checkbox", id: `left-${index}`, checked: one.left });
    left.ariaLabel = `${name}, ${t("mark.column_left")}`;
    left.oninput = () => (one.left = left.checked);
    const erase = () => confirm(t("app.erase_sure", { name })) && edit({ id: one.id });
    return h(
      "tr",
      { onchange: () => edit(one) },
      pupilCells(one.pupil, index, () => {}),
      h("td", { class: "level" }, left),
      h(
        "td",
        {},
        button("×", erase, {
          id: `erase-${index}`,
          class: "plain",
          title: t("app.erase"),
          ariaLabel: `${name}, ${t("app.erase")}`,
        }),
      ),
    );
  }

  const [first, last] = ["first", "last"].map((key) => {
    const label = t(`cli.column_${key}`);
    const input = h("input", { type: "text", id: `new-${key}`, placeholder: label });
    input.ariaLabel = label;
    input.onkeydown = (event) => void (event.key === "Enter" && add());
    return input;
  });

  async function add() {
    const [, , group = "", grade = ""] = pupils.at(-1)?.pupil ?? [];
    const added = edit({ pupil: [first.value, last.value, group, grade] });
    first.value = last.value = "";
    await added;
    list.querySelector("tbody tr:last-child")?.scrollIntoView({ block: "nearest" });
  }

  function takeNames() {
    const known = pupils.map(({ pupil }) => fullName(pupil));
    const fresh = chosenRows().filter((pupil) => !known.includes(fullName(pupil)));
    if (fresh.length) edit(...fresh.map((pupil) => ({ pupil })));
  }

  const panel = h(
    "div",
    { class: "panel stack", id: "choices", tabIndex: -1, "data-problems": "" },
    bookPanel(show),
    chosenRows().length > 0 && button(t("app.book_take"), takeNames, { id: "take-names" }),
    first,
    last,
    button(t("app.add_pupil"), add, { id: "add-pupil" }),
  );
  root.append(h("div", { class: "split choices-first" }, panel, list));
  show();
}

// The class book that is open. It is a file, which the teacher saves.

import { fromBase64 } from "./assets.js";
import { button, h, refill, whileShown } from "./dom.js";
import { dropZone, offered } from "./files.js";
import { followClass } from "./grades.js";
import { held } from "./memory.js";
import { shared } from "./settings.js";
import { t } from "./words.js";
import { attempt, watched } from "./work.js";

/** @typedef {import("./memory.js").Upload} Upload */
/** @typedef {{id: number, pupil: import("./memory.js").Pupil, left: boolean}} BookPupil */

const state = () =>
  held("book", {
    file: /** @type {Upload | null} */ (null),
    /** @type {BookPupil[]} */ pupils: [],
    isSaved: true,
  });

export const openBook = () => state().file;

/** The open book, or else one that is yet to be made. */
export const bookToWrite = () => openBook() ?? { name: `${t("app.file.book")}.book`, data: null };

/** Leavers too. */
export const bookPupils = () => state().pupils;

export const presentInBook = () => bookPupils().flatMap(({ pupil, left }) => (left ? [] : [pupil]));

export const isBookSaved = () => state().isSaved;

/** @param {Upload} file */
const pupilsOf = async (file) => (await watched("result", { job: "book", book: file })).pupils;

/**
 * @param {Upload} file
 * @param {BookPupil[]} pupils
 * @param {boolean} isSaved
 */
function hold(file, pupils, isSaved) {
  const isNew = !openBook() || isSaved;
  Object.assign(state(), { file, pupils, isSaved });
  if (isNew) {
    shared.set("pupils", "book");
    followClass(presentInBook());
  }
  dispatchEvent(new Event("bookchange"));
}

/** @param {object} job one that changes the book */
export async function changeBook(job) {
  const { data } = await watched("download", { ...job, ending: ".book" });
  const file = { name: bookToWrite().name, data };
  hold(file, await pupilsOf(file), false);
}

export function saveBook() {
  const file = openBook();
  if (!file) return;
  offered(file.name, new Blob([fromBase64(file.data)])).click();
  state().isSaved = true;
  dispatchEvent(new Event("bookchange"));
}

/** @param {() => unknown} onchange */
export function bookPanel(onchange) {
  const status = h("div", { class: "stack" });

  /** @param {Upload[]} files */
  async function open([file]) {
    const pupils = await pupilsOf(file);
    if (isBookSaved() || confirm(t("app.book_replace"))) hold(file, pupils, true);
  }

  function show() {
    const phrase = isBookSaved() ? "app.book_open" : "app.book_unsaved";
    const name = openBook()?.name;
    refill(
      status,
      name && h("p", { id: "book-state", role: "status" }, t(phrase, { name })),
      name && button(t("app.book_save"), saveBook, { id: "save-book" }),
    );
  }

  const zone = dropZone({
    control: "book",
    label: t("app.book_drop"),
    onchange: (files) => attempt(root, () => open(files)),
  });
  const root = h("div", { class: "stack", id: "book" }, zone, status);
  whileShown(root, "bookchange", () => (show(), onchange()));
  show();
  return root;
}

// The browser's storage is only a working copy. These actions bring the book into files and back.

import { t } from "../../app/words.js";
import { fromBase64 } from "../../backend/assets.js";
import { saveFile } from "../../backend/files.js";
import { readUpload } from "../../backend/uploads.js";
import { WRITING, canLinkFiles, pickFile, writeFile } from "../storage/linked_file.js";
import { tellTabs } from "../storage/tabs.js";
import { store } from "../store.js";
import { changeBook, changesMade, query } from "./book.js";
import { askWhoseComputer } from "./computer.js";
import { forgetClassDrafts } from "./drafts.js";
import { ask, confirm, notify } from "./feedback.js";
import { bookStorage, readKeptBook, updateKeeping } from "./keeping.js";
import { forgetLessonPicture } from "./lesson_picture.js";

/** @import { Upload } from "../../backend/types/files.js" */
/** @import { Link } from "../storage/linked_file.js" */

const NO_LINK = { fileName: "", needsPermission: false, hasLinkConflict: false };

/** @type {Promise<unknown>} */
let lastSync = Promise.resolve();

export const canLink = () => store.keeping.value.place === "browser" && canLinkFiles();

const bookFileName = () => `${t("app.file.book")}.book`;

/** @param {string} packed */
function unpack(packed) {
  const gzipped = new Blob([fromBase64(packed)]).stream();
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {string} revision */
async function noteCopy(revision) {
  await bookStorage()?.noteCopy(revision);
  await readKeptBook();
}

/** Download the book. In the browser this needs no Python, so it works when nothing else does. */
export async function saveCopy() {
  await changesMade();
  const kept = await readKeptBook();
  const packed = bookStorage()
    ? kept.packed
    : (await query("book/copy", { usesBook: true })).packed;
  if (packed === null) return;
  saveFile(bookFileName(), await unpack(packed));
  await noteCopy(kept.revision);
  tellTabs("changed");
}

/**
 * Put a book from a file in the place of the app's.
 * @param {Upload} file
 */
export async function openBookFile(file) {
  await query("book/open", { file }); // a trial, so that a wrong file is refused before any question
  const mayReplace = () =>
    confirm(t("app_class.replace_sure", { name: file.name }), t("app_class.open"));
  if (store.summary.peek()?.chosen && !(await mayReplace())) return;
  if (!(await askWhoseComputer())) return;
  await inTurn(async () => {
    await changeBook("book/open", { file });
    await unlink(); // her linked file holds another book, and must stay as it is
    await noteCopy(store.revision.peek());
  });
  forgetClassDrafts();
  await forgetLessonPicture();
}

/** Let her name a file, which then follows every change. */
export async function linkFile() {
  const handle = await pickFile(bookFileName());
  if (!handle) return;
  await inTurn(() => writeLinked({ handle, modified: 0, revision: "" }));
  tellTabs("changed");
}

/** The browser asks again on each visit. */
export async function allowLinkedFile() {
  await (await readLink())?.handle.requestPermission(WRITING);
  await syncLinkedFile();
}

/** Both the file and the browser's copy have changed, and only she knows which counts. */
export async function settleLinkConflict() {
  const link = await readLink();
  if (!link) return;
  const choice = await ask(t("app_class.conflict", { name: link.handle.name }), [
    ["file", t("app_class.conflict_file")],
    ["both", t("app_class.conflict_both")],
  ]);
  if (choice === "file") await inTurn(() => readLinked(link));
  if (choice === "both") await inTurn(unlink);
}

/** Bring the linked file up to date with the book, or the book with a file that changed meanwhile. */
export const syncLinkedFile = () => inTurn(sync);

/** @param {() => Promise<unknown>} task */
function inTurn(task) {
  const withLock = () => (canLink() ? navigator.locks.request("worksheets-file", task) : task());
  const turn = lastSync.then(withLock);
  lastSync = turn.catch(() => {});
  return turn;
}

async function sync() {
  const link = await readLink();
  if (!link) {
    if (bookStorage()) updateKeeping(NO_LINK);
    return;
  }
  const needsPermission = (await link.handle.queryPermission(WRITING)) !== "granted";
  updateKeeping({ fileName: link.handle.name, needsPermission });
  if (needsPermission) return;
  try {
    const hasFileChanged = (await link.handle.getFile()).lastModified !== link.modified;
    const hasBookChanged = (await readKeptBook()).revision !== link.revision;
    if (hasFileChanged && hasBookChanged) updateKeeping({ hasLinkConflict: true });
    else if (hasFileChanged) await readLinked(link);
    else if (hasBookChanged) await writeLinked(link);
  } catch (error) {
    console.warn(error);
    await unlink();
    await noteCopy("");
    notify([t("app_class.link_lost", { name: link.handle.name })]);
  }
}

/** @returns {Promise<Link | null>} */
const readLink = async () => (canLink() && (await bookStorage()?.readExtra("link"))) || null;

/** @param {Link} link */
async function keepLink(link) {
  await bookStorage()?.writeExtra("link", link);
  await noteCopy(link.revision);
  updateKeeping({ ...NO_LINK, fileName: link.handle.name });
}

async function unlink() {
  if (!(await readLink())) return;
  await bookStorage()?.writeExtra("link", null);
  updateKeeping(NO_LINK);
}

/** @param {Link} link */
async function writeLinked({ handle }) {
  const { packed, revision } = await readKeptBook();
  if (packed === null) return;
  await keepLink({ handle, revision, modified: await writeFile(handle, await unpack(packed)) });
}

/** @param {Link} link */
async function readLinked({ handle }) {
  const file = await handle.getFile();
  await changeBook("book/open", { file: await readUpload(file, "book") });
  await keepLink({ handle, revision: store.revision.peek(), modified: file.lastModified });
}

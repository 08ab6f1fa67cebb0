// The start of a visit: the address, the drafts, and the class book wherever it is kept.

import { backend } from "../../backend/assets.js";
import { call } from "../../backend/calls.js";
import { isShared } from "../storage/computer.js";
import { store } from "../store.js";
import { readAddress } from "./address.js";
import { readDrafts } from "./drafts.js";
import { bookStorage, keepIn, readKeptBook, updateKeeping } from "./keeping.js";

/** @import { About } from "../../app/words.js" */

/**
 * Load all that the first screen needs. In the browser, none of it waits for Python.
 * @param {About} about
 */
export async function start(about) {
  store.about.value = about;
  readDrafts();
  readAddress();
  await findBook();
}

export async function findBook() {
  const file = backend === "server" ? await call("book/where", {}) : null;
  if (file && (file.isNamed || !isShared())) {
    keepIn("file");
    updateKeeping({ fileName: file.name, isFileNamed: file.isNamed, hasBook: file.exists });
    return;
  }
  keepIn(isShared() ? "tab" : "browser");
  updateKeeping({ fileName: "" });
  if ((await readKeptBook()).packed !== null) {
    store.summary.value = (await bookStorage()?.readExtra("summary")) ?? null;
    store.lessonPicture.value = (await bookStorage()?.readExtra("lessonPicture")) ?? null;
  }
}

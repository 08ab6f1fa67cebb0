// Finding the class book, wherever this computer keeps it.

import { backend } from "../../backend/assets.js";
import { call } from "../../backend/calls.js";
import { isShared } from "../storage/computer.js";
import { store } from "../store.js";
import { bookStorage, keepIn, readKeptBook, updateKeeping } from "./keeping.js";

/** In the browser, this shows the saved summary without waiting for Python. */
export async function findBook() {
  const file = backend === "server" ? await call("book/where", {}) : null;
  if (file && (file.isNamed || !isShared())) {
    keepIn("file");
    updateKeeping({ fileName: file.name, isFileNamed: file.isNamed, hasBook: file.exists });
    return;
  }
  if (keepIn(isShared() ? "tab" : "browser")) updateKeeping({ fileName: "" });
  if ((await readKeptBook()).packed !== null) {
    store.summary.value ??= (await bookStorage()?.readExtra("summary")) ?? null;
    store.lessonPicture.value ??= (await bookStorage()?.readExtra("lessonPicture")) ?? null;
  }
}

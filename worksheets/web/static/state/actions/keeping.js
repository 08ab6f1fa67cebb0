// Where the class book is kept, and what the store says about that.

import { batch } from "@preact/signals";
import { BookStorage, NO_BOOK } from "../storage/book.js";
import { NOTHING_KEPT, store } from "../store.js";

/** @import { KeptBook } from "../storage/book.js" */
/** @import { Keeping, Place } from "../store.js" */

/** @type {BookStorage | null} */
let storage = null;

/** It is null where the server keeps the book. */
export const bookStorage = () => storage;

/** @param {Partial<Keeping>} changes */
export function updateKeeping(changes) {
  store.keeping.value = { ...store.keeping.peek(), ...changes };
}

/**
 * @param {Place} place
 * @returns {boolean} whether that is a change
 */
export function keepIn(place) {
  if (storage && place === store.keeping.peek().place) return false;
  storage = place === "file" ? null : new BookStorage(place);
  updateKeeping({ place, hasFailed: false, isCopied: true });
  return true;
}

/** Let go of the storage, so that a change that is still under way is saved nowhere. */
export function forgetKeeping() {
  storage = null;
  store.keeping.value = NOTHING_KEPT;
}

/** The book as it is stored now, which another tab may have changed. */
export async function readKeptBook() {
  if (!storage) return NO_BOOK;
  const book = await storage.read();
  showKeptBook(book);
  return book;
}

/** @param {KeptBook} book */
export function showKeptBook(book) {
  batch(() => {
    store.revision.value = book.revision;
    updateKeeping({
      hasBook: book.packed !== null,
      isCopied: !storage || book.packed === null || book.copiedRevision === book.revision,
      hasFailed: storage?.hasFailed ?? false,
    });
  });
}

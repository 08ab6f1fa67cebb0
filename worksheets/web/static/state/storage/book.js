// The one module that stores the class book in the browser, with its summary beside it.

import { database } from "./database.js";
import { readItem, writeItem } from "./web_storage.js";

/** @import { Place } from "../store.js" */

/**
 * @typedef {object} KeptBook
 * @property {string | null} packed its bytes, gzipped and in base 64
 * @property {string} revision
 * @property {string} copiedRevision the last that went into a file
 */

/** @typedef {Pick<typeof database, "get" | "update">} Table */

/** @type {KeptBook} */
export const NO_BOOK = { packed: null, revision: "", copiedRevision: "" };

/** @type {Table} */
const tabTable = {
  get: async (name) => readItem("sessionStorage", name),
  async update(name, change) {
    const value = change(readItem("sessionStorage", name));
    if (value !== undefined && !writeItem("sessionStorage", name, value)) {
      throw new Error("the tab's storage is denied or full");
    }
  },
};

/** The book of one place. What the browser refuses to store is held for as long as the page lives. */
export class BookStorage {
  /** @type {{book: KeptBook, storedRevision: string} | null} */
  #unstored = null;
  #table;

  /**
   * @param {Exclude<Place, "file">} place
   * @param {Table} [table]
   */
  constructor(place, table = place === "tab" ? tabTable : database) {
    this.#table = table;
  }

  get hasFailed() {
    return this.#unstored !== null;
  }

  /** @returns {Promise<KeptBook>} */
  async read() {
    return this.#unstored?.book ?? (await this.readExtra("book")) ?? NO_BOOK;
  }

  /**
   * Store a book that was made from an earlier one.
   * @param {KeptBook} book
   * @param {string} earlierRevision
   * @returns {Promise<boolean>} false if another tab has stored a different one meanwhile
   */
  async write(book, earlierRevision) {
    const storedRevision = this.#unstored?.storedRevision ?? earlierRevision;
    let isOvertaken = false;
    try {
      await this.#table.update("book", (stored = NO_BOOK) => {
        isOvertaken = stored.revision !== storedRevision;
        return isOvertaken ? undefined : book;
      });
    } catch (error) {
      console.warn(error);
      this.#unstored = { book, storedRevision };
      return true;
    }
    if (isOvertaken && this.#unstored) {
      // Both have work that the other lacks, so this tab goes on asking her to save a copy.
      this.#unstored = { book, storedRevision };
      return true;
    }
    this.#unstored = null;
    return !isOvertaken;
  }

  /** @param {string} copiedRevision */
  async noteCopy(copiedRevision) {
    if (this.#unstored) this.#unstored.book = { ...this.#unstored.book, copiedRevision };
    else await this.#table.update("book", (stored) => stored && { ...stored, copiedRevision });
  }

  /** @param {string} name of what is kept beside the book, and can be done without */
  readExtra(name) {
    return this.#table.get(name).catch(() => undefined);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  writeExtra(name, value) {
    return this.#table.update(name, () => value).catch(console.warn);
  }
}

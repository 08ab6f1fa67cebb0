// IndexedDB, as one table of values by name.

import { transactorOf } from "../../backend/indexed_db.js";

const transact = transactorOf("worksheets", "kept");

export const database = {
  /** @param {string} name */
  get: (name) => transact("readonly", (table) => table.get(name)),

  /**
   * Replace a value by what `change` makes of it. No other tab can write in between.
   * @param {string} name
   * @param {(stored: any) => unknown} change undefined leaves it as it is
   */
  async update(name, change) {
    await transact("readwrite", (table) => {
      const request = table.get(name);
      request.onsuccess = () => {
        const value = change(request.result);
        if (value !== undefined) table.put(value, name);
      };
      return request;
    });
  },

  clear: () => transact("readwrite", (table) => table.clear()),
};

// IndexedDB, as one table of values by name.

const DATABASE = "worksheets";
const TABLE = "kept";

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>} the result of its request, once the whole transaction is on the disk
 */
async function transact(mode, work) {
  const database = await open();
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLE, mode, { durability: "strict" });
      const request = work(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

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

// IndexedDB, for a database that has one table.

/**
 * @param {string} name of the database
 * @param {string} table
 * @returns {Promise<IDBDatabase>}
 */
function open(name, table) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Return a function that makes a request of the table, and gives its result once the whole
 * transaction is on the disk.
 * @param {string} name of the database
 * @param {string} table
 */
export function transactorOf(name, table) {
  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest<T>} work
   * @returns {Promise<T>}
   */
  return async function transact(mode, work) {
    const database = await open(name, table);
    try {
      return await new Promise((resolve, reject) => {
        const transaction = database.transaction(table, mode, { durability: "strict" });
        const request = work(transaction.objectStore(table));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } finally {
      database.close();
    }
  };
}

// A snapshot of Python's memory, kept so that the next visit starts sooner. It is made by a Python
// that has answered no call, so it holds nothing of a class. The app works the same without it.

import { build } from "./assets.js";

const DATABASE = "worksheets-runtime";
const TABLE = "snapshots";
const KEY = "latest";
const PATIENCE = 3000; // ms, since Safari may never open a database

/** @typedef {{snapshot: Blob, seal: ArrayBuffer}} Sealed */

/**
 * It fails if the browser allows no such storage.
 * @returns {Promise<ArrayBuffer | null>} null unless this very build has left one, unchanged
 */
export async function readSnapshot() {
  const key = await sealingKey();
  /** @type {Sealed} */
  const sealed = await transact("readonly", (table) => table.get(KEY));
  try {
    const snapshot = await sealed.snapshot.arrayBuffer();
    return (await crypto.subtle.verify("HMAC", key, sealed.seal, snapshot)) ? snapshot : null;
  } catch {
    return null;
  }
}

/** @param {ArrayBuffer} snapshot */
export async function writeSnapshot(snapshot) {
  const seal = await crypto.subtle.sign("HMAC", await sealingKey(), snapshot);
  /** @type {Sealed} */
  const sealed = { snapshot: new Blob([snapshot]), seal };
  await transact("readwrite", (table) => table.put(sealed, KEY));
}

// In Chrome every local page can write to this storage, but none can read the key from our file.
function sealingKey() {
  const secret = new TextEncoder().encode(build);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", secret, algorithm, false, ["sign", "verify"]);
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error(`${DATABASE} does not open`)), PATIENCE);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const database = await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const request = work(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close(); // once the transaction has ended
  });
}

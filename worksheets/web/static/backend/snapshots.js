// A snapshot of Python's memory, kept so that the next visit starts sooner. It is made by a Python
// that has answered no call, so it holds nothing of a class. The app works the same without it.

import { build } from "./assets.js";
import { transactorOf } from "./indexed_db.js";

const transact = transactorOf("worksheets-runtime", "snapshots");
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
  const sealed = await Promise.race([
    transact("readonly", (table) => table.get(KEY)),
    losePatience(),
  ]);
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

/** @returns {Promise<never>} */
function losePatience() {
  return new Promise((_, reject) => {
    setTimeout(() => reject(new Error("the snapshot's database does not open")), PATIENCE);
  });
}

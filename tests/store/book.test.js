import { python, resetBrowser } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { changeBook, query, undo } from "../../worksheets/web/static/state/actions/book.js";
import { attempt } from "../../worksheets/web/static/state/actions/feedback.js";
import {
  bookStorage,
  forgetKeeping,
  keepIn,
  readKeptBook,
} from "../../worksheets/web/static/state/actions/keeping.js";
import { BookStorage } from "../../worksheets/web/static/state/storage/book.js";
import { store } from "../../worksheets/web/static/state/store.js";

const add = (name) => changeBook("pupils/add", { name }, { waitsForSummary: true });
const stored = async () => (await new BookStorage("tab").read()).packed;

async function addInAnotherTab(letter) {
  const storage = new BookStorage("tab");
  const book = await storage.read();
  const packed = (book.packed ?? "") + letter;
  assert.ok(await storage.write({ ...book, packed, revision: packed }, book.revision));
}

beforeEach(() => {
  resetBrowser();
  store.about.value = { languages: { en: { words: {} } } };
  store.undoSteps.value = [];
  forgetKeeping();
  keepIn("tab");
});

test("changes are saved in the order in which they were made", async () => {
  await Promise.all([add("a"), add("b"), add("c")]);
  assert.equal(await stored(), "abc");
  assert.equal(store.summary.value.revision, "abc");
  assert.deepEqual(store.notice.value, { lines: ["added c"], canUndo: true });
  assert.deepEqual([store.pendingChanges.value, store.pendingCalls.value], [0, 0]);
});

test("a question sees every change that came before it", async () => {
  const change = add("a");
  assert.equal((await query("book/summary", { usesBook: true })).revision, "a");
  await change;
});

test("a refused change saves nothing, and does not hold up the next", async () => {
  await add("a");
  await attempt(() => add("!"));
  const [problem] = store.problems.value.values();
  assert.deepEqual([problem.message, problem.control], ["refused", "names"]);
  await attempt(() => add("b"));
  assert.equal(await stored(), "ab");
  assert.equal(store.problems.value.size, 0);
});

test("a change is made again to what another tab saved meanwhile", async () => {
  await add("a");
  python.meanwhile = () => addInAnotherTab("X");
  await add("b");
  assert.equal(await stored(), "aXb");
});

test("undo goes back one change at a time", async () => {
  await add("a");
  await add("b");
  await undo();
  assert.equal(await stored(), "a");
  await undo();
  assert.equal(await stored(), null);
  assert.equal(store.undoSteps.value.length, 0);
});

test("undo never takes back another tab's work", async () => {
  await add("a");
  await addInAnotherTab("X");
  await assert.rejects(undo(), { message: "changed elsewhere" });
  assert.equal(await stored(), "aX");
});

test("what the browser refuses is held, said to be unsaved, and stored when it can be", async () => {
  await add("a");
  sessionStorage.isFull = true;
  await add("b");
  assert.equal((await readKeptBook()).packed, "ab");
  assert.equal(store.keeping.value.hasFailed, true);
  sessionStorage.isFull = false;
  await add("c");
  assert.equal(await stored(), "abc");
  assert.equal(store.keeping.value.hasFailed, false);
});

test("a copy counts until the next change", async () => {
  await add("a");
  assert.equal(store.keeping.value.isCopied, false);
  await bookStorage().noteCopy("a");
  await readKeptBook();
  assert.equal(store.keeping.value.isCopied, true);
  await add("b");
  assert.equal(store.keeping.value.isCopied, false);
});

test("a change under way does not bring back what was forgotten", async () => {
  await add("a");
  python.meanwhile = () => {
    sessionStorage.items.clear();
    forgetKeeping();
    keepIn("tab");
  };
  await add("b");
  assert.equal(await stored(), null);
});

import { resetBrowser } from "./browser.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  defineDraft,
  forgetDrafts,
  readChangedDrafts,
  readDrafts,
} from "../../worksheets/web/static/state/actions/drafts.js";
import { setComputer } from "../../worksheets/web/static/state/storage/computer.js";
import { saveDraft } from "../../worksheets/web/static/state/storage/drafts.js";
import { store } from "../../worksheets/web/static/state/store.js";

const fleets = defineDraft("fleets", []);
const opened = defineDraft("opened", 0, { isPerTab: true });
const holdsName = (storage) => [...storage.items.values()].join().includes("Léa");

function reload() {
  forgetDrafts();
  readDrafts();
}

beforeEach(() => {
  resetBrowser();
  forgetDrafts();
});

test("until the computer is known to be her own, a draft lives in the tab alone", () => {
  fleets.set(["Léa"]);
  reload();
  assert.deepEqual(fleets.get(), ["Léa"]);
  assert.deepEqual([holdsName(sessionStorage), holdsName(localStorage)], [true, false]);
});

test("on her own computer a draft outlasts the tab", () => {
  setComputer("own");
  fleets.set(["Léa"]);
  sessionStorage.items.clear();
  reload();
  assert.deepEqual(fleets.get(), ["Léa"]);
});

test("a tab that was told it is shared leaves nothing, whatever was said before", () => {
  setComputer("own");
  setComputer("shared");
  fleets.set(["Léa"]);
  assert.equal(holdsName(localStorage), false);
});

test("another tab's typing is taken in, but not where it has turned to", () => {
  setComputer("own");
  opened.set(1);
  saveDraft("fleets", ["Léa"]);
  saveDraft("opened", 2);
  readChangedDrafts();
  assert.deepEqual([fleets.get(), opened.get()], [["Léa"], 1]);
});

test("a draft that could not be stored is said to be so, and does not come back older", () => {
  fleets.set(["old"]);
  sessionStorage.isFull = true;
  const typed = Array(100).fill("new");
  fleets.set(typed);
  assert.deepEqual([fleets.get(), store.unstoredDrafts.value], [typed, ["fleets"]]);
  reload();
  assert.deepEqual(fleets.get(), []);
});

import { addresses } from "./browser.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  readAddress,
  setSetting,
  setting,
  settingList,
} from "../../worksheets/web/static/state/actions/address.js";

test("each job has its own settings, and all share a few", () => {
  location.hash = "#game?seed=7&sheets.digits=5&exercises.types=a&exercises.types=b";
  readAddress();
  assert.deepEqual([setting("sheets", "digits"), setting("exercises", "digits")], ["5", undefined]);
  assert.equal(setting("exercises", "seed"), "7");
  assert.deepEqual(settingList("exercises", "types"), ["a", "b"]);
  setSetting("exercises", "types", undefined);
  assert.equal(addresses.at(-1), "#game?seed=7&sheets.digits=5");
});

test("an address without a number of the draw gets one", () => {
  location.hash = "#game";
  readAddress();
  assert.match(addresses.at(-1), /^#game\?seed=\d+$/);
});

test("fast typing stays under WebKit's limit, and its last letter is not lost", (context) => {
  let now = performance.now();
  context.mock.method(performance, "now", () => now);
  context.mock.timers.enable({ apis: ["setTimeout"] });
  addresses.length = 0;
  for (let count = 1; count <= 300; count++) setSetting("sheets", "title", String(count));
  assert.ok(addresses.length < 100);
  now += 10_000;
  context.mock.timers.tick(10_000);
  assert.match(addresses.at(-1), /sheets.title=300$/);
});

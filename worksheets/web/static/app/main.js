// The app starts here, and listens to the window.

import { h, render } from "preact";
import { asset, backend, loadFonts } from "../backend/assets.js";
import { savePendingEdits } from "../screens/marking/saving.js";
import { readAddress } from "../state/actions/address.js";
import { readChangedDrafts } from "../state/actions/drafts.js";
import { catchUp, hasUnsavedWork, start } from "../state/actions/start.js";
import { Frame } from "./frame.js";
import { watchServer } from "./server_watch.js";

addEventListener("popstate", readAddress);
addEventListener("storage", readChangedDrafts);
addEventListener("beforeunload", (event) => {
  if (!hasUnsavedWork()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119
});
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    const isFile = event instanceof DragEvent && event.dataTransfer?.types.includes("Files");
    if (isFile) event.preventDefault();
  });
}

await start(JSON.parse(new TextDecoder().decode(await asset("app.json"))));
savePendingEdits();
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
render(h(Frame, null), root);

// The command may have changed the book meanwhile, and the day may be another.
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());

loadFonts();
if (backend === "folder") navigator.serviceWorker?.register("offline.js").catch(console.warn);
if (backend === "server") watchServer();

// The app starts here, and listens to the window.

import { h, render } from "preact";
import { asset, backend, loadFonts } from "../backend/assets.js";
import { wake } from "../backend/transport.js";
import { readAddress } from "../state/actions/address.js";
import { refreshSummary } from "../state/actions/book.js";
import { start } from "../state/actions/start.js";
import { Frame } from "./frame.js";

const STILL_HERE = 5 * 60_000; // ms between signs of life to a server

addEventListener("popstate", readAddress);
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    const isFile = event instanceof DragEvent && event.dataTransfer?.types.includes("Files");
    if (isFile) event.preventDefault();
  });
}

await start(JSON.parse(new TextDecoder().decode(await asset("app.json"))));
refreshSummary();
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
render(h(Frame, null), root);

loadFonts();
wake();
if (backend === "folder") navigator.serviceWorker?.register("offline.js").catch(console.warn);
if (backend === "server") setInterval(() => fetch("icon.svg").catch(() => {}), STILL_HERE);

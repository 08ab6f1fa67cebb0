// The frame around the screens: the menu, the language, and going from one to another.

import { asset, backend, loadFonts } from "./assets.js";
import { wake } from "./backend.js";
import { isBookSaved } from "./book.js";
import { menu } from "./controls.js";
import { button, fill, h } from "./dom.js";
import { offered } from "./files.js";
import { linkTo } from "./links.js";
import { pile } from "./marks.js";
import { bookScreen } from "./screen_book.js";
import { classScreen } from "./screen_class.js";
import { exercisesScreen } from "./screen_exercises.js";
import { fleetsScreen } from "./screen_fleets.js";
import { gameScreen } from "./screen_game.js";
import { keyScreen } from "./screen_key.js";
import { markScreen } from "./screen_mark.js";
import { numberScreen } from "./screen_number.js";
import { progressScreen } from "./screen_progress.js";
import { projectorScreen } from "./screen_projector.js";
import { refereeScreen } from "./screen_referee.js";
import { yearScreen } from "./screen_year.js";
import { readAddress, screen, shared } from "./settings.js";
import { about, language, speak, t } from "./words.js";

/** @type {Record<string, Record<string, (root: HTMLElement) => void>>} the menu, and each entry's screens */
const MENU = {
  game: { game: gameScreen, projector: projectorScreen },
  exercises: { exercises: exercisesScreen },
  year: { year: yearScreen },
  check: { number: numberScreen, fleets: fleetsScreen, referee: refereeScreen, key: keyScreen },
  mark: { mark: markScreen, progress: progressScreen, book: bookScreen },
  class: { class: classScreen },
};
const STILL_HERE = 5 * 60_000; // ms between signs of life to a server

function show() {
  speak(shared.get("lang"));
  const entry = Object.keys(MENU).find((name) => Object.hasOwn(MENU[name], screen())) ?? "game";
  const names = Object.keys(MENU[entry]);
  const name = names.includes(screen()) ? screen() : names[0];
  const title = t(`app.screen.${name}`);
  document.title = `${title} · ${t("app.title")}`;

  const entries = Object.keys(MENU).map((own) =>
    linkTo(Object.keys(MENU[own])[0], t(`app.screen.${own}`), own === entry),
  );
  const tabs = names.map((own) => linkTo(own, t(`app.screen.${own}`), own === name));
  const heading = h("h1", { class: "unseen", tabIndex: -1 }, title);
  const main = h(
    "main",
    { id: "screen" },
    heading,
    tabs.length > 1 && h("nav", { class: "subnav", "aria-label": t(`app.screen.${entry}`) }, tabs),
  );
  const skip = button(t("app.skip"), () => document.getElementById("choices")?.focus(), {
    class: "skip",
  });
  fill(
    document.getElementById("app") ?? document.body,
    h(
      "header",
      {},
      skip,
      h("span", { class: "brand" }, t("app.title")),
      h("nav", { "aria-label": t("app.screens") }, entries),
      languageMenu(),
    ),
    main,
    h(
      "footer",
      {},
      h("div", { id: "work" }),
      `${t("app.private")} · worksheets ${about.version}`,
      backend !== "server" && [" · ", licences()],
    ),
  );
  MENU[entry][name](main);
  return heading;
}

function languageMenu() {
  /** @type {[string, string][]} */
  const choices = Object.entries(about.languages).map(([code, { words }]) => [
    code,
    words["cli.language_name"],
  ]);
  const change = (/** @type {string} */ code) => {
    shared.set("lang", code);
    show();
    document.getElementById("language")?.focus();
  };
  return menu(choices, language(), change, { id: "language", "aria-label": t("app.option.lang") });
}

function licences() {
  const save = async () => offered("licences.txt", new Blob([await asset("licences.txt")])).click();
  return button(t("app.licences"), save, { id: "licences", class: "link" });
}

addEventListener("screenchange", () => (show().focus(), scrollTo(0, 0)));
addEventListener("popstate", () => (readAddress(), show().focus({ preventScroll: true })));
addEventListener("beforeunload", (event) => {
  if (!isBookSaved() || !pile().isKept) event.preventDefault();
});
// A file that misses its place must not replace the page, and all that was typed in it.
for (const name of ["dragover", "drop"]) {
  addEventListener(
    name,
    (event) =>
      event instanceof DragEvent &&
      event.dataTransfer?.types.includes("Files") &&
      event.preventDefault(),
  );
}

readAddress();
show();
loadFonts();
wake();
if (backend === "folder") navigator.serviceWorker?.register("offline.js").catch(console.warn);
if (backend === "server") setInterval(() => fetch("icon.svg").catch(() => {}), STILL_HERE);

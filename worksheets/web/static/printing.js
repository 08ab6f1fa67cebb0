// What the screens that print have in common: choices at the side, the page, and the bar.

import { button, fill, h } from "./dom.js";
import { freshSeed, shared } from "./settings.js";
import { Viewer } from "./viewer.js";
import { t } from "./words.js";
import { latest } from "./work.js";

/**
 * @param {HTMLElement} root
 * @param {() => import("./viewer.js").Job & {ending: string}} wanted
 * @param {(isStale: () => boolean) => Promise<boolean>} [prepare] false if there is nothing to show
 */
export function printingScreen(root, wanted, prepare = async () => true) {
  const refresh = latest(root, async (isStale) => {
    if ((await prepare(isStale)) && !isStale()) await viewer.show(isStale);
  });
  /** @type {Viewer} */
  const viewer = new Viewer(root, refresh, wanted);
  return {
    viewer,
    refresh,
    /**
     * @param {import("./dom.js").Children[]} choices
     * @param {HTMLElement} [shown] in place of the bare viewer
     */
    mount(choices, shown = viewer.element) {
      const panel = h(
        "div",
        { class: "panel stack", id: "choices", tabIndex: -1, "data-problems": "" },
        ...choices,
      );
      root.append(h("div", { class: "split" }, panel, shown), viewer.bar);
      refresh();
    },
  };
}

/**
 * Buttons for another draw, and for a link to this one.
 * @param {() => unknown} refresh
 */
export function drawAndShare(refresh) {
  const said = h("p", { class: "hint", role: "status" });

  function shuffle() {
    shared.set("seed", freshSeed());
    const shown = document.getElementById("option-seed");
    if (shown instanceof HTMLInputElement) shown.value = shared.get("seed") ?? "";
    refresh();
  }

  async function share() {
    shared.set("lang", document.documentElement.lang);
    try {
      await navigator.clipboard.writeText(location.href);
      fill(said, t("app.shared"));
    } catch {
      fill(said, t("app.share_by_hand"));
    }
  }

  const buttons = [
    button(t("app.shuffle"), shuffle, { id: "shuffle" }),
    button(t("app.share"), share, { id: "share" }),
  ];
  return h("div", {}, h("div", { class: "row" }, buttons), said);
}

// The true page of a job's PDF, and the bar that prints or downloads it.

import { backend } from "./assets.js";
import { call } from "./backend.js";
import { chooser } from "./controls.js";
import { button, fill, h, refill } from "./dom.js";
import { download, print } from "./files.js";
import { remarks } from "./problems.js";
import { t } from "./words.js";
import { attempt, watched } from "./work.js";

/** @typedef {{job: string, options: Record<string, unknown>}} Job */

const WIDEST = 1100; // pixels
let hasShown = backend === "server";

export class Viewer {
  /** @type {(Job & {ending: string}) | null} */
  #current = null;
  #page = 0;
  #pages = 0;
  #showsKey = false;
  #image = h("img", { id: "preview", alt: t("app.preview"), hidden: true });
  #text = h("p", { class: "unseen" });
  #note = h("p", { class: "empty" }, t(hasShown ? "app.working" : "app.loading"));
  #tabs = h("div", { class: "tabs" });
  #count = h("span", { "aria-live": "polite" });
  #previous = button("‹", () => this.#turn(-1), {
    "aria-label": t("app.previous"),
    disabled: true,
  });
  #next = button("›", () => this.#turn(1), { "aria-label": t("app.next"), disabled: true });
  #remarks = h("div", { class: "stack", "aria-live": "polite" });
  #paper = h("span", { id: "paper", "aria-live": "polite" });
  #keys = h("span", { class: "keys" });

  /**
   * @param {HTMLElement} root of the screen
   * @param {() => unknown} refresh asks for `show` again
   * @param {() => Job & {ending: string}} wanted what the controls ask for right now
   */
  constructor(root, refresh, wanted) {
    this.root = root;
    this.refresh = refresh;
    this.wanted = wanted;
    const pager = h("div", { class: "pager" }, this.#previous, this.#count, this.#next);
    this.element = h(
      "section",
      { class: "viewer", "aria-label": t("app.preview") },
      h("div", { class: "toolbar" }, this.#tabs, pager),
      this.#remarks,
      h("div", { class: "paper" }, this.#note, this.#image, this.#text),
    );
    // A file for each pupil is previewed and printed as one, and downloaded as a ZIP.
    const get = () => download(wanted().options.split ? { ...wanted(), ending: ".zip" } : wanted());
    const printing = () => print(this.#file(this.#showsKey));
    this.printer = button(t("app.print"), () => attempt(root, printing), {
      id: "print",
      class: "primary",
    });
    const getter = button(t("app.download"), () => attempt(root, get), {
      id: "download",
      class: "primary",
    });
    this.bar = h("div", { class: "bar" }, this.#paper, this.#keys, getter, this.printer);
  }

  /** @param {boolean} key */
  #file(key) {
    const job = this.wanted();
    const ending = key ? job.ending.replace(/\.pdf$/, "-key.pdf") : job.ending;
    return { ...job, options: { ...job.options, split: undefined }, ending };
  }

  /** @param {number} step */
  #turn(step) {
    this.#page = Math.min(Math.max(0, this.#page + step), this.#pages - 1);
    this.refresh();
  }

  /** @param {string} sentence shown in place of a page */
  showNothing(sentence) {
    this.#image.hidden = true;
    this.#previous.disabled = this.#next.disabled = true;
    for (const part of [
      this.#text,
      this.#count,
      this.#paper,
      this.#keys,
      this.#tabs,
      this.#remarks,
    ])
      fill(part);
    fill(this.#note, sentence);
  }

  /** @param {() => boolean} isStale */
  async show(isStale) {
    if (this.#current?.ending !== this.wanted().ending) this.#page = 0;
    this.#current = this.wanted();
    const width = Math.min(
      WIDEST,
      Math.round((this.element.clientWidth || WIDEST) * devicePixelRatio),
    );
    const wish = { ...this.#file(false), key: this.#showsKey, page: this.#page, width };
    try {
      this.#draw(await (hasShown ? watched : call)("preview", wish));
    } catch (error) {
      this.#image.classList.add("stale");
      fill(this.#note);
      throw error;
    }
    if (isStale()) return;
    const { pages, paper } = await watched("count", this.#file(this.#showsKey));
    this.#pages = pages;
    fill(this.#count, t("app.page_of", { page: this.#page + 1, pages }));
    fill(this.#paper, t("app.paper", { n: paper }));
    this.#previous.disabled = this.#next.disabled = pages < 2;
  }

  /** @param {{png: string, text: string, page: number, hasKey: boolean, warnings: string[]}} shown */
  #draw({ png, text, page, hasKey, warnings }) {
    hasShown = true;
    this.#page = page;
    this.#showsKey &&= hasKey;
    Object.assign(this.#image, {
      src: `data:image/png;base64,${png}`,
      hidden: false,
      className: "",
    });
    fill(this.#note);
    fill(this.#text, text);
    fill(this.#remarks, remarks(warnings));
    fill(this.printer, t(this.#showsKey ? "app.print_key" : "app.print"));
    const getKey = () => attempt(this.root, () => download(this.#file(true)));
    refill(this.#keys, hasKey && button(t("app.download_key"), getKey, { id: "download-key" }));
    /** @type {[string, string][]} */
    const sides = [
      ["sheets", t("app.sheets")],
      ["key", t("key.title")],
    ];
    const turnTo = (/** @type {string} */ side) => {
      [this.#showsKey, this.#page] = [side === "key", 0];
      this.refresh();
    };
    const side = this.#showsKey ? "key" : "sheets";
    refill(
      this.#tabs,
      hasKey && chooser({ name: "side", label: t("app.preview") }, sides, side, turnTo),
    );
  }
}

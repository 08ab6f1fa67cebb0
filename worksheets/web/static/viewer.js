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
  #side = ""; // none for the pupils' pages, or `key`, `lesson` or `slides`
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
    const printing = () => print(this.#file(this.#side));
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

  /** @param {string} side */
  #file(side) {
    const job = this.wanted();
    const ending = side ? job.ending.replace(/\.pdf$/, `-${side}.pdf`) : job.ending;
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
    const wish = { ...this.#file(""), side: this.#side, page: this.#page, width };
    try {
      this.#draw(await (hasShown ? watched : call)("preview", wish));
    } catch (error) {
      this.#image.classList.add("stale");
      fill(this.#note);
      throw error;
    }
    if (isStale()) return;
    const { pages, paper } = await watched("count", this.#file(this.#side));
    this.#pages = pages;
    fill(this.#count, t("app.page_of", { page: this.#page + 1, pages }));
    fill(this.#paper, t("app.paper", { n: paper }));
    this.#previous.disabled = this.#next.disabled = pages < 2;
  }

  /** @param {{png: string, text: string, page: number, sides: string[], warnings: string[]}} shown */
  #draw({ png, text, page, sides, warnings }) {
    hasShown = true;
    this.#page = page;
    if (!sides.includes(this.#side)) this.#side = "";
    Object.assign(this.#image, {
      src: `data:image/png;base64,${png}`,
      hidden: false,
      className: "",
    });
    fill(this.#note);
    fill(this.#text, text);
    fill(this.#remarks, remarks(warnings));
    fill(this.printer, t(this.#side ? `app.print_${this.#side}` : "app.print"));
    const other = this.#side || sides[0];
    const get = () => attempt(this.root, () => download(this.#file(other)));
    refill(
      this.#keys,
      other && button(t(`app.download_${other}`), get, { id: `download-${other}` }),
    );
    /** @type {[string, string][]} */
    const tabs = sides.map((side) => [side, t(`app.side_${side}`)]);
    const turnTo = (/** @type {string} */ side) => {
      [this.#side, this.#page] = [sides.includes(side) ? side : "", 0];
      this.refresh();
    };
    const control = { name: "side", label: t("app.preview") };
    refill(
      this.#tabs,
      tabs.length > 0 &&
        chooser(control, [["sheets", t("app.sheets")], ...tabs], this.#side || "sheets", turnTo),
    );
  }
}

// Links between screens.

import { h } from "./dom.js";
import { go } from "./settings.js";

/**
 * @param {string} screen
 * @param {string} label
 * @param {boolean} [isCurrent]
 */
export function linkTo(screen, label, isCurrent = false) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(screen);
  }
  return h("a", { href: `#${screen}`, onclick, "aria-current": isCurrent ? "page" : null }, label);
}

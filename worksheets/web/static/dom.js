// Building elements. Text only ever becomes a text node.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Child | Child[] | (Child | Child[])[]} Children */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} [properties] `aria-…`, `data-…`, `role` and `class` are attributes
 * @param {...Children} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (/^(aria-|data-|role$|class$|for$)/.test(name)) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * @param {Element} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Fill an element anew, and keep the keyboard's focus on the control that had it.
 * @param {Element} element
 * @param {...Children} children
 */
export function refill(element, ...children) {
  const active = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (!active || active.isConnected) return;
  const again = active.id && document.getElementById(active.id);
  (again || element.querySelector("input, select, textarea, button"))?.focus();
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [properties]
 */
export function button(label, onclick, properties = {}) {
  return h("button", { type: "button", onclick, ...properties }, label);
}

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * Listen to the window for as long as an element is on the page.
 * @param {Element} element
 * @param {string} name of the event
 * @param {() => unknown} listener
 */
export function whileShown(element, name, listener) {
  addEventListener(name, function heard() {
    if (element.isConnected) listener();
    else removeEventListener(name, heard);
  });
}

// The plain kinds of control. Each has a label, and a place for its problem.

import { h } from "./dom.js";

/** @typedef {{name: string, label: string, hint?: string}} Labelled */
/** @typedef {(value: string) => unknown} Change */

const MOST_SIDE_BY_SIDE = 44; // characters in all the labels of a row of choices
const MOST_CHOICES = 7;

/**
 * @param {Labelled} control
 * @param {HTMLElement} input
 * @param {boolean} [isSwitch]
 */
export function labelled({ name, label, hint }, input, isSwitch = false) {
  input.id = `option-${name}`;
  if (hint) input.setAttribute("aria-describedby", `hint-${name}`);
  const title = h("label", { for: input.id }, label);
  return h(
    "div",
    { class: isSwitch ? "control switch" : "control", "data-control": name },
    isSwitch ? [input, title] : [title, input],
    hint && h("p", { class: "hint", id: `hint-${name}` }, hint),
  );
}

/**
 * @param {Labelled} control
 * @param {string} value
 * @param {Change} change
 * @param {Record<string, any>} [more]
 */
export function textBox(control, value, change, more = {}) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "text",
    value,
    autocomplete: "off",
    spellcheck: false,
    ...more,
    oninput: () => change(input.value),
  });
  return labelled(control, input);
}

/**
 * @param {Labelled} control
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function tickBox(control, checked, change) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", checked, onchange: () => change(input.checked) });
  return labelled(control, input, true);
}

/**
 * @param {[string, string][]} choices each with its label
 * @param {string} value
 * @param {Change} change
 * @param {Record<string, any>} [more]
 */
export function menu(choices, value, change, more = {}) {
  const options = choices.map(([own, label]) =>
    h("option", { value: own, selected: own === value }, label),
  );
  /** @type {HTMLSelectElement} */
  const select = h("select", { ...more, onchange: () => change(select.value) }, options);
  return select;
}

/**
 * A few short choices stand side by side, and more go into a menu.
 * @param {Labelled} control
 * @param {[string, string][]} choices
 * @param {string} value
 * @param {Change} change
 */
export function chooser(control, choices, value, change) {
  const length = choices.reduce((sum, [, label]) => sum + label.length, 0);
  const isShort =
    choices.length <= 3 || length <= 32 || choices.every(([, label]) => label.length < 3);
  if (!isShort || choices.length > MOST_CHOICES || length > MOST_SIDE_BY_SIDE)
    return labelled(control, menu(choices, value, change));
  const { name } = control;
  const radios = choices.map(([own, label]) => {
    const input = {
      type: "radio",
      name,
      id: `option-${name}-${own}`,
      value: own,
      checked: own === value,
    };
    return h(
      "label",
      {},
      h("input", { ...input, onchange: () => change(own) }),
      h("span", {}, label),
    );
  });
  const row = h("div", { class: "choices" }, radios);
  return h(
    "fieldset",
    { class: "control", "data-control": name },
    h("legend", {}, control.label),
    row,
  );
}

/**
 * @param {string} title
 * @param {...import("./dom.js").Children} children
 */
export const folded = (title, ...children) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...children));

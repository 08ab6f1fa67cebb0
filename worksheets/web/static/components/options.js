// A job's controls are made from the fields of its request, and spell out its options.

import { h } from "preact";
import { controlsOf, t } from "../app/words.js";
import { setSetting, setting, settingList } from "../state/actions/address.js";
import { Chooser, CommittedInput, Field, TextBox, TickBox } from "./controls.js";

/** @import { Control } from "../app/words.js" */
/** @import { Choices } from "./controls.js" */

/**
 * @param {string} job
 * @param {string} name
 */
export function controlOf(job, name) {
  const control = controlsOf(job).find((control) => control.name === name);
  if (!control) throw new Error(`${job} has no option ${name}`);
  return control;
}

/**
 * The control of one option, wherever its value is kept. A switch's value is "1" or "0".
 * @param {object} props
 * @param {Control} props.control
 * @param {string} props.value
 * @param {(value: string) => unknown} props.onChange
 * @param {boolean} [props.commits] typed text is reported once it is whole, and not at every key
 */
export function OptionControl({ control, value, onChange, commits = false }) {
  const { name, label, hint, kind } = control;
  const labelled = { name, label, hint };
  if (kind === "switch") {
    const onTick = (/** @type {boolean} */ isOn) => onChange(isOn ? "1" : "0");
    return h(TickBox, { ...labelled, checked: value === "1", onChange: onTick });
  }
  if (!control.choices.length) {
    const attributes = kind === "number" ? { inputMode: "numeric" } : {};
    if (!commits) return h(TextBox, { ...labelled, value, onChange, attributes });
    return h(Field, {
      ...labelled,
      input: (ties) =>
        h(CommittedInput, { value, onChange, attributes: { ...ties, ...attributes } }),
    });
  }
  const isChosen = control.choices.some(([choice]) => choice === value);
  if (isChosen || control.choices.length <= 3) {
    const shown = isChosen ? value : control.choices[0][0];
    return h(Chooser, { ...labelled, choices: control.choices, value: shown, onChange });
  }
  /** @type {Choices} */
  const choices = [["", t("app.choose")], ...control.choices];
  return h(Chooser, { ...labelled, choices, value: "", onChange });
}

/**
 * The control of an option whose value lives in the address.
 * @param {{job: string, name: string, control?: Control}} props
 */
export function Setting({ job, name, control = controlOf(job, name) }) {
  if (control.kind === "texts") {
    const value = settingList(job, name).join(", ");
    const split = (/** @type {string} */ text) => text.split(",").map((part) => part.trim());
    const onChange = (/** @type {string} */ text) => setSetting(job, name, split(text));
    return h(OptionControl, { control, value, onChange, commits: true });
  }
  const value = setting(job, name) ?? control.usual;
  return h(OptionControl, { control, value, onChange: (text) => setSetting(job, name, text) });
}

/**
 * Those of these options that the teacher has chosen. The rest are for the request to decide.
 * @param {string} job
 * @param {string[]} names
 */
export function chosenOptions(job, names) {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const name of names) {
    const value = setting(job, name);
    if (value === undefined) continue;
    const { kind } = controlOf(job, name);
    if (kind === "switch") options[name] = value === "1";
    else options[name] = kind === "texts" ? settingList(job, name) : value;
  }
  return options;
}

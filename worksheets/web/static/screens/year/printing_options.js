// How a year is printed.

import { h } from "preact";
import { about, t } from "../../app/words.js";
import { Folded } from "../../components/controls.js";
import { OptionControl, controlOf } from "../../components/options.js";
import { OwnPhrases } from "../../components/sheets/form.js";
import { useSaved } from "./use_saved.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Control } from "../../app/words.js" */

/** @typedef {(name: string, value: string) => unknown} SetOption */

export const PRINTING_OPTIONS = [
  "versions",
  "dealt",
  "pairs",
  "scannable",
  "booklets",
  "duplex",
  "large",
  "colour",
  "per_page",
  "paper",
  "spelling",
  "title",
];

/** @param {{control: Control, value: string, onChange: SetOption}} props */
function SavedOption({ control, value, onChange }) {
  const saved = useSaved(value, (wanted) => onChange(control.name, wanted));
  return h(OptionControl, { control, ...saved, commits: true });
}

/**
 * @param {object} props
 * @param {Record<string, string>} props.settings
 * @param {SetOption} props.onChange
 * @param {ComponentChildren} [props.children] further controls, which come first
 */
export function PrintingOptions({ settings, onChange, children }) {
  const names = PRINTING_OPTIONS.filter((name) => name !== "spelling" || settings.lang === "fr");
  const controls = names.map((name) => {
    const control = controlOf("year", name);
    const value = control.kind === "switch" ? settings[name] || "0" : (settings[name] ?? "");
    return h(SavedOption, { key: name, control, value, onChange });
  });
  return h(
    Folded,
    { title: t("app_year.printing"), id: "printing" },
    children,
    controls,
    h(OwnPhrases, null),
  );
}

/** @param {{value: string, onChange: SetOption}} props */
export function SheetsLanguage({ value, onChange }) {
  /** @type {Control} */
  const control = {
    ...controlOf("year", "lang"),
    label: t("app_year.sheets_language"),
    choices: Object.entries(about().languages).map(([code, { words }]) => [
      code,
      words["cli.language_name"],
    ]),
  };
  return h(SavedOption, { control, value, onChange });
}

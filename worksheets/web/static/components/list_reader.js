// Taking in a class list: typed, pasted or dropped. Python reads it.

import { Fragment, h } from "preact";
import { t } from "../app/words.js";
import { Button, Chips, Field, Folded, Menu } from "./controls.js";
import { DropZone } from "./drop_zone.js";
import { OptionControl, controlOf } from "./options.js";
import { Remarks } from "./problems.js";

/** @import { GivenList, ListReading } from "../backend/types/pupils.js" */
/** @import { Choices } from "./controls.js" */

/** @typedef {{list: GivenList, onChange: (list: GivenList) => unknown}} ListProps */

/** @type {GivenList} */
export const NO_LIST = { text: "", file: null, options: {}, className: "", isSwapped: false };

/** @param {GivenList} list */
export const isGiven = (list) => list.file !== null || list.text.trim() !== "";

/**
 * How to read one list says nothing about the next, so a new one starts afresh.
 * @param {ListProps} props
 */
export function ListInputs({ list, onChange }) {
  /** @param {string} text */
  const type = (text) => onChange({ ...(list.file || !text ? NO_LIST : list), text });
  const chips = list.file ? [{ name: list.file.name, remove: () => onChange(NO_LIST) }] : [];
  return h(
    Fragment,
    null,
    h(Field, {
      name: "names",
      label: t("app.paste"),
      input: (ties) =>
        h("textarea", {
          ...ties,
          rows: 6,
          spellcheck: false,
          autocomplete: "off",
          value: list.text,
          onInput: (/** @type {Event} */ event) =>
            type(/** @type {HTMLTextAreaElement} */ (event.currentTarget).value),
        }),
    }),
    h(
      DropZone,
      {
        control: "roster",
        label: t("app.drop_list"),
        onFiles: ([file]) => onChange({ ...NO_LIST, file }),
      },
      h(Chips, { chips }),
    ),
    isGiven(list) && h(ReadingHints, { list, onChange }),
  );
}

/** @param {ListProps} props */
function ReadingHints({ list, onChange }) {
  const names = list.file ? ["columns", "skip_rows", "encoding"] : ["columns", "skip_rows"];
  const controls = names.map((name) =>
    h(OptionControl, {
      control: controlOf("roster", name),
      value: [list.options[name] ?? ""].flat().join(", "),
      commits: true,
      onChange(text) {
        const isList = name === "columns" && text !== "";
        const value = isList ? text.split(",").map((part) => part.trim()) : text;
        onChange({ ...list, options: { ...list.options, [name]: value } });
      },
    }),
  );
  return h(Folded, { title: t("app.how_to_read"), id: "how-to-read" }, controls);
}

/**
 * The names as they were understood, for her to look over.
 * @param {ListProps & {reading: ListReading}} props
 */
export function ListAsRead({ list, onChange, reading }) {
  /** @type {Choices} */
  const classes = reading.classNames.map((name) => [name, name || "–"]);
  const pupils = reading.pupils.map(({ first, last }) =>
    h("li", null, h("b", null, first), ` ${last}`),
  );
  return h(
    "div",
    { class: "stack", id: "understood" },
    classes.length > 1 &&
      h(Menu, {
        name: "list_class",
        label: t("app_class.which_class"),
        choices: classes,
        value: reading.className,
        onChange: (className) => onChange({ ...list, className }),
      }),
    h("p", null, t("app_class.as_read", { n: reading.pupils.length })),
    h("ul", { class: "names" }, pupils),
    reading.hasGuessedColumns &&
      h(Button, {
        id: "swap-names",
        class: "link",
        label: t("app_class.swap"),
        onClick: () => onChange({ ...list, isSwapped: !list.isSwapped }),
      }),
    list.file && h("p", { class: "hint" }, reading.notes.join(" ")),
    h(Remarks, { lines: reading.warnings }),
  );
}

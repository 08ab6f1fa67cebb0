// Ten minutes' work for the pupils who need help with a skill, to read at their table or to print.

import { Fragment, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../app/words.js";
import { printPdf } from "../backend/files.js";
import { query } from "../state/actions/book.js";
import { deliverFile } from "../state/actions/deliver.js";
import { Button } from "./controls.js";
import { useCall } from "./use_call.js";

/** @import { GroupNote, NotePart } from "../backend/types/notes.js" */

/** @param {string} skill */
const wishFor = (skill) => ({ skill, options: { lang: language() }, usesBook: true });

/** @param {{skill: string}} props */
export function GroupNoteButton({ skill }) {
  const [isOpen, setOpen] = useState(false);
  const { answer, isCurrent } = useCall("notes/group", isOpen ? wishFor(skill) : null);
  const onClose = () => setOpen(false);
  return h(
    Fragment,
    null,
    h(Button, {
      id: `group-note-${skill}`,
      class: "secondary",
      label: t("app_notes.open"),
      onClick: () => setOpen(true),
    }),
    answer && isCurrent && h(NoteDialog, { skill, note: answer, onClose }),
  );
}

/** @param {{skill: string, note: GroupNote, onClose: () => void}} props */
function NoteDialog({ skill, note, onClose }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  function print() {
    close(); // or it would hide the progress, and any problem
    return deliverFile(printPdf, (watch) => query("notes/print", wishFor(skill), watch));
  }
  return h(
    "dialog",
    { id: "group-note", ref: dialog, onClose, "aria-labelledby": "group-note-title" },
    // The focus starts at the top, so that a phone does not scroll to the buttons.
    h("h2", { id: "group-note-title", tabIndex: -1, autofocus: true }, note.title),
    h("p", null, h("b", null, note.names)),
    note.parts.map((part) => h(Part, { key: part.name, part })),
    h(
      "div",
      { class: "row" },
      h(Button, { id: "group-note-close", label: t("app.close"), onClick: close }),
      h(Button, {
        id: "group-note-print",
        class: "secondary",
        label: t("app.print"),
        onClick: print,
      }),
    ),
  );
}

/** @param {{part: NotePart}} props */
function Part({ part: { name, lines } }) {
  const items = lines.map((line) => h("li", null, line));
  const content = lines.length > 1 ? h("ol", null, items) : h("p", null, lines[0]);
  return h("section", null, h("h3", null, name), content);
}

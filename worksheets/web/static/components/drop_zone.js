// A place to drop or choose files.

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/words.js";
import { readUpload } from "../backend/uploads.js";
import { attempt } from "../state/actions/feedback.js";
import { Problem, useProblemOf } from "./problems.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Upload } from "../backend/types/files.js" */

/**
 * @param {object} props
 * @param {string} props.control the name under which its problems come back
 * @param {string} props.label
 * @param {(files: Upload[]) => unknown} props.onFiles if it throws, the problem is shown
 * @param {boolean} [props.multiple]
 * @param {boolean} [props.scans] it takes those too, and on a phone a single photo
 * @param {ComponentChildren} [props.children]
 */
export function DropZone({ control, label, onFiles, multiple = false, scans = false, children }) {
  const [isOver, setOver] = useState(false);
  const problem = useProblemOf(control);

  /** @param {File[]} files */
  const take = (files) =>
    attempt(async () => {
      const uploads = [];
      for (const file of multiple ? files : files.slice(0, 1)) {
        uploads.push(await readUpload(file, control, scans));
      }
      if (uploads.length) await onFiles(uploads);
    });

  /** @param {Event} event */
  function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    take([...(input.files ?? [])]);
    input.value = "";
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    setOver(false);
    take([...(event.dataTransfer?.files ?? [])]);
  }

  const input = { type: "file", class: "unseen", onChange };
  return h(
    "div",
    { class: "control", "data-control": control },
    h(
      "label",
      {
        class: isOver ? "drop over" : "drop",
        onDragOver: () => setOver(true),
        onDragLeave: () => setOver(false),
        onDrop,
      },
      h("input", { ...input, id: `file-${control}`, multiple }),
      h("span", null, label),
      h("b", null, t("app.browse")),
    ),
    scans &&
      h(
        "label",
        { class: "drop camera" },
        h("input", { ...input, accept: "image/jpeg", capture: "environment" }),
        h("b", null, t("app.photo")),
      ),
    children,
    problem && h(Problem, { text: problem }),
  );
}

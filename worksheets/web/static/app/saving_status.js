// The header says plainly where the class is saved, and offers the one thing that is left to do.

import { h } from "preact";
import { Button } from "../components/controls.js";
import { undo } from "../state/actions/book.js";
import {
  allowLinkedFile,
  canLink,
  linkFile,
  saveCopy,
  settleLinkConflict,
} from "../state/actions/copies.js";
import { attempt } from "../state/actions/feedback.js";
import { store } from "../state/store.js";
import { t } from "./words.js";

/** @typedef {{id: string, label: string, action: () => Promise<unknown>}} Remedy */

/** @returns {{text: string, remedy?: Remedy}} a remedy only if something is at risk */
function status() {
  const keeping = store.keeping.value;
  const name = keeping.fileName;
  const copy = { id: "save-copy", label: t("app_class.save_copy"), action: saveCopy };
  if (keeping.hasLinkConflict) {
    const remedy = { id: "settle-file", label: t("app.choose"), action: settleLinkConflict };
    return { text: t("app_class.file_changed", { name }), remedy };
  }
  if (keeping.needsPermission) {
    const remedy = { id: "allow-file", label: t("app_class.allow"), action: allowLinkedFile };
    return { text: t("app_class.needs_permission", { name }), remedy };
  }
  if (name) {
    const isSaving = store.pendingChanges.value > 0 || !keeping.isCopied;
    return { text: isSaving ? t("app_class.saving") : `✓ ${t("app_class.saved_in", { name })}` };
  }
  if (keeping.isCopied) return { text: `✓ ${t("app_class.copied")}` };
  if (keeping.hasFailed) return { text: t("app_class.not_stored"), remedy: copy };
  if (keeping.place === "tab") return { text: t("app_class.only_in_tab"), remedy: copy };
  const link = { id: "link-file", label: t("app_class.link"), action: linkFile };
  return { text: t("app_class.only_in_browser"), remedy: canLink() ? link : copy };
}

export function SavingStatus() {
  const canUndo = store.undoSteps.value.length > 0;
  const { hasBook } = store.keeping.value;
  if (!hasBook && !canUndo) return null;
  const { text, remedy } = status();
  return h(
    "div",
    { class: remedy ? "saving at-risk" : "saving" },
    hasBook && h("span", { id: "saved" }, text),
    remedy &&
      h(Button, { id: remedy.id, label: remedy.label, onClick: () => attempt(remedy.action) }),
    h(Button, {
      id: "undo-change",
      label: `↶ ${t("app.undo_change")}`,
      disabled: !canUndo,
      onClick: () => attempt(undo),
    }),
  );
}

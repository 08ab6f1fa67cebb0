import { h } from "preact";
import { Button } from "../components/controls.js";
import { undo } from "../state/actions/book.js";
import { attempt } from "../state/actions/feedback.js";
import { store } from "../state/store.js";
import { t } from "./words.js";

export function SavingStatus() {
  if (!store.undoSteps.value.length) return null;
  return h(Button, { id: "undo", label: t("app.undo_change"), onClick: () => attempt(undo) });
}

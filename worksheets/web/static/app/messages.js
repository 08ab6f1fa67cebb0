// What floats above the screen: long work, the report of a change, and a question.

import { useComputed } from "@preact/signals";
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/controls.js";
import { undo } from "../state/actions/book.js";
import { attempt, notify } from "../state/actions/feedback.js";
import { store } from "../state/store.js";
import { t } from "./words.js";

const READING_TIME = 6000; // ms, and more for each character
const TIME_PER_CHARACTER = 60;

export function LongWork() {
  const work = store.longWork.value;
  if (!work) return null;
  return h(
    "div",
    { class: "floating working", role: "status" },
    t("app.working"),
    h("progress", { "aria-label": t("app.working"), value: work.share ?? undefined }),
    h(Button, { label: t("app.cancel"), class: "cancel", onClick: work.cancel }),
  );
}

export function UnstoredDrafts() {
  const isShown = useComputed(() => store.unstoredDrafts.value.length > 0);
  if (!isShown.value) return null;
  return h("p", { class: "remark failed", id: "unstored", role: "alert" }, t("app.unstored"));
}

export function Notice() {
  const notice = store.notice.value;
  useEffect(() => {
    if (!notice) return undefined;
    const length = notice.lines.join("").length;
    const timer = setTimeout(() => notify([]), READING_TIME + TIME_PER_CHARACTER * length);
    return () => clearTimeout(timer);
  }, [notice]);
  const content =
    notice &&
    h(
      "div",
      { class: "floating" },
      h(
        "div",
        null,
        notice.lines.map((line) => h("p", null, line)),
      ),
      notice.canUndo && h(Button, { label: t("app.undo_change"), onClick: () => attempt(undo) }),
      h(Button, {
        label: "×",
        class: "plain",
        "aria-label": t("app.close"),
        onClick: () => notify([]),
      }),
    );
  return h("div", { id: "notice", role: "status" }, content);
}

export function Question() {
  const question = store.question.value;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, [question]);
  if (!question) return null;
  const cancel = () => question.answer("");
  const buttons = question.choices.map(([choice, label]) =>
    h(Button, {
      id: `answer-${choice}`,
      class: "secondary",
      label,
      onClick: () => question.answer(choice),
    }),
  );
  return h(
    "dialog",
    { id: "question", ref: dialog, onCancel: cancel, "aria-labelledby": "question-text" },
    h("p", { id: "question-text" }, question.text),
    h(
      "div",
      { class: "row" },
      h(Button, { id: "answer-cancel", label: t("app.cancel"), onClick: cancel }),
      buttons,
    ),
  );
}

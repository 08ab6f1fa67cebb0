// A phone marks on its own copy of the book, and sends the marks to the computer as a file.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button, Folded } from "../../components/controls.js";
import { OpenBook } from "../../components/open_book.js";
import { saveCopy } from "../../state/actions/copies.js";
import { attempt } from "../../state/actions/feedback.js";
import { hasClass } from "../../state/store.js";
import { sendMarks } from "./file_actions.js";

const STEPS = ["copy", "open", "send", "again"];

/** @param {{handout: number} & Record<string, unknown>} props */
export const SendButton = ({ handout, ...attributes }) =>
  h(Button, {
    ...attributes,
    class: "secondary",
    label: t("app_review.send"),
    onClick: () => sendMarks(handout),
  });

/** @param {{handout: number, hasMarks: boolean, waitsForReview: boolean}} props */
export const SendMarks = ({ handout, hasMarks, waitsForReview }) =>
  h(
    "section",
    { class: "sheet stack send-marks", id: "phone" },
    h("h2", null, t("app_review.phone")),
    h(
      "div",
      { class: "row" },
      h(SendButton, { handout, id: "send-marks", disabled: !hasMarks }),
      h("p", { class: "hint" }, t("app_review.send_hint")),
    ),
    waitsForReview && h("p", { class: "hint" }, t("app_review.send_unreviewed")),
    h(PhoneSteps, null),
  );

export const PhoneSteps = () =>
  h(
    Folded,
    { id: "phone-steps", title: t("app_review.how") },
    h(
      "ol",
      { class: "stack" },
      STEPS.map((step) => h("li", null, t(`app_review.step_${step}`))),
    ),
    hasClass.value &&
      h(Button, {
        id: "copy-for-phone",
        class: "link",
        label: t("app_class.save_copy"),
        onClick: () => attempt(saveCopy),
      }),
    h(OpenBook, null),
  );

// What This week changes in the book, besides printing.

import { t } from "../../app/words.js";
import { changeBook } from "../../state/actions/book.js";
import { confirm } from "../../state/actions/feedback.js";

/** @import { HandoutSummary } from "../../backend/types/book.js" */

/** @param {HandoutSummary} handout */
export async function withdrawHandout({ id, title }) {
  if (await confirm(t("app_week.withdraw_sure", { title }), t("app_week.withdraw"))) {
    await changeBook("book/withdraw", { handout: id });
  }
}

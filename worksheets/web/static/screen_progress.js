// How the pupils of the class book are doing.

import { bookPanel, openBook } from "./book.js";
import { button } from "./dom.js";
import { download } from "./files.js";
import { Form } from "./form.js";
import { printingScreen } from "./printing.js";
import { Settings, go, shared } from "./settings.js";
import { t } from "./words.js";
import { attempt } from "./work.js";

/** @param {HTMLElement} root */
export function progressScreen(root) {
  const wanted = () => ({
    job: "progress",
    book: openBook(),
    options: form.options(),
    ending: ".pdf",
  });
  const { viewer, refresh, mount } = printingScreen(root, wanted, async () => {
    viewer.bar.hidden = table.hidden = next.hidden = !openBook();
    if (!openBook()) viewer.showNothing(t("app.book_none"));
    return Boolean(openBook());
  });
  /** @type {Form} */
  const form = new Form("progress", refresh);
  const save = () => attempt(root, () => download({ ...wanted(), ending: ".xlsx" }));
  const table = button(t("app.report_xlsx"), save, { id: "report-xlsx" });
  const next = button(t("app.option.next"), nextSheets, { id: "next-sheets" });
  mount([bookPanel(refresh), next, table, form.more(["class_name"])]);
  viewer.element.classList.add("second");
}

function nextSheets() {
  shared.set("pupils", "book");
  new Settings("exercises").set("next", "1");
  go("exercises");
}

// How the pupils of the class book are doing.

import { bookPanel, openBook, presentInBook } from "./book.js";
import { labelled, menu } from "./controls.js";
import { button, h, refill } from "./dom.js";
import { download } from "./files.js";
import { Form } from "./form.js";
import { fullName } from "./memory.js";
import { printingScreen } from "./printing.js";
import { Settings, go, shared } from "./settings.js";
import { t } from "./words.js";
import { attempt } from "./work.js";

/** @param {HTMLElement} root */
export function progressScreen(root) {
  let pupil = ""; // no setting, since those stand in the address
  const whose = h("div");
  const wanted = () => ({
    job: "progress",
    book: openBook(),
    options: { ...form.options(), pupil },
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

  function showPupils() {
    /** @type {[string, string][]} */
    const names = presentInBook().map((one) => [fullName(one), fullName(one)]);
    if (!names.some(([name]) => name === pupil)) pupil = "";
    const choose = (/** @type {string} */ name) => ((pupil = name), refresh());
    const choices = menu([["", t("app.unset.pupil")], ...names], pupil, choose);
    refill(whose, openBook() && labelled({ name: "pupil", label: t("app.option.pupil") }, choices));
  }

  showPupils();
  const panel = bookPanel(() => (showPupils(), refresh()));
  mount([panel, whose, next, table, form.more(["class_name", "pupil"])]);
  viewer.element.classList.add("second");
}

function nextSheets() {
  shared.set("pupils", "book");
  new Settings("exercises").set("next", "1");
  go("exercises");
}

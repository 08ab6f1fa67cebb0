// Where the class book is kept, and the ways to copy, open and forget it.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { OpenBook } from "../../components/open_book.js";
import { StorageWarning } from "../../components/storage_warning.js";
import { canLink, linkFile, saveCopy } from "../../state/actions/copies.js";
import { download } from "../../state/actions/deliver.js";
import { attempt } from "../../state/actions/feedback.js";
import { store } from "../../state/store.js";
import { askToForget } from "./actions.js";

export function Keeping() {
  const { place, fileName } = store.keeping.value;
  const where = place === "browser" && fileName ? "linked" : place;
  const spreadsheet = { job: "book", options: {}, ending: ".xlsx", usesBook: true };
  return h(
    "section",
    { class: "panel stack", id: "keeping" },
    h("h2", null, t("app_class.where")),
    h("p", null, t(`app_class.kept_in_${where}`, { name: fileName })),
    place === "browser" && h(StorageWarning, null),
    h(
      "div",
      { class: "row" },
      h(Button, {
        id: "copy-book",
        label: t("app_class.save_copy"),
        onClick: () => attempt(saveCopy),
      }),
      canLink() &&
        h(Button, {
          id: "link-book",
          label: t("app_class.link"),
          onClick: () => attempt(linkFile),
        }),
      h(Button, {
        id: "export",
        label: t("app.book_export"),
        onClick: () => download(spreadsheet),
      }),
    ),
    h(OpenBook, null),
    h(Button, { id: "forget", class: "link", label: t("app.forget"), onClick: askToForget }),
  );
}

// Opening a class book from a file. A file that the server was given is never replaced by another.

import { h } from "preact";
import { t } from "../app/words.js";
import { goTo } from "../state/actions/address.js";
import { openBookFile } from "../state/actions/copies.js";
import { hasClass, store } from "../state/store.js";
import { DropZone } from "./drop_zone.js";

/** @import { Upload } from "../backend/types/files.js" */

/** @param {Upload[]} files */
async function open([file]) {
  const before = store.revision.value;
  await openBookFile(file);
  if (store.revision.value !== before) goTo("week");
}

export function OpenBook() {
  if (store.keeping.value.isFileNamed && hasClass.value) return null;
  return h(DropZone, { control: "book", label: t("app_class.open_saved"), onFiles: open });
}

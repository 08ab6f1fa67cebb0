// In Chrome and Edge, all pages that are opened from the disk share one storage.

import { h } from "preact";
import { t } from "../app/words.js";
import { backend } from "../backend/assets.js";

export function StorageWarning() {
  if (backend !== "file") return null;
  return h("p", { class: "remark", id: "storage-warning" }, t("app_class.other_pages"));
}

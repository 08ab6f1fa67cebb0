// "Forget everything" holds for every tab. It deletes no file that the teacher named.

import { batch } from "@preact/signals";
import { t } from "../../app/words.js";
import { backend } from "../../backend/assets.js";
import { call } from "../../backend/calls.js";
import { forgetPrinted } from "../../backend/files.js";
import { database } from "../storage/database.js";
import { tellTabs } from "../storage/tabs.js";
import { clearArea } from "../storage/web_storage.js";
import { store } from "../store.js";
import { forgetSettings } from "./address.js";
import { changesMade, refreshSummary } from "./book.js";
import { forgetDrafts } from "./drafts.js";
import { notify, whileBusy } from "./feedback.js";
import { findBook } from "./finding.js";
import { forgetKeeping } from "./keeping.js";

export async function forgetEverything() {
  await changesMade();
  const { isFileNamed, fileName } = store.keeping.peek();
  if (backend === "server") {
    await call("book/forget", { book: { inFile: true, mayChange: true } });
  }
  await database.clear().catch(console.warn);
  clearArea("localStorage");
  tellTabs("forgotten");
  await forgetInThisTab();
  notify([
    isFileNamed ? t("app_class.forgotten_but", { name: fileName }) : t("app_class.forgotten"),
  ]);
}

export function forgetInThisTab() {
  clearArea("sessionStorage");
  forgetPrinted();
  batch(() => {
    forgetKeeping();
    forgetDrafts();
    forgetSettings();
    store.revision.value = "";
    store.summary.value = null;
    store.lessonPicture.value = null;
    store.undoSteps.value = [];
    store.notice.value = null;
  });
  call("forget", {}).catch(console.warn);
  return whileBusy(async () => {
    await findBook();
    await refreshSummary();
  });
}

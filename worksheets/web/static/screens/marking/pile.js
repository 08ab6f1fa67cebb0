// Where files are dropped, what came of them, and the sheets that still need a name.

import { Fragment, h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../app/words.js";
import { Camera } from "../../components/camera/camera.js";
import { Button, Folded, TextBox } from "../../components/controls.js";
import { DropZone } from "../../components/drop_zone.js";
import { Remarks } from "../../components/problems.js";
import { StainedCode, Writing } from "../../components/scans.js";
import { hasClass, presentPupils, store } from "../../state/store.js";
import { setDayOfWork } from "./actions.js";
import { INTO_THE_BOOK, WITHOUT_A_CLASS } from "./camera_desks.js";
import { discardSheet, dismissPile, nameSheet, restoreUndoneSheet } from "./pile_actions.js";
import { PupilPicker } from "./pupil_picker.js";
import { dayOfWork, lastPile, looseSheets } from "./state.js";

/** @import { Upload } from "../../backend/types/files.js" */
/** @import { LooseSheet } from "../../backend/types/marking.js" */

/** @param {{onFiles: (files: Upload[]) => unknown}} props */
export const PileDrop = ({ onFiles }) =>
  h(
    Fragment,
    null,
    h(Camera, { desk: hasClass.value ? INTO_THE_BOOK : WITHOUT_A_CLASS }),
    h(DropZone, {
      control: "files",
      label: t("app.drop_work"),
      multiple: true,
      scans: true,
      onFiles,
    }),
  );

export function PileOptions() {
  useLayoutEffect(() => () => setDayOfWork(""), []);
  return h(
    Folded,
    { id: "pile-options", title: t("app.more") },
    h(TextBox, {
      name: "date",
      label: t("app.option.date"),
      value: dayOfWork.value,
      onChange: setDayOfWork,
    }),
    h(StainedCode, null),
  );
}

/** @param {{more?: string[]}} props `more` is what is still missing from the pile now */
export function PileReport({ more = [] }) {
  const lines = [...(lastPile.get()?.remarks ?? []), ...more];
  if (!lines.length) return null;
  return h(
    "section",
    { class: "sheet pile-report", id: "pile-report" },
    h(Remarks, { lines }),
    h(Button, { label: "×", class: "plain", "aria-label": t("app.close"), onClick: dismissPile }),
  );
}

export function UnnamedSheets() {
  const revision = store.revision.value;
  useLayoutEffect(() => restoreUndoneSheet(revision), [revision]);
  const sheets = looseSheets.get();
  if (!sheets.length) return null;
  return h(
    "section",
    { class: "sheet stack unnamed", id: "unnamed" },
    h("h2", null, t("app_marking.unnamed", { n: sheets.length })),
    h("p", { class: "hint" }, t("app_marking.unnamed_hint")),
    sheets.map((sheet, index) => h(UnnamedSheet, { key: sheet.id, sheet, index })),
  );
}

/** @param {{sheet: LooseSheet, index: number}} props */
const UnnamedSheet = ({ sheet, index }) =>
  h(
    "div",
    { class: "row" },
    h(Writing, { png: sheet.namePicture }),
    h("p", null, [sheet.pupil, sheet.origin].filter(Boolean).join(" · ")),
    h(PupilPicker, {
      name: `name-${index}`,
      label: t("mark.whose", { place: sheet.origin }),
      action: t("app_marking.give"),
      pupils: presentPupils.value,
      onPick: (pupil) => nameSheet(sheet, pupil.id),
    }),
    h(Button, {
      id: `discard-${index}`,
      class: "link",
      label: t("app_marking.discard_sheet"),
      onClick: () => discardSheet(sheet),
    }),
  );

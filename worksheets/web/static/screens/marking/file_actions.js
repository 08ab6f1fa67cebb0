// Printing, downloading and sending the files of a handout.

import { language, t } from "../../app/words.js";
import { printPdf, saveFile, shareFile } from "../../backend/files.js";
import { setting } from "../../state/actions/address.js";
import { changeBook, query } from "../../state/actions/book.js";
import { deliverFile, download } from "../../state/actions/deliver.js";
import { confirm } from "../../state/actions/feedback.js";
import { scannedPictures } from "./state.js";

/** @import { Row } from "../../backend/types/marking.js" */

export const printOptions = () => ({ lang: language(), paper: setting("mark", "paper") });

/** @param {number} handout */
const ofHandout = (handout) => ({ handout, usesBook: true, options: printOptions() });

/** @param {number} handout */
export const printKey = (handout) =>
  deliverFile(printPdf, (watch) => query("marking/key", ofHandout(handout), watch));

/**
 * @param {number} handout
 * @param {Row} row
 */
export const printSheet = (handout, row) =>
  deliverFile(printPdf, (watch) =>
    changeBook("marking/sheet", { ...ofHandout(handout), sheet: row.id }, { watch }),
  );

/** @param {number} handout */
export const downloadReport = (handout) =>
  deliverFile(saveFile, (watch) =>
    query("marking/report", { ...ofHandout(handout), pictures: scannedPictures.peek() }, watch),
  );

/** @param {number} handout */
export const downloadScores = (handout) =>
  deliverFile(saveFile, (watch) => query("marking/scores", ofHandout(handout), watch));

/**
 * @param {string} name
 * @param {Blob} blob
 */
const shareTable = (name, blob) =>
  shareFile(new File([blob], name, { type: "text/csv" }), () =>
    confirm(t("app_review.ready"), t("app_review.send")),
  );

/** @param {number} handout */
export const sendMarks = (handout) =>
  deliverFile(shareTable, (watch) => query("marking/send", ofHandout(handout), watch));

/** @param {number} handout */
export function downloadEntryTable(handout) {
  const options = { ...printOptions(), handout };
  return download({ job: "mark", options, ending: ".xlsx", usesBook: true });
}

// Printing and downloading. A job that uses the class book records its handout there first.

import { language, t } from "../../app/words.js";
import { fromBase64 } from "../../backend/assets.js";
import { call } from "../../backend/calls.js";
import { printPdf, saveFile } from "../../backend/files.js";
import { changeBook, query } from "./book.js";
import { ask, attempt, watched } from "./feedback.js";

/** @import { Watch } from "../../backend/transport.js" */
/** @import { Job, MadeFile } from "../../backend/types/files.js" */

/** @typedef {(name: string, blob: Blob) => unknown} Deliver `saveFile` or `printPdf` */

/**
 * @param {Deliver} deliver
 * @param {(watch: Watch) => Promise<MadeFile>} make
 */
export const deliverFile = (deliver, make) => attempt(() => makeAndDeliver(deliver, make));

/**
 * @param {Deliver} deliver
 * @param {(watch: Watch) => Promise<MadeFile>} make
 */
async function makeAndDeliver(deliver, make) {
  const { name, data } = await watched(make);
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  await deliver(name, new Blob([fromBase64(data)], { type }));
}

/**
 * @param {Deliver} deliver
 * @param {Job} job
 */
async function deliverJob(deliver, job) {
  if (!job.usesBook) return makeAndDeliver(deliver, (watch) => call("files/download", job, watch));
  // Each visit draws new exercises, whose key looks just like that of yesterday's.
  if (job.job === "exercises" && job.ending === "-key.pdf") {
    const { handout, title } = await query("files/earlier", job);
    const choice = handout === null ? "shown" : await askWhichKey(title);
    if (!choice) return undefined;
    if (choice === "earlier" && handout !== null) {
      const wish = { handout, usesBook: true, options: { lang: language() } };
      return makeAndDeliver(deliver, (watch) => query("marking/key", wish, watch));
    }
  }
  return makeAndDeliver(deliver, (watch) => changeBook("files/download", job, { watch }));
}

/** @param {string} title of the sheets that wait to be marked */
const askWhichKey = (title) =>
  ask(t("app_sheets.which_key", { title }), [
    ["shown", t("app_sheets.key_of_shown")],
    ["earlier", t("app_sheets.key_of_earlier")],
  ]);

/** @param {Job} job */
export const download = (job) => attempt(() => deliverJob(saveFile, job));

/** @param {Job} job */
export const print = (job) => attempt(() => deliverJob(printPdf, job));

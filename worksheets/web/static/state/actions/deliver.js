// Printing and downloading. A job that uses the class book records its handout there first.

import { fromBase64 } from "../../backend/assets.js";
import { call } from "../../backend/calls.js";
import { printPdf, saveFile } from "../../backend/files.js";
import { changeBook } from "./book.js";
import { attempt, watched } from "./feedback.js";

/** @import { Watch } from "../../backend/transport.js" */
/** @import { Job, MadeFile } from "../../backend/types/files.js" */

/**
 * @param {(name: string, blob: Blob) => unknown} deliver `saveFile` or `printPdf`
 * @param {(watch: Watch) => Promise<MadeFile>} make
 */
export const deliverFile = (deliver, make) =>
  attempt(async () => {
    const { name, data } = await watched(make);
    const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
    await deliver(name, new Blob([fromBase64(data)], { type }));
  });

/**
 * @param {Job} job
 * @param {Watch} watch
 */
const makeFile = (job, watch) =>
  job.usesBook ? changeBook("files/download", job, { watch }) : call("files/download", job, watch);

/** @param {Job} job */
export const download = (job) => deliverFile(saveFile, (watch) => makeFile(job, watch));

/** @param {Job} job */
export const print = (job) => deliverFile(printPdf, (watch) => makeFile(job, watch));

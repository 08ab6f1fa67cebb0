// Printing and downloading. A job that uses the class book records its handout there first.

import { fromBase64 } from "../../backend/assets.js";
import { call } from "../../backend/calls.js";
import { printPdf, saveFile } from "../../backend/files.js";
import { changeBook } from "./book.js";
import { attempt, watched } from "./feedback.js";

/** @import { Job } from "../../backend/types/files.js" */

/** @param {Job} job */
async function makeFile(job) {
  const { name, data } = await watched((watch) =>
    job.usesBook
      ? changeBook("files/download", job, { watch })
      : call("files/download", job, watch),
  );
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  return { name, blob: new Blob([fromBase64(data)], { type }) };
}

/** @param {Job} job */
export const download = (job) =>
  attempt(async () => {
    const { name, blob } = await makeFile(job);
    saveFile(name, blob);
  });

/** @param {Job} job */
export const print = (job) =>
  attempt(async () => {
    const { name, blob } = await makeFile(job);
    await printPdf(name, blob);
  });

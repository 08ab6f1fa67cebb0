// Files on their way in, to Python.

import { about, t } from "../app/words.js";
import { Refusal } from "./calls.js";
import { decoded } from "./scans.js";

/** @import { Upload } from "./types/files.js" */

const MEGABYTE = 2 ** 20;

/**
 * @param {File} file
 * @param {string} control
 * @param {boolean} [mayBeScan] and so far larger
 * @returns {Promise<Upload>}
 */
export async function readUpload(file, control, mayBeScan = false) {
  const { name } = file;
  const most = mayBeScan ? about().scanBytes : about().fileBytes;
  if (file.size > most) {
    throw new Refusal(t("app.too_big", { name, megabytes: most / MEGABYTE }), control);
  }
  const content = mayBeScan ? await decoded(file) : file;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(t("app.unreadable", { name }), control));
    reader.readAsDataURL(content);
  });
}

// Files on their way in, to Python.

import { about, t } from "../app/words.js";
import { Refusal } from "./calls.js";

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
  try {
    return { name, data: await toBase64(file) };
  } catch {
    throw new Refusal(t("app.unreadable", { name }), control);
  }
}

/**
 * @param {Blob} content
 * @returns {Promise<string>}
 */
export function toBase64(content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}

// A file that the page may write again, where the browser allows that (File System Access).

/**
 * @typedef {FileSystemFileHandle & {
 *   queryPermission: (wish: {mode: string}) => Promise<string>,
 *   requestPermission: (wish: {mode: string}) => Promise<string>,
 * }} Handle
 */

/**
 * @typedef {object} Link
 * @property {Handle} handle
 * @property {number} modified the file's time when we last wrote or read it
 * @property {string} revision of the book that it held then
 */

/** @type {{showSaveFilePicker?: (options: object) => Promise<Handle>}} */
const pickers = /** @type {object} */ (globalThis);

export const WRITING = { mode: "readwrite" };

export const canLinkFiles = () => pickers.showSaveFilePicker !== undefined;

/**
 * @param {string} suggestedName
 * @returns {Promise<Handle | undefined>} nothing if she cancels
 */
export async function pickFile(suggestedName) {
  try {
    return await pickers.showSaveFilePicker?.({ suggestedName });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    throw error;
  }
}

/**
 * The browser writes beside the file and then swaps the two, so it is never left half written.
 * @param {Handle} handle
 * @param {Blob} content
 * @returns {Promise<number>} its new time
 */
export async function writeFile(handle, content) {
  const stream = await handle.createWritable();
  await stream.write(content);
  await stream.close();
  return (await handle.getFile()).lastModified;
}

// Scans and photos on their way to the reader.

import { backend, fromBase64 } from "./assets.js";
import { Refusal, call } from "./calls.js";
import { toBase64 } from "./uploads.js";

/** @import { Upload } from "./types/files.js" */

const LONGEST = 2400; // pixels: the reader uses no more
const FAINTEST_TINT = 12; // in levels of 255: less is a grey scan's noise
const JPEG_START = 0xffd8;
const PLAIN_TIFF = 42; // and not BigTIFF, whose pages are laid out otherwise
const TIFF_ENTRY_BYTES = 12;

/** @param {{name: string}} file */
export const mayBeScan = ({ name }) =>
  /\.(pdf|jpe?g|jfif|png|tiff?|hei[cf]|webp|avif|zip)$/i.test(name);

/** @param {Blob} file */
async function isTiffOfSeveralPages(file) {
  const byteOrder = await file.slice(0, 2).text();
  if (byteOrder !== "II" && byteOrder !== "MM") return false;
  const isLittleEndian = byteOrder === "II";
  const bytes = new DataView(await file.arrayBuffer());
  try {
    if (bytes.getUint16(2, isLittleEndian) !== PLAIN_TIFF) return true;
    // A page has a count of its entries, the entries, and then the place of the next page.
    const firstPage = bytes.getUint32(4, isLittleEndian);
    const entries = bytes.getUint16(firstPage, isLittleEndian);
    return bytes.getUint32(firstPage + 2 + entries * TIFF_ENTRY_BYTES, isLittleEndian) !== 0;
  } catch {
    return true; // it is cut short, so there is no telling
  }
}

/**
 * Yield a file, or those in a ZIP file, as Python can read them. They come one at a time, since
 * decoded pictures take much memory.
 * @param {Upload} file
 * @returns {AsyncGenerator<Upload>}
 */
export async function* readable(file) {
  if (backend !== "server" && /\.zip$/i.test(file.name)) {
    const { files, problems } = await call("camera/unzip", { file });
    for (const member of files) yield await withPixels(member);
    if (problems.length) throw new Refusal(problems.join(" "));
  } else {
    yield await withPixels(file);
  }
}

/**
 * The browser's own Python decodes no picture, so it is given plain pixels.
 * @param {Upload} file
 * @returns {Promise<Upload>}
 */
export async function withPixels(file) {
  if (backend === "server" || /\.pdf$/i.test(file.name)) return file;
  const content = new Blob([fromBase64(file.data)]);
  const pixels = await decoded(content);
  return pixels === content ? file : { name: file.name, data: await toBase64(pixels) };
}

/**
 * Return a picture as a PPM or a PGM, and any other file as it is.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
export async function decoded(file) {
  // Safari would decode just the first page. Python refuses the file, and says what to use.
  if (await isTiffOfSeveralPages(file)) return file;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file;
  const [width, height] = sizeForReader(image.width, image.height);
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  if (!canvas) return file;
  // Smoothing would hide that a scan has no greys, which only a JPEG is sure to have.
  const start = new DataView(await file.slice(0, 2).arrayBuffer());
  canvas.imageSmoothingEnabled = start.getUint16(0) === JPEG_START;
  canvas.imageSmoothingQuality = "high";
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(image, 0, 0, width, height);
  image.close();
  const { data } = canvas.getImageData(0, 0, width, height);
  if (!hasColour(data)) return greymap(greyOf(data), width, height);
  return new Blob([`P6\n${width} ${height}\n255\n`, withoutAlpha(data)]);
}

/**
 * @param {number} width
 * @param {number} height
 */
export function sizeForReader(width, height) {
  const share = Math.min(1, LONGEST / Math.max(width, height));
  return [width, height].map((side) => Math.ceil(side * share));
}

/**
 * @param {Uint8Array<ArrayBuffer>} grey
 * @param {number} width
 * @param {number} height
 */
export const greymap = (grey, width, height) => new Blob([`P5\n${width} ${height}\n255\n`, grey]);

/** @param {Uint8ClampedArray} rgba */
export function greyOf(rgba) {
  const grey = new Uint8Array(rgba.length / 4);
  for (let to = 0, from = 0; to < grey.length; to++, from += 4) {
    grey[to] = (rgba[from] + 2 * rgba[from + 1] + rgba[from + 2]) >> 2;
  }
  return grey;
}

/** @param {Uint8ClampedArray} rgba */
function hasColour(rgba) {
  for (let at = 0; at < rgba.length; at += 4) {
    const tint = Math.abs(rgba[at] - rgba[at + 1]) + Math.abs(rgba[at + 1] - rgba[at + 2]);
    if (tint > FAINTEST_TINT) return true;
  }
  return false;
}

/** @param {Uint8ClampedArray} rgba */
function withoutAlpha(rgba) {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let to = 0, from = 0; to < rgb.length; to += 3, from += 4) {
    rgb[to] = rgba[from];
    rgb[to + 1] = rgba[from + 1];
    rgb[to + 2] = rgba[from + 2];
  }
  return rgb;
}

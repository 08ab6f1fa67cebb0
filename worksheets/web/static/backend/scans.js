// Scans and photos on their way to the reader.

import { backend } from "./assets.js";

const LONGEST = 2400; // pixels: the reader uses no more
const PLAIN_TIFF = 42; // and not BigTIFF, whose pages are laid out otherwise
const TIFF_ENTRY_BYTES = 12;

/** @param {{name: string}} file */
export const mayBeScan = ({ name }) => /\.(pdf|jpe?g|png|tiff?|hei[cf]|webp)$/i.test(name);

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
 * The browser's own Python decodes no picture, so it is given plain grey pixels.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function decoded(file) {
  const isWanted = backend === "folder" && file.type.startsWith("image/");
  // Safari would decode just the first page. Python refuses the file, and says what to use.
  if (!isWanted || (await isTiffOfSeveralPages(file))) return file;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file;
  const share = Math.min(1, LONGEST / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * share));
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  if (!canvas) return file;
  // Smoothing would hide that a scan has no greys, which only a JPEG is sure to have.
  canvas.imageSmoothingEnabled = file.type === "image/jpeg";
  canvas.imageSmoothingQuality = "high";
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(image, 0, 0, width, height);
  image.close();
  const { data } = canvas.getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height).map(
    (_, at) => (data[4 * at] + 2 * data[4 * at + 1] + data[4 * at + 2]) >> 2,
  );
  return new Blob([`P5\n${width} ${height}\n255\n`, grey]);
}

// Scans and photos on their way to the reader.

import { backend } from "./assets.js";

const LONGEST = 2400; // pixels: the reader uses no more

/** @param {{name: string}} file */
export const mayBeScan = ({ name }) => /\.(pdf|jpe?g|png|tiff?|hei[cf]|webp)$/i.test(name);

/**
 * The browser's own Python decodes no picture, so it is given plain grey pixels.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function decoded(file) {
  const isWanted = backend === "folder" && file.type.startsWith("image/");
  const image = isWanted && (await createImageBitmap(file).catch(() => null));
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

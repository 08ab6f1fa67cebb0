// Scans and photos on their way to the reader, and its pictures of writing on their way back.

import { backend } from "./assets.js";
import { textBox } from "./controls.js";
import { h } from "./dom.js";
import { held } from "./memory.js";
import { t } from "./words.js";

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

/** @param {string | undefined} png */
export const writing = (png) =>
  png && h("img", { class: "writing", src: `data:image/png;base64,${png}`, alt: t("app.writing") });

const typed = () => held("stained", { code: "" });

/** What to try on a page whose square code cannot be read. */
export const typedCodes = () => [typed().code.trim()].filter(Boolean);

export function stainedCode() {
  const control = { name: "stained", label: t("app.stained"), hint: t("app.stained_hint") };
  return textBox(control, typed().code, (text) => (typed().code = text));
}

/**
 * Whose a sheet is, beside the picture of its name line if there is one.
 * @param {string} id
 * @param {{pupil: string, name: string}} sheet
 * @param {string[]} names to choose from
 * @param {(name: string) => unknown} assign
 */
export function whose(id, { pupil, name }, names, assign) {
  const input = h("input", { type: "text", id, value: pupil, "aria-label": t("app.whose") });
  input.setAttribute("list", `${id}-names`);
  input.placeholder = t("app.whose");
  input.onchange = () => assign(input.value.trim());
  const choices = names.map((value) => h("option", { value }));
  return h(
    "div",
    { class: "row" },
    writing(name),
    input,
    h("datalist", { id: `${id}-names` }, choices),
  );
}

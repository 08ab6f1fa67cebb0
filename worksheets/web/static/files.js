// Files on their way in and out.

import { fromBase64 } from "./assets.js";
import { Refusal } from "./backend.js";
import { button, fill, h, whileShown } from "./dom.js";
import { showProblem } from "./problems.js";
import { decoded } from "./scans.js";
import { about, t } from "./words.js";
import { watched } from "./work.js";

/** @typedef {import("./memory.js").Upload} Upload */

/**
 * @param {File} file
 * @param {string} control
 * @param {boolean} [scans] whether it may be one, and so far larger
 * @returns {Promise<Upload>}
 */
export async function upload(file, control, scans = false) {
  const { name } = file;
  const most = scans ? about.scanBytes : about.fileBytes;
  const content = scans && file.size <= most ? await decoded(file) : file;
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {string} */ phrase) =>
      reject(new Refusal(t(phrase, { name, megabytes: most / 2 ** 20 }), control));
    if (file.size > most) return refuse("app.too_big");
    const reader = new FileReader();
    reader.onload = () => resolve({ name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => refuse("app.unreadable");
    reader.readAsDataURL(content);
  });
}

/**
 * A place to drop or choose files.
 * @param {object} options
 * @param {string} options.control the name under which its problems come back
 * @param {string} options.label
 * @param {(files: Upload[]) => unknown} options.onchange
 * @param {boolean} [options.multiple]
 * @param {boolean} [options.scans] it takes those too, and on a phone offers the camera
 * @param {Upload[]} [options.files] if given, it lists these and lets them be removed
 */
export function dropZone({ control, label, onchange, multiple = false, scans = false, files }) {
  const list = h("ul", { class: "chips" });

  /** @param {Upload[]} now */
  function change(now) {
    files?.splice(0, Infinity, ...now);
    show();
    onchange(now);
  }

  function show() {
    const chips = (files ?? []).map((file, _, all) =>
      chip(file.name, () => change(all.filter((other) => other !== file))),
    );
    fill(list, chips);
  }

  /** @param {FileList | null | undefined} chosen */
  async function take(chosen) {
    const picked = [...(chosen ?? [])].slice(0, multiple ? Infinity : 1);
    input.value = camera.value = "";
    try {
      /** @type {Upload[]} */
      const read = [];
      // One by one, since each decoded photo takes much memory.
      for (const file of picked) read.push(await upload(file, control, scans));
      const others = (files ?? []).filter(
        (old) => multiple && !read.some((n) => n.name === old.name && n.data === old.data),
      );
      if (read.length) change([...others, ...read]);
    } catch (error) {
      showProblem(zone.closest("main") ?? zone, error);
    }
  }

  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    id: `file-${control}`,
    class: "unseen",
    multiple,
    onchange: () => take(input.files),
  });
  const face = h(
    "label",
    { class: "drop" },
    input,
    h("span", {}, label),
    h("b", {}, t("app.browse")),
  );
  const camera = h("input", { type: "file", class: "unseen", accept: "image/jpeg" });
  camera.setAttribute("capture", "environment");
  camera.onchange = () => take(camera.files);
  const photo = scans && h("label", { class: "drop camera" }, camera, h("b", {}, t("app.photo")));
  const zone = h("div", { class: "control", "data-control": control }, face, photo, list);
  if (files) whileShown(zone, "fileschange", show);
  face.ondragover = () => face.classList.add("over");
  face.ondragleave = () => face.classList.remove("over");
  face.ondrop = (event) => {
    face.classList.remove("over");
    take(event.dataTransfer?.files);
  };
  show();
  return zone;
}

/**
 * @param {string} name
 * @param {() => unknown} remove
 */
export const chip = (name, remove) =>
  h(
    "li",
    {},
    name,
    button("×", remove, { class: "plain", "aria-label": t("app.remove", { name }) }),
  );

/** @param {object} body of a call, with the `ending` of one of its files */
async function made(body) {
  const { name, data } = await watched("download", body);
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  return offered(name, new Blob([fromBase64(data)], { type }));
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function offered(name, blob) {
  const href = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return h("a", { href, download: name });
}

/** @param {object} body */
export async function download(body) {
  (await made(body)).click();
}

/**
 * Straight to the print dialogue where the browser allows it; else a tab, or else a download.
 * @param {object} body
 */
export async function print(body) {
  const link = await made(body);
  const otherwise = () => (navigator.pdfViewerEnabled && open(link.href)) || link.click();
  if (!navigator.pdfViewerEnabled) return link.click();
  document.getElementById("printer")?.remove();
  const frame = h("iframe", {
    id: "printer",
    class: "unseen",
    title: link.download,
    tabIndex: -1,
    src: link.href,
  });
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      otherwise();
    }
  };
  document.body.append(frame);
}

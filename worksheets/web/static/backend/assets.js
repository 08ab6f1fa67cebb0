// The app's larger files: served as they are, packed beside the page, or packed inside it.

/** `server`, `folder` or `file`. */
export const backend = document.documentElement.dataset.backend;

/** A digest of all that `worksheets site` packed. */
export const build = document.documentElement.dataset.build ?? "";

const RETRY_DELAYS = [300, 1500]; // ms

/** Python or one of its files could not be reached. The message is the id of a phrase. */
export class Unavailable extends Error {}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function asset(name) {
  if (backend === "server") return download(name);
  const gzipped = new Response(await gzippedAsset(name));
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name */
export function gzippedAsset(name) {
  // The build is in each name, so a page never gets a file of a later release.
  return backend === "folder" ? download(`${name}.${build}.bin`) : embedded(name);
}

/** @param {string} address */
async function download(address) {
  for (let tries = 0; ; tries++) {
    let status = 0;
    try {
      const response = await fetch(address);
      status = response.status;
      if (response.ok) return await response.arrayBuffer();
    } catch (error) {
      console.warn(error);
    }
    if (status === 404) throw new Unavailable("app_platform.updated");
    if (tries === RETRY_DELAYS.length) throw new Unavailable("app_platform.not_loaded");
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[tries]));
  }
}

/**
 * The app starts while the browser is still reading the file, so an asset may be yet to come.
 * @param {string} name
 */
async function embedded(name) {
  while (document.readyState === "loading" && !document.getElementById(name)) {
    await moreOfThePage();
  }
  return fromBase64(document.getElementById(name)?.getAttribute("value") ?? "").buffer;
}

function moreOfThePage() {
  return new Promise((resolve) => {
    document.addEventListener("readystatechange", resolve, { once: true });
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body ?? document.documentElement, { childList: true });
  });
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromBase64(text) {
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") {
    return Uint8Array.fromBase64(text);
  }
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The sheets' own fonts: their files, and what the style sheet calls them. */
export const FONTS = [
  ["SourceSans3-Regular.ttf", "Sheet", "400"],
  ["SourceSans3-Bold.ttf", "Sheet", "700"],
  ["PlaypenSans-Bold.ttf", "Title", "700"],
];

export function loadFonts() {
  const loading = FONTS.map(async ([file, family, weight]) => {
    document.fonts.add(await new FontFace(family, await asset(file), { weight }).load());
  });
  return Promise.allSettled(loading);
}

// The app's larger files: served as they are, packed beside the page, or packed inside it.

/** `server`, `folder` or `file`. */
export const backend = document.documentElement.dataset.backend;

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function asset(name) {
  if (backend === "server") return (await fetched(name)).arrayBuffer();
  return new Response(
    (await packed(name)).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/** @param {string} name */
async function packed(name) {
  if (backend === "folder") return (await fetched(`${name}.bin`)).blob();
  return new Blob([fromBase64(document.getElementById(name)?.textContent ?? "")]);
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromBase64(text) {
  const native = /** @type {any} */ (Uint8Array).fromBase64;
  if (native) return native(text);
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

// Files on their way out of the page: to the disk, to another app, or to the printer.

const LINK_LIFETIME = 600_000; // ms
const FRAME_PATIENCE = 8000; // ms

/**
 * @param {string} name
 * @param {Blob} blob
 */
function linkTo(name, blob) {
  const href = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
  return Object.assign(document.createElement("a"), { href, download: name });
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveFile(name, blob) {
  linkTo(name, blob).click();
}

/**
 * Hand a file to another app where the browser can, and otherwise download it.
 * @param {File} file
 * @param {() => Promise<boolean>} askForTap a browser shares only just after a tap
 */
export async function shareFile(file, askForTap) {
  const data = { files: [file] };
  if (!navigator.canShare?.(data)) return saveFile(file.name, file);
  const share = () =>
    navigator.share(data).then(
      () => null,
      (/** @type {Error} */ error) => error.name,
    );
  let failure = await share();
  if (failure === "NotAllowedError") failure = (await askForTap()) ? await share() : null;
  const wasCancelled = failure === "AbortError";
  if (failure && !wasCancelled) saveFile(file.name, file);
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/**
 * Go straight to the print dialogue where the browser allows it, and otherwise download.
 * @param {string} name
 * @param {Blob} blob
 */
export async function printPdf(name, blob) {
  const link = linkTo(name, blob);
  // iOS has a viewer, but prints only the first page of a PDF in a frame.
  if (!navigator.pdfViewerEnabled || isIos()) return link.click();
  forgetPrinted();
  const frame = document.createElement("iframe");
  Object.assign(frame, { id: "printer", className: "unseen", title: name, tabIndex: -1 });
  frame.src = link.href;
  try {
    (await loadFrame(frame)).print();
  } catch {
    frame.remove();
    link.click();
  }
}

/**
 * @param {HTMLIFrameElement} frame
 * @returns {Promise<Window>}
 */
function loadFrame(frame) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, FRAME_PATIENCE);
    frame.onload = () => (frame.contentWindow ? resolve(frame.contentWindow) : reject());
    document.body.append(frame);
  });
}

export function forgetPrinted() {
  document.getElementById("printer")?.remove();
}

// Files on their way out of the page: to the disk, or to the printer.

const LINK_LIFETIME = 600_000; // ms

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
 * Go straight to the print dialogue where the browser allows it, and otherwise download.
 * @param {string} name
 * @param {Blob} blob
 */
export async function printPdf(name, blob) {
  const link = linkTo(name, blob);
  if (!navigator.pdfViewerEnabled) return link.click();
  forgetPrinted();
  const frame = document.createElement("iframe");
  Object.assign(frame, { id: "printer", className: "unseen", title: name, tabIndex: -1 });
  frame.src = link.href;
  frame.onload = () => {
    try {
      frame.contentWindow?.print();
    } catch {
      link.click();
    }
  };
  document.body.append(frame);
}

export function forgetPrinted() {
  document.getElementById("printer")?.remove();
}

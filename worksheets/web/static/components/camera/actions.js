// The pages that the camera has taken. They are read one by one, wherever she goes meanwhile.

import { batch, signal } from "@preact/signals";
import { t } from "../../app/words.js";
import { Refusal } from "../../backend/calls.js";
import { withPixels } from "../../backend/scans.js";
import { toBase64 } from "../../backend/uploads.js";
import { chosenClassName, query } from "../../state/actions/book.js";
import { defineDraft, onPupilsErased } from "../../state/actions/drafts.js";
import { asRefusal, notify, whileBusy } from "../../state/actions/feedback.js";
import { hasClass } from "../../state/store.js";
import { allowSound, click } from "./device.js";

/** @import { Upload } from "../../backend/types/files.js" */

/**
 * @typedef {object} Outcome
 * @property {string[]} problems
 * @property {boolean} isRepeat it was a copy of a master that had been read already
 */
/**
 * What a screen does with the pages.
 * @typedef {object} Desk
 * @property {string} name
 * @property {(file: Upload) => Promise<Outcome>} read
 * @property {() => string[] | null} missing the names of those still to come, if that is known
 * @property {boolean} [readsAgain] a page that comes back, since its pupil may have mended it
 */
/**
 * @typedef {object} Page
 * @property {string} id
 * @property {string} desk
 * @property {string} codes all that are in its picture
 * @property {string} name of its pupil, or else its number
 * @property {boolean | null} isMaster null until Python has said
 * @property {"waiting" | "read" | "repeat" | "failed"} state
 * @property {string[]} problems
 */

const JPEG_QUALITY = 0.92;

/** The name of the desk whose camera is on. */
export const openDesk = signal("");
/** The page to tell her about. */
export const latest = signal(/** @type {{id: string, isRepeat: boolean} | null} */ (null));

const takenPages = defineDraft("cameraPages", /** @type {Page[]} */ ([]), { isPerTab: true });
/** The ids of the pages whose pictures this tab holds. No storage keeps those. */
const held = signal(/** @type {string[]} */ ([]));
let reading = Promise.resolve();
let photoCount = 0;

onPupilsErased(() => takenPages.set([]));
addEventListener("beforeunload", (event) => {
  if (!held.peek().length) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119
});

/**
 * A page that was still waiting when the tab was reloaded has failed.
 * @param {string} desk
 * @returns {Page[]}
 */
export const pagesOf = (desk) =>
  takenPages
    .get()
    .filter((page) => page.desk === desk)
    .map((page) =>
      page.state === "waiting" && !held.value.includes(page.id)
        ? { ...page, state: "failed", problems: [t("app_camera.lost", { name: page.name })] }
        : page,
    );

/** @param {string} desk */
export function openCamera(desk) {
  allowSound();
  batch(() => {
    takenPages.set(takenPages.get().filter(({ state }) => ["waiting", "failed"].includes(state)));
    latest.value = null;
    openDesk.value = desk;
  });
}

export function closeCamera() {
  openDesk.value = "";
}

/** @param {Page[]} pages */
export function dismissPages(pages) {
  takenPages.set(takenPages.get().filter(({ id }) => !pages.some((page) => page.id === id)));
}

/**
 * @param {string} id
 * @param {Partial<Page>} changes
 */
function changePage(id, changes) {
  takenPages.set(takenPages.get().map((page) => (page.id === id ? { ...page, ...changes } : page)));
}

/** @param {string} id */
const findPage = (id) => takenPages.get().find((page) => page.id === id);

/**
 * @param {Desk} desk
 * @param {HTMLCanvasElement} picture
 * @param {string[]} codes
 */
export function takePage(desk, picture, codes) {
  const key = [...codes].sort().join();
  const earlier = pagesOf(desk.name).findLast((page) => page.codes === key);
  const isKnown = earlier?.isMaster === false && earlier.state !== "failed";
  if (isKnown && (earlier.state === "waiting" || !desk.readsAgain)) {
    latest.value = { id: earlier.id, isRepeat: true };
    return;
  }
  click();
  const id = `${Date.now()}-${++photoCount}`;
  const name = t("app_camera.photo", { n: photoCount });
  /** @type {Page} */
  const page = {
    id,
    desk: desk.name,
    codes: key,
    name,
    isMaster: null,
    state: "waiting",
    problems: [],
  };
  batch(() => {
    held.value = [...held.peek(), id];
    takenPages.set([...takenPages.get(), page]);
    latest.value = { id, isRepeat: false };
  });
  /** @type {Promise<Blob | null>} */
  const photo = new Promise((resolve) => picture.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  const named = namePage(page, codes).catch(console.warn);
  const className = chosenClassName();
  const before = reading;
  reading = whileBusy(async () => {
    await Promise.all([before, named]);
    await readPage(desk, id, await photo, className);
    held.value = held.peek().filter((other) => other !== id);
    if (!held.peek().length) afterLastPage(desk);
  });
}

/**
 * The name does not wait for the pages ahead of it to be read.
 * @param {Page} page
 * @param {string[]} codes
 */
async function namePage(page, codes) {
  const { names, isMaster } = await query("camera/owners", { codes, usesBook: hasClass.peek() });
  changePage(page.id, { name: names.join(", ") || page.name, isMaster });
}

/**
 * @param {Desk} desk
 * @param {string} id
 * @param {Blob | null} photo
 * @param {string | undefined} className when it was taken
 */
async function readPage(desk, id, photo, className) {
  const page = findPage(id);
  if (!page) return; // everything was forgotten meanwhile
  try {
    if (!photo || className !== chosenClassName()) {
      throw new Refusal(t("app_camera.lost", { name: page.name }));
    }
    const file = await withPixels({ name: page.name, data: await toBase64(photo) });
    const { problems, isRepeat } = await desk.read(file);
    settlePage(page, problems.length ? "failed" : isRepeat ? "repeat" : "read", problems);
  } catch (error) {
    settlePage(page, "failed", [asRefusal(error).message]);
  }
}

/**
 * A pupil's page is listed once.
 * @param {Page} page
 * @param {Page["state"]} state
 * @param {string[]} problems
 */
function settlePage(page, state, problems) {
  const earlier = pagesOf(page.desk).filter(
    (other) => other.id !== page.id && other.codes === page.codes && other.state !== "waiting",
  );
  batch(() => {
    if (page.isMaster === false) dismissPages(earlier);
    changePage(page.id, { state, problems });
  });
}

/** @param {Desk} desk */
function afterLastPage(desk) {
  if (openDesk.peek()) return;
  const problems = pagesOf(desk.name).flatMap((page) => page.problems);
  if (problems.length) notify(problems);
}

// What Marking holds outside the book. Only the actions beside this module change it.

import { signal } from "@preact/signals";
import { defineDraft, onPupilsErased } from "../../state/actions/drafts.js";

/** @import { Edit, Grid, LooseSheet, Pictures } from "../../backend/types/marking.js" */

/** The handout that she last worked on, and the day on which she did. */
export const workingOn = defineDraft(
  "markingHandout",
  /** @type {{handout: number, day: string} | null} */ (null),
  { isPerTab: true },
);
export const chosenSheet = defineDraft("markingSheet", "", { isPerTab: true });
/** The edits that the book does not hold yet, the oldest first. */
export const pendingEdits = defineDraft("markingEdits", /** @type {Edit[]} */ ([]));
/** Sheets that wait for a name or, with no class, all that were dropped. */
export const looseSheets = defineDraft("markingLoose", /** @type {LooseSheet[]} */ ([]));
/** What came of the files that she last dropped. */
export const lastPile = defineDraft(
  "markingPile",
  /** @type {{handouts: number[], remarks: string[]} | null} */ (null),
);

// These last as long as the page.

export const latestGrid = signal(/** @type {Grid | null} */ (null));
export const chosenItem = signal(/** @type {number | null} */ (null));
export const savesUnderWay = signal(0);
export const hasSaveFailed = signal(false);
/** The book keeps only the pictures of doubts, and no storage keeps these. */
export const scannedPictures = signal(/** @type {Pictures} */ ({}));
/** The day of the work that she brings in, as typed. Empty is today. */
export const dayOfWork = signal("");

onPupilsErased(() => lastPile.set(null)); // its remarks name pupils

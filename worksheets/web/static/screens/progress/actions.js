import { language, t } from "../../app/words.js";
import { chosenOptions } from "../../components/options.js";
import { goTo, setSetting } from "../../state/actions/address.js";
import { download } from "../../state/actions/deliver.js";
import { defineDraft } from "../../state/actions/drafts.js";
import { ask, notify } from "../../state/actions/feedback.js";

export const PRINT_OPTIONS = ["paper", "large", "colour", "title"];

/** Whose progress is shown, by their id. It stays out of the address. */
export const shownPupil = defineDraft("progressPupil", /** @type {number | null} */ (null), {
  isPerTab: true,
});

/** @param {number | null} id null is the whole class */
export function showPupil(id) {
  shownPupil.set(id);
  document.getElementById("option-pupil")?.focus();
}

/**
 * @param {".pdf" | ".xlsx"} ending
 * @param {number | undefined} pupil whose parent must see nobody else's
 */
export function downloadProgress(ending, pupil) {
  const options = {
    ...chosenOptions("progress", PRINT_OPTIONS),
    lang: language(),
    pupil: pupil && `#${pupil}`,
  };
  return download({ job: "progress", options, ending, usesBook: true });
}

/** @param {string} comment */
export async function copyComment(comment) {
  try {
    await navigator.clipboard.writeText(comment);
    notify([t("app_progress.copied")]);
  } catch {
    await ask(t("app_progress.copy_by_hand", { text: comment }), []);
  }
}

export function makeNextSheets() {
  setSetting("exercises", "pupils", "names");
  setSetting("exercises", "next", "1");
  goTo("exercises");
}

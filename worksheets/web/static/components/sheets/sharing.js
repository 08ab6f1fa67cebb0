// Another draw, and passing this one on to a colleague.

import { h } from "preact";
import { language, t } from "../../app/words.js";
import { backend } from "../../backend/assets.js";
import { freshSeed, setSetting } from "../../state/actions/address.js";
import { download } from "../../state/actions/deliver.js";
import { ask, notify } from "../../state/actions/feedback.js";
import { store } from "../../state/store.js";
import { Button } from "../controls.js";
import { audienceKind, gradeInUse } from "./audience.js";

/** @import { Job } from "../../backend/types/files.js" */
/** @import { View } from "../viewer.js" */

/**
 * A link holds the grades and the period, which her class and today's date would otherwise decide.
 * @param {Job} job
 * @param {number | null | undefined} period
 */
function linkTo({ job }, period) {
  const { screen, settings } = store.address.value;
  const shared = new URLSearchParams(settings);
  shared.set("lang", language());
  shared.delete(`${job}.next`);
  if (audienceKind() !== "count") shared.set("pupils", "master");
  if (gradeInUse()) shared.set("grade", gradeInUse());
  if (period) shared.set(`${job}.period`, String(period));
  return new URL(`#${screen}?${shared}`, location.href).href;
}

/** @param {string} link */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    notify([t("app.shared")]);
  } catch {
    await ask(t("app_sheets.copy_by_hand", { link }), []);
  }
}

/**
 * The same sheets as one master, without the class.
 * @param {Job} job
 * @returns {Job}
 */
function withoutNames(job) {
  const ofTheClass = { absent: undefined, next: undefined, pupils: undefined, split: undefined };
  const versions = job.options.versions === "each" ? undefined : job.options.versions;
  const options = { ...job.options, ...ofTheClass, versions, grade: gradeInUse() };
  return { ...job, options, usesBook: false };
}

/** @param {{job: Job, view: View}} props */
export function DrawAndShare({ job, view }) {
  // The address of `serve`, or of a file on this disk, leads nowhere on another computer.
  const canLink = backend === "folder";
  return h(
    "div",
    { class: "row" },
    h(Button, {
      id: "shuffle",
      label: t("app.shuffle"),
      onClick: () => setSetting(job.job, "seed", freshSeed()),
    }),
    h(Button, {
      id: "share",
      label: t(canLink ? "app.share" : "app_sheets.share_file"),
      onClick: () =>
        canLink ? copyLink(linkTo(job, view.preview.answer?.period)) : download(withoutNames(job)),
    }),
  );
}

// The options of a job that few teachers need, folded away.

import { h } from "preact";
import { controlsOf, t } from "../../app/words.js";
import { Folded } from "../../components/controls.js";
import { Setting, chosenOptions } from "../../components/options.js";
import { OwnPhrases, ownPhrases } from "../../components/sheets/form.js";

/** @import { ComponentChildren } from "preact" */

// The class book, the language menu and the screens' own controls answer for these.
const SET_ELSEWHERE = [
  ...["roster", "book", "class_name", "code"],
  ...["entry", "lang", "wording", "slides"],
];

/** @param {string} job */
const optionNames = (job) =>
  controlsOf(job)
    .map(({ name }) => name)
    .filter((name) => !SET_ELSEWHERE.includes(name));

/**
 * All that the teacher has chosen for a job.
 * @param {string} job
 * @returns {Record<string, unknown>}
 */
export const optionsOf = (job) => ({
  ...chosenOptions(job, optionNames(job)),
  wording: ownPhrases.get(),
});

/** @param {{job: string, shown?: string[], children?: ComponentChildren}} props */
export function MoreChoices({ job, shown = [], children }) {
  const settings = optionNames(job)
    .filter((name) => !shown.includes(name))
    .map((name) => h(Setting, { job, name }));
  return h(Folded, { title: t("app.more") }, children, settings, h(OwnPhrases, null));
}

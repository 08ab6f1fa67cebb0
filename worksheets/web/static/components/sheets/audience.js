// Whom sheets are for: the class, so many pupils, or the photocopier.

import { h } from "preact";
import { t } from "../../app/words.js";
import { today } from "../../backend/calls.js";
import { absentOn, absentOption } from "../../state/actions/absences.js";
import { setSetting, setting } from "../../state/actions/address.js";
import { hasClass, presentPupils, store } from "../../state/store.js";
import { AbsencePicker } from "../absences.js";
import { Chooser, Link, TextBox } from "../controls.js";

/** @import { Choices } from "../controls.js" */

const FIRST_COUNT = "24";
const NO_COUNT_YET = " "; // an empty setting would be no setting

/**
 * @param {string} [usual] the kind until she chooses one
 * @returns {"master" | "count" | "names"}
 */
export function audienceKind(usual = "names") {
  const stated = setting("", "pupils") ?? usual;
  if (stated === "names" || stated === "book") return hasClass.value ? "names" : "master";
  return stated === "master" ? stated : "count";
}

/** The grade that she chose, or else those of her class, as in "CE2,CM1". */
export const gradeInUse = () => setting("", "grade") ?? store.summary.value?.grades.join() ?? "";

/** The parts of a job that say whom it is for. */
export function audience() {
  if (audienceKind() !== "names") {
    const pupils = audienceKind() === "count" ? setting("", "pupils")?.trim() : undefined;
    return { usesBook: false, options: { grade: gradeInUse(), pupils } };
  }
  // Each pupil keeps their own grade, unless she chose one for all.
  const hasOwnGrades = presentPupils.value.some((pupil) => pupil.grade);
  const grade = hasOwnGrades ? setting("", "grade") : gradeInUse();
  return { usesBook: true, options: { grade, absent: absentOption(today()) } };
}

/** The same in a few words, for the bar. */
export function audienceText() {
  if (audienceKind() === "master") return t("app.who_master");
  if (audienceKind() === "count") return t("app.pupil_count", { n: setting("", "pupils") ?? "" });
  const count = presentPupils.value.length - absentOn(today()).length;
  return `${store.summary.value?.chosen?.label ?? t("app.my_class")} (${count})`;
}

/**
 * @param {object} props
 * @param {string} [props.usual] the kind until she chooses one
 * @param {boolean} [props.isCountOnly] neither names nor absences matter
 */
export function AudiencePicker({ usual, isCountOnly = false }) {
  const kind = audienceKind(usual);
  const kinds = hasClass.value ? ["names", "master", "count"] : ["master", "count"];
  /** @type {Choices} */
  const choices = kinds.map((kind) => [kind, t(`app.who_${kind}`)]);
  return h(
    "div",
    { class: "stack" },
    h(Chooser, {
      name: "who",
      label: t("app.option.pupils"),
      choices,
      value: kind,
      onChange: (kind) => setSetting("", "pupils", kind === "count" ? FIRST_COUNT : kind),
    }),
    kind === "count" &&
      h(TextBox, {
        name: "pupils",
        label: t("app.count"),
        value: setting("", "pupils")?.trim() ?? "",
        onChange: (count) => setSetting("", "pupils", count || NO_COUNT_YET),
        attributes: { inputMode: "numeric" },
      }),
    !isCountOnly &&
      kind === "names" &&
      h(AbsencePicker, { day: today(), label: t("app.option.absent") }),
    !isCountOnly &&
      !hasClass.value &&
      h(Link, { screen: "setup", label: t("app_sheets.with_names") }),
  );
}

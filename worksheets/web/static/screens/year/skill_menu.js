// Following her own textbook, a teacher gives a week its skill.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Menu } from "../../components/controls.js";
import { chooseSkill } from "./actions.js";
import { useSaved } from "./use_saved.js";

/** @import { SkillChoice } from "../../backend/types/book.js" */
/** @import { Choices } from "../../components/controls.js" */

/** @param {{week: number, choice: SkillChoice, index?: number}} props */
export function SkillMenu({ week, choice: { grade, skill, skills }, index = 0 }) {
  /** @type {Choices} */
  const choices = skills.map((id) => [id, t(`skills.${id}.name`)]);
  if (!skill) choices.unshift(["", t("app_year.choose_skill")]);
  return h(Menu, {
    name: `skill-${index}`,
    label: grade ? t("app_year.skill_of", { grade }) : t("app_year.skill"),
    hint: skill ? undefined : t("app_year.skill_replaces"),
    choices,
    ...useSaved(skill, (wanted) => chooseSkill(week, grade, wanted)),
  });
}

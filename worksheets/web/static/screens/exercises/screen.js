// Exercise sheets. They begin with the grade and the skill, and the types wait behind a fold.

import { h } from "preact";
import { about, t } from "../../app/words.js";
import { Link, Menu } from "../../components/controls.js";
import { OptionControl, Setting, controlOf } from "../../components/options.js";
import { AudiencePicker, audienceKind, gradeInUse } from "../../components/sheets/audience.js";
import {
  GradeAndPeriod,
  MoreChoices,
  Settings,
  decidedByGrade,
  jobOf,
  settingsOf,
} from "../../components/sheets/form.js";
import { SheetsScreen } from "../../components/sheets/screen.js";
import { SlidesButtons, slidesOf } from "../../components/slides/buttons.js";
import { setSetting, setting } from "../../state/actions/address.js";
import { TypePicker } from "./type_picker.js";

/** @import { Control } from "../../app/words.js" */
/** @import { Choices } from "../../components/controls.js" */

const JOB = "exercises";
const IN_VIEW = ["decimals", "crab", "versions", "scannable"];
const WITH_OWN_CONTROLS = ["types", "skills", "assessment", "next", "digits", "up_to", "step"];

export function ExercisesScreen() {
  const isForClass = audienceKind() === "names";
  const isCheck = jobOf(JOB, ["assessment"]).options.assessment === true;
  const hidden = [...(isForClass ? [] : ["next"]), ...(isCheck ? ["crab"] : [])];
  const names = settingsOf(JOB).filter((name) => !hidden.includes(name));
  const job = jobOf(JOB, names);
  const isDecided = gradeInUse() !== "" || job.options.next === true;
  const others = names.filter((name) => ![...IN_VIEW, ...WITH_OWN_CONTROLS].includes(name));
  const hasCeiling = setting(JOB, "up_to") !== undefined;
  return h(
    SheetsScreen,
    { job, title: t("app.screen.exercises") },
    h(GradeAndPeriod, { job: JOB }),
    h(SkillMenu, null),
    h(TypePicker, null),
    h(Setting, { job: JOB, name: "assessment" }),
    h(AudiencePicker, null),
    isForClass && h(Setting, { job: JOB, name: "next" }),
    h(Setting, { job: JOB, name: "step", control: decidedByGrade(JOB, "step", isDecided) }),
    h(SizeOfNumbers, {
      control: decidedByGrade(JOB, "digits", isDecided || hasCeiling),
      other: "up_to",
    }),
    h(Settings, { job: JOB, names: IN_VIEW.filter((name) => names.includes(name)) }),
    h(SlidesButtons, { slides: slidesOf(job) }),
    h(
      MoreChoices,
      { job, names: others },
      h(SizeOfNumbers, { control: controlOf(JOB, "up_to"), other: "digits" }),
    ),
    isForClass && h(Link, { screen: "mark", label: t("app_sheets.then_mark") }),
  );
}

function SkillMenu() {
  /** @type {Choices} */
  const skills = Object.keys(about().skills).map((skill) => [skill, t(`skills.${skill}.name`)]);
  return h(Menu, {
    name: "skills",
    label: t("app.option.skills"),
    choices: [["", t("app.unset.skills")], ...skills],
    value: setting(JOB, "skills") ?? "",
    onChange(skill) {
      setSetting(JOB, "types", undefined);
      setSetting(JOB, "skills", skill);
    },
  });
}

/**
 * A ceiling sets the digits, so whichever of the two was chosen last counts.
 * @param {{control: Control, other: string}} props
 */
const SizeOfNumbers = ({ control, other }) =>
  h(OptionControl, {
    control,
    value: setting(JOB, control.name) ?? control.usual,
    onChange(value) {
      setSetting(JOB, other, undefined);
      setSetting(JOB, control.name, value);
    },
  });

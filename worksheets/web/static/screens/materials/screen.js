// Things to cut out: digit cards, arrow cards, a place-value chart and flat blocks.

import { h } from "preact";
import { language, t } from "../../app/words.js";
import { Folded, Group, TickBox } from "../../components/controls.js";
import { OptionControl, Setting, chosenOptions, controlOf } from "../../components/options.js";
import { AudiencePicker, audienceKind, gradeInUse } from "../../components/sheets/audience.js";
import {
  GradeMenu,
  OwnPhrases,
  Settings,
  decidedByGrade,
  ownPhrases,
  settingsOf,
} from "../../components/sheets/form.js";
import { PrintingScreen } from "../../components/viewer.js";
import { setSetting, setting, settingList } from "../../state/actions/address.js";
import { presentPupils } from "../../state/store.js";

const JOB = "materials";
const IN_VIEW = ["kinds", "digits", "decimals"];
const USUAL_AUDIENCE = "master"; // every kind for a whole class takes about 100 pages or more

/** Materials last all year, so those who are away today get a set too. */
function pupilCount() {
  const kind = audienceKind(USUAL_AUDIENCE);
  if (kind === "names") return String(presentPupils.value.length);
  return kind === "count" ? setting(JOB, "pupils")?.trim() : undefined;
}

export function MaterialsScreen() {
  const names = settingsOf(JOB);
  const pupils = pupilCount();
  const others = { grade: gradeInUse(), pupils, lang: language(), wording: ownPhrases.get() };
  const options = { ...chosenOptions(JOB, names), ...others };
  const audience = pupils ? t("app.pupil_count", { n: pupils }) : t("app.who_master");
  return h(
    PrintingScreen,
    {
      job: { job: JOB, options, usesBook: false, ending: ".pdf" },
      what: `${t("app.screen.materials")} · ${audience}`,
    },
    h(KindPicker, null),
    h(GradeMenu, { job: JOB }),
    h(Setting, { job: JOB, name: "digits", control: decidedByGrade(JOB, "digits") }),
    h(DecimalsChoice, null),
    h(AudiencePicker, { usual: USUAL_AUDIENCE, isCountOnly: true }),
    h(
      Folded,
      { title: t("app.more"), id: "more" },
      h(Settings, { job: JOB, names: names.filter((name) => !IN_VIEW.includes(name)) }),
      h(OwnPhrases, null),
    ),
  );
}

function KindPicker() {
  const { name, label, hint, choices } = controlOf(JOB, "kinds");
  const stated = settingList(JOB, name);
  const chosen = stated.length ? stated : choices.map(([kind]) => kind);

  /** @param {string} kind */
  function toggle(kind) {
    const others = chosen.filter((other) => other !== kind);
    setSetting(JOB, name, chosen.includes(kind) ? others : [...others, kind]);
  }

  const boxes = choices.map(([kind, kindName]) =>
    h(TickBox, {
      key: kind,
      name: `${name}-${kind}`,
      label: kindName[0].toUpperCase() + kindName.slice(1),
      checked: chosen.includes(kind),
      disabled: chosen.length === 1 && chosen[0] === kind, // none would mean all
      onChange: () => toggle(kind),
    }),
  );
  return h(Group, { name, label, hint }, boxes);
}

/** Without a grade, leaving it open means none. */
function DecimalsChoice() {
  return h(OptionControl, {
    control: decidedByGrade(JOB, "decimals"),
    value: setting(JOB, "decimals") ?? (gradeInUse() ? "" : "0"),
    onChange: (decimals) => setSetting(JOB, "decimals", decimals),
  });
}

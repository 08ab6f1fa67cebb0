// A game for the class.

import { h } from "preact";
import { about, t } from "../../app/words.js";
import { Setting, controlOf } from "../../components/options.js";
import { AudiencePicker } from "../../components/sheets/audience.js";
import {
  GradeAndPeriod,
  MoreChoices,
  Settings,
  decidedByGrade,
  jobOf,
  settingsOf,
} from "../../components/sheets/form.js";
import { SheetsScreen } from "../../components/sheets/screen.js";
import { setting } from "../../state/actions/address.js";

const JOB = "sheets";
const DECIDED_BY_GRADE = ["game", "digits", "board"];
const IN_VIEW = ["aligned", "dealt", "lesson", "scannable"];

/**
 * An option of one game's variants does not apply to the other game.
 * @param {string} name
 */
function applies(name) {
  const { games } = about();
  const game = setting(JOB, "game") ?? controlOf(JOB, "game").usual;
  const isOfVariants = Object.values(games).some((options) => options.includes(name));
  return !isOfVariants || games[game]?.includes(name);
}

export function GamesScreen() {
  const names = settingsOf(JOB).filter(applies);
  const job = jobOf(JOB, names);
  const decided = DECIDED_BY_GRADE.filter(applies).map((name) =>
    h(Setting, { key: name, job: JOB, name, control: decidedByGrade(JOB, name) }),
  );
  const others = names.filter((name) => ![...DECIDED_BY_GRADE, ...IN_VIEW].includes(name));
  return h(
    SheetsScreen,
    { job, title: t("app.screen.game") },
    h(GradeAndPeriod, { job: JOB }),
    decided,
    h(AudiencePicker, null),
    h(Settings, { job: JOB, names: IN_VIEW.filter(applies) }),
    h(MoreChoices, { job, names: others }),
  );
}

// A game for the class.

import { Fragment, h } from "preact";
import { about, t } from "../../app/words.js";
import { OptionControl, Setting, controlOf } from "../../components/options.js";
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
import { useCall } from "../../components/use_call.js";
import { sideOf } from "../../components/viewer.js";
import { setSetting, setting } from "../../state/actions/address.js";
import { ProjectDuel } from "../projector/duel/project_button.js";

/** @import { Job } from "../../backend/types/files.js" */

const JOB = "sheets";
const VARIANT = ["game", "digits", "decimals", "board"];
const IN_VIEW = ["aligned", "dealt", "lesson", "scannable"];

function chosenGame() {
  const { usual } = controlOf(JOB, "game");
  const game = setting(JOB, "game") ?? usual;
  return Object.hasOwn(about().games, game) ? game : usual;
}

/**
 * An option of one game's variants does not apply to another game, and a game may refuse others.
 * @param {string} name
 */
function applies(name) {
  const { games, gameLimits } = about();
  const game = chosenGame();
  const isOfVariants = Object.values(games).some((options) => options.includes(name));
  return isOfVariants ? games[game].includes(name) : !gameLimits[game].refused.includes(name);
}

export function GamesScreen() {
  const names = settingsOf(JOB).filter(applies);
  const job = jobOf(JOB, names);
  const others = names.filter((name) => ![...VARIANT, ...IN_VIEW].includes(name));
  return h(
    SheetsScreen,
    { job, title: t("app.screen.game") },
    h(GradeAndPeriod, { job: JOB }),
    h(GameChoice, null),
    applies("digits") && h(Setting, { job: JOB, name: "digits", control: digitsControl() }),
    applies("decimals") && h(Setting, { job: JOB, name: "decimals" }),
    applies("board") &&
      h(Setting, { job: JOB, name: "board", control: decidedByGrade(JOB, "board") }),
    h(AudiencePicker, null),
    h(Settings, { job: JOB, names: IN_VIEW.filter(applies) }),
    chosenGame() === "duel" && h(DuelCalls, { job }),
    h(MoreChoices, { job, names: others }),
  );
}

function GameChoice() {
  /** @param {string} game */
  function onChange(game) {
    setSetting(JOB, "game", game);
    const { digits } = about().gameLimits[chosenGame()];
    const isRefused = digits.length > 0 && !digits.includes(setting(JOB, "digits") ?? "");
    if (isRefused) setSetting(JOB, "digits", undefined);
  }
  const control = decidedByGrade(JOB, "game");
  return h(OptionControl, { control, value: setting(JOB, "game") ?? control.usual, onChange });
}

/** Each game has its own range of digits. */
function digitsControl() {
  const game = chosenGame();
  const { digits, usualDigits } = about().gameLimits[game];
  const control = decidedByGrade(JOB, "digits");
  return {
    ...control,
    label: game === "duel" ? controlOf("duel", "digits").label : control.label,
    usual: control.usual && usualDigits,
    choices: control.choices.filter(([choice]) => !choice || digits.includes(choice)),
  };
}

/** @param {{job: Job}} props */
function DuelCalls({ job }) {
  // The preview shows any problem with this job.
  const { answer, isCurrent } = useCall("duel/code", sideOf(job, "sheets"), { isSilent: true });
  return h(
    Fragment,
    null,
    h("p", { class: "remark" }, t("app_duel.where_calls", { tab: t("app.side_key") })),
    h(ProjectDuel, { code: isCurrent && answer ? answer.code : null }),
  );
}

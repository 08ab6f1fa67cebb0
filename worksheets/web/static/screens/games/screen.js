import { h } from "preact";
import { language, t } from "../../app/words.js";
import { PrintingScreen } from "../../components/viewer.js";
import { setting } from "../../state/actions/address.js";
import { hasClass } from "../../state/store.js";

export function GamesScreen() {
  const options = { lang: language(), seed: setting("sheets", "seed") };
  const job = { job: "sheets", options, ending: ".pdf", usesBook: hasClass.value };
  return h(PrintingScreen, { job, what: t("app.screen.game") });
}

// The first visit: what this is, and the two ways in.

import { h } from "preact";
import { language, t } from "../../app/words.js";
import { Button, Folded, Link } from "../../components/controls.js";
import { OpenBook } from "../../components/open_book.js";
import { useCall } from "../../components/use_call.js";
import { goTo, setting } from "../../state/actions/address.js";
import { download, print } from "../../state/actions/deliver.js";
import { GamePicture } from "./picture.js";

export function WelcomeScreen() {
  const options = { lang: language(), seed: setting("sheets", "seed") };
  const job = { job: "sheets", options, ending: ".pdf" };
  const { answer } = useCall("files/preview", { ...job, width: 700 });
  const picture = answer
    ? h("img", { id: "preview", alt: t("app.preview"), src: `data:image/png;base64,${answer.png}` })
    : h(GamePicture, null);
  return h(
    "div",
    { class: "welcome" },
    h("h2", { class: "title" }, t("app_week.what_it_is")),
    h("div", { class: "paper" }, picture),
    h(
      "div",
      { class: "stack", id: "choices", tabIndex: -1 },
      h(
        "section",
        { class: "panel stack" },
        h("h3", null, t("app_week.print_now")),
        h("p", null, t("app_week.print_now_hint")),
        h(
          "div",
          { class: "row" },
          h(Button, {
            id: "print",
            class: "primary",
            label: t("app.print"),
            onClick: () => print(job),
          }),
          h(Button, {
            id: "download",
            class: "secondary",
            label: t("app.download"),
            onClick: () => download(job),
          }),
          h(Link, { screen: "game", label: t("app_week.other_game") }),
        ),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h3", null, t("app_week.whole_year")),
        h("p", null, t("app_week.whole_year_hint")),
        h(
          "div",
          { class: "row" },
          h(Button, {
            id: "set-up",
            class: "primary",
            label: t("app.screen.setup"),
            onClick: () => goTo("setup"),
          }),
        ),
        h(Folded, { title: t("app_week.have_a_book") }, h(OpenBook, null)),
      ),
    ),
  );
}

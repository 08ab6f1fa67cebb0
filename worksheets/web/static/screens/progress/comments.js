// Each pupil's comment for the livret or the term report, ready to be copied.

import { h } from "preact";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { copyComment } from "./actions.js";

/** @import { PupilStandings } from "../../backend/types/progress.js" */

/** @param {{pupils: PupilStandings[]}} props */
export function Comments({ pupils }) {
  const lines = pupils
    .filter(({ comment }) => comment)
    .map(({ id, name, comment }) =>
      h(
        "li",
        { key: id },
        h("div", null, h("b", null, name), h("p", { id: `comment-${id}` }, comment)),
        h(Button, {
          id: `copy-comment-${id}`,
          label: t("app_progress.copy"),
          "aria-label": t("key.labelled", { label: t("app_progress.copy"), text: name }),
          onClick: () => copyComment(comment),
        }),
      ),
    );
  return h(
    "section",
    { class: "sheet stack wide" },
    h("h2", null, t("app_progress.comments")),
    h("ul", { id: "comments" }, lines),
  );
}

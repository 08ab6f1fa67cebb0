// From a duel's sheets to its calls on the projector.

import { h } from "preact";
import { t } from "../../../app/words.js";
import { Button } from "../../../components/controls.js";
import { projectSheets } from "./actions.js";

/** @param {{code: string | null}} props the code is null while it is not known */
export const ProjectDuel = ({ code }) =>
  h(Button, {
    id: "project-duel",
    class: "secondary",
    label: t("app_duel.project"),
    disabled: code === null,
    onClick: () => code && projectSheets(code),
  });

// The buttons that show a sheet's slides, and download them.

import { Fragment, h } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../app/words.js";
import { download } from "../../state/actions/deliver.js";
import { Button } from "../controls.js";
import { SlideShow } from "./show.js";

/** @import { Job } from "../../backend/types/files.js" */
/** @import { Deck } from "../../backend/types/slides.js" */

/**
 * The slides that stand beside a job's sheets.
 * @param {Job} job
 * @returns {Job}
 */
export const slidesOf = (job) => ({
  ...job,
  options: { ...job.options, slides: true },
  ending: job.ending.replace(/\.pdf$/, "-slides.pdf"),
});

/**
 * A handout's slides, which are its correction once it has marks.
 * @param {number} handout
 */
export const slidesOfHandout = (handout) =>
  slidesOf({ job: "mark", options: { handout, lang: language() }, ending: ".pdf", usesBook: true });

/** @param {{deck: Deck, id: string, label: string}} props */
export function ShowButton({ deck, id, label }) {
  const [isOpen, setOpen] = useState(false);
  return h(
    Fragment,
    null,
    h(Button, { id, label, class: "secondary", onClick: () => setOpen(true) }),
    isOpen && h(SlideShow, { deck, onClose: () => setOpen(false) }),
  );
}

/** @param {{slides: Job, name?: string, label?: string}} props */
export const SlidesButtons = ({ slides, name = "slides", label = t("app_slides.show") }) =>
  h(
    "div",
    { class: "row slides-buttons" },
    h(ShowButton, { deck: slides, id: `show-${name}`, label }),
    h(Button, {
      id: `${name}-pdf`,
      class: "link",
      label: t("app_slides.as_pdf"),
      onClick: () => download(slides),
    }),
  );

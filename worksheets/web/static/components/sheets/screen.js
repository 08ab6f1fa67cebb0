// The layout of the screens for games and exercises: choices at the side, the page, and the bar.

import { Fragment, h } from "preact";
import { ChoicesPanel, PrintBar, Viewer, usePreview } from "../viewer.js";
import { audienceText } from "./audience.js";
import { DrawAndShare } from "./sharing.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Job } from "../../backend/types/files.js" */

/** @param {{job: Job, title: string, children?: ComponentChildren}} props */
export function SheetsScreen({ job, title, children }) {
  const view = usePreview(job);
  return h(
    Fragment,
    null,
    h(
      "div",
      { class: "split" },
      h(ChoicesPanel, null, children, h(DrawAndShare, { job, view })),
      h(Viewer, { view }),
    ),
    h(PrintBar, { view, what: `${view.preview.answer?.title ?? title} · ${audienceText()}` }),
  );
}

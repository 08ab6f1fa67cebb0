// What the screens that read scans share.

import { h } from "preact";
import { t } from "../app/words.js";
import { defineDraft } from "../state/actions/drafts.js";
import { TextBox } from "./controls.js";

const stainedCode = defineDraft("stainedCode", "");

/** What to try on a page whose square code cannot be read, as a job's `code` option. */
export const typedCodes = () => [stainedCode.get().trim()].filter(Boolean);

export const StainedCode = () =>
  h(TextBox, {
    name: "stained",
    label: t("app.stained"),
    hint: t("app.stained_hint"),
    value: stainedCode.get(),
    onChange: stainedCode.set,
  });

/**
 * A picture of what a pupil wrote.
 * @param {{png: string}} props
 */
export function Writing({ png }) {
  if (!png) return null;
  return h("img", { class: "writing", src: `data:image/png;base64,${png}`, alt: t("app.writing") });
}

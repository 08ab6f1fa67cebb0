// The true page of a job's PDF, and the bar that prints or downloads just what it shows.

import { Fragment, h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/words.js";
import { download, print } from "../state/actions/deliver.js";
import { Button, RadioRow } from "./controls.js";
import { Remarks } from "./problems.js";
import { useCall } from "./use_call.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Job } from "../backend/types/files.js" */
/** @import { Choices } from "./controls.js" */

/** @typedef {ReturnType<typeof usePreview>} View */

const WIDEST = 1100; // pixels
const WIDEST_SHOWN = 800; // CSS pixels, as the style sheet has it
const PUPILS_SIDE = "sheets"; // the other sides are the teacher's: `key`, `lesson` and `slides`

/**
 * The file of one side of a job. A file for each pupil is shown and printed as one.
 * @param {Job} job
 * @param {string} side
 * @returns {Job}
 */
export function sideOf(job, side) {
  const ending = side === PUPILS_SIDE ? job.ending : job.ending.replace(/\.pdf$/, `-${side}.pdf`);
  return { ...job, options: { ...job.options, split: undefined }, ending };
}

/**
 * Keep a job's preview up to date, with the side and the page that the teacher has turned to.
 * @param {Job | null} job null shows nothing
 * @param {string} [subject] when this changes, the first page of the sheets is shown again
 */
export function usePreview(job, subject = job?.ending ?? "") {
  const start = { subject, side: PUPILS_SIDE, page: 0 };
  const [turnedTo, turnTo] = useState(start);
  const wanted = turnedTo.subject === subject ? turnedTo : start;
  const width = Math.min(
    WIDEST,
    Math.round(Math.min(screen.width, WIDEST_SHOWN) * devicePixelRatio),
  );
  const wish = job && { ...sideOf(job, PUPILS_SIDE), side: wanted.side, page: wanted.page, width };
  const preview = useCall("files/preview", wish, { isLong: true });
  const sides = preview.answer?.sides ?? [];
  const side = sides.includes(wanted.side) ? wanted.side : PUPILS_SIDE;
  const file = job && sideOf(job, side);
  const count = useCall("files/count", preview.answer && !preview.problem ? file : null);
  return {
    job,
    file,
    preview,
    count: count.answer,
    side,
    sides,
    /** @param {string} side */
    turnToSide: (side) => turnTo({ subject, side, page: 0 }),
    /** @param {number} page */
    turnToPage: (page) => turnTo({ subject, side, page }),
  };
}

/** @param {{view: View}} props */
function Toolbar({ view }) {
  const page = view.preview.answer?.page ?? 0;
  const pages = view.count?.pages ?? 0;
  /** @type {Choices} */
  const choices = [PUPILS_SIDE, ...view.sides].map((side) => [side, t(`app.side_${side}`)]);
  const tabs = { name: "side", label: t("app.preview"), choices, value: view.side };
  return h(
    "div",
    { class: "toolbar" },
    choices.length > 1 &&
      h("div", { class: "tabs" }, h(RadioRow, { ...tabs, onChange: view.turnToSide })),
    h(
      "div",
      { class: "pager" },
      h(Button, {
        label: "‹",
        "aria-label": t("app.previous"),
        disabled: page === 0,
        onClick: () => view.turnToPage(page - 1),
      }),
      h(
        "span",
        { "aria-live": "polite" },
        pages > 0 && t("app.page_of", { page: page + 1, pages }),
      ),
      h(Button, {
        label: "›",
        "aria-label": t("app.next"),
        disabled: page + 1 >= pages,
        onClick: () => view.turnToPage(page + 1),
      }),
    ),
  );
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {string} [props.empty] the sentence that stands in for the page while there is no job
 * @param {string} [props.placeholder] a picture to show until Python has drawn one
 */
export function Viewer({ view, empty, placeholder }) {
  const { answer, problem, retry } = view.preview;
  const png = answer?.png ?? placeholder;
  let content = null;
  if (!view.job) content = h("p", { class: "empty" }, empty);
  else if (png) {
    const src = `data:image/png;base64,${png}`;
    content = h("img", {
      id: "preview",
      alt: t("app.preview"),
      class: problem ? "stale" : "",
      src,
    });
  } else if (!problem) content = h("p", { class: "empty" }, t("app.loading"));
  return h(
    "section",
    { class: "viewer", "aria-label": t("app.preview") },
    view.job && h(Toolbar, { view }),
    h(Remarks, { lines: answer?.warnings ?? [] }),
    problem &&
      !problem.control &&
      h(Button, { label: t("app.retry"), id: "retry", onClick: retry }),
    h("div", { class: "paper" }, content, h("p", { class: "unseen" }, answer?.text)),
  );
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {string} props.what the name of what is printed, such as "Week 3 · Practice"
 */
export function PrintBar({ view, what }) {
  const { job, file, side, sides, count } = view;
  if (!job || !file) return null;
  const isForPupils = side === PUPILS_SIDE;
  const downloaded = isForPupils && job.options.split ? { ...job, ending: ".zip" } : file;
  const otherSide = isForPupils && sides[0];
  return h(
    "div",
    { class: "bar" },
    h(
      "p",
      { class: "printed", "aria-live": "polite" },
      h("b", { id: "what" }, isForPupils ? what : `${what} · ${t(`app.side_${side}`)}`),
      h("span", { id: "paper" }, count && t("app.paper", { n: count.paper })),
    ),
    otherSide &&
      h(Button, {
        id: `download-${otherSide}`,
        class: "other-side",
        label: t(`app.download_${otherSide}`),
        onClick: () => download(sideOf(job, otherSide)),
      }),
    h(Button, {
      id: "download",
      class: "secondary",
      label: t("app.download"),
      onClick: () => download(downloaded),
    }),
    h(Button, {
      id: "print",
      class: "primary",
      label: t(isForPupils ? "app.print" : `app.print_${side}`),
      onClick: () => print(file),
    }),
  );
}

/**
 * The panel of choices, which the "skip" button leads to.
 * @param {{children?: ComponentChildren}} props
 */
export const ChoicesPanel = ({ children }) =>
  h("div", { class: "panel stack", id: "choices", tabIndex: -1 }, children);

/**
 * A screen that prints: its children at the side, the page, and the bar.
 * @param {{job: Job | null, what: string, empty?: string, children?: ComponentChildren}} props
 */
export function PrintingScreen({ job, what, empty, children }) {
  const view = usePreview(job);
  return h(
    Fragment,
    null,
    h("div", { class: "split" }, h(ChoicesPanel, null, children), h(Viewer, { view, empty })),
    h(PrintBar, { view, what }),
  );
}

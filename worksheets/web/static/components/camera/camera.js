// The button that starts the camera, its view, and the pages that could not be read.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button } from "../controls.js";
import { Problem } from "../problems.js";
import { closeCamera, dismissPages, latest, openCamera, openDesk, pagesOf } from "./actions.js";
import { useCamera } from "./use_camera.js";

/** @import { Desk, Page } from "./actions.js" */

/** @param {{desk: Desk}} props */
export function Camera({ desk }) {
  useLayoutEffect(() => closeCamera, []);
  const isOpen = openDesk.value === desk.name;
  const pages = pagesOf(desk.name);
  return h(
    "div",
    { class: "stack camera-start" },
    h(Button, {
      id: "use-camera",
      class: "secondary",
      label: t("app_camera.use"),
      onClick: () => openCamera(desk.name),
    }),
    isOpen ? h(CameraView, { desk, pages }) : [h(Backlog, { pages }), h(Failures, { pages })],
  );
}

/** @param {{desk: Desk, pages: Page[]}} props */
function CameraView({ desk, pages }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { video, running, advice, problem, restart } = useCamera(desk);
  const preview = { ref: video, autoplay: true, muted: true, playsInline: true };
  const guidance = running ? t(`app_camera.advice_${advice}`) : t("app_camera.starting");
  return h(
    "dialog",
    {
      id: "camera",
      class: problem ? "failed" : "",
      ref: dialog,
      onClose: closeCamera,
      "aria-label": t("app_camera.title"),
    },
    h(
      "div",
      { class: "camera-view", hidden: problem !== "" },
      h("video", { ...preview, class: running?.facesHer ? "mirrored" : "", "aria-hidden": true }),
      h("p", { id: "camera-advice", role: "status" }, guidance),
    ),
    h(
      "div",
      { class: "stack camera-news", tabIndex: 0 },
      problem && h(Problem, { id: "camera-problem", text: problem }),
      h(LatestPage, { pages }),
      h(Failures, { pages }),
      !problem && h(Tally, { desk, pages }),
    ),
    h(
      "div",
      { class: "row camera-buttons" },
      problem &&
        h(Button, { id: "camera-retry", label: t("app.retry"), onClick: () => restart("") }),
      running?.otherCamera &&
        h(Button, { label: t("app_camera.other"), onClick: () => restart(running.otherCamera) }),
      running &&
        h(Button, {
          id: "camera-take",
          label: t("app_camera.take_now"),
          onClick: () => running.viewfinder.takeNow(),
        }),
      h(Button, {
        id: "camera-done",
        class: "primary",
        label: t(problem ? "app.close" : "app_camera.done"),
        onClick: () => dialog.current?.close(),
      }),
    ),
  );
}

/** @param {{pages: Page[]}} props */
function LatestPage({ pages }) {
  const page = pages.find(({ id }) => id === latest.value?.id);
  const state = latest.value?.isRepeat && page?.state === "read" ? "repeat" : page?.state;
  const text = page && t(`app_camera.page_${state}`, { name: page.name });
  return h("p", { id: "camera-latest", class: state, role: "status" }, text);
}

/** @param {{desk: Desk, pages: Page[]}} props */
function Tally({ desk, pages }) {
  const waiting = pages.filter((page) => page.state === "waiting").map((page) => page.name);
  const missing = desk.missing()?.filter((name) => !waiting.includes(name));
  const readCount = pages.filter((page) => page.state === "read").length;
  return [
    missing &&
      h(
        "p",
        { id: "camera-missing" },
        missing.length
          ? t("app_camera.missing", { n: missing.length, names: missing.join(", ") })
          : t("app_camera.nobody_missing"),
      ),
    h("p", { id: "camera-count", class: "hint" }, t("app_camera.count", { n: readCount })),
    h(Backlog, { pages }),
  ];
}

/** @param {{pages: Page[]}} props */
function Backlog({ pages }) {
  const n = pages.filter((page) => page.state === "waiting").length;
  return n > 0 && h("p", { id: "camera-backlog", class: "hint" }, t("app_camera.backlog", { n }));
}

/** @param {{pages: Page[]}} props */
function Failures({ pages }) {
  const failed = pages.filter((page) => page.state === "failed");
  if (!failed.length) return null;
  const lines = failed.flatMap((page) => page.problems).map((text) => h("p", null, text));
  return h(
    "div",
    { id: "camera-failures", class: "remark failed", role: "alert" },
    h("div", { class: "stack" }, lines),
    h(Button, {
      label: "×",
      class: "plain",
      "aria-label": t("app.close"),
      onClick: () => dismissPages(failed),
    }),
  );
}

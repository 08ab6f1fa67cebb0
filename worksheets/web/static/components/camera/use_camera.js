// Runs the camera and its viewfinder, for as long as the view is shown and the tab is in sight.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Unavailable } from "../../backend/assets.js";
import { Refusal } from "../../backend/calls.js";
import { openCodeFinder } from "../../backend/square_codes.js";
import { asRefusal } from "../../state/actions/feedback.js";
import { takePage } from "./actions.js";
import { cameraAfter, startCamera } from "./device.js";
import { Viewfinder } from "./viewfinder.js";

/** @import { Desk } from "./actions.js" */
/** @import { Advice } from "./viewfinder.js" */

/** @typedef {{viewfinder: Viewfinder, facesHer: boolean, otherCamera: string}} Running */

function useIsVisible() {
  const [isVisible, setVisible] = useState(!document.hidden);
  useLayoutEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isVisible;
}

/**
 * Do this when the signal aborts, or now if it has.
 * @param {AbortSignal} signal
 * @param {() => void} stop
 */
function stopWith(signal, stop) {
  if (signal.aborted) stop();
  else signal.addEventListener("abort", stop);
  signal.throwIfAborted();
}

/** @param {Desk} desk */
export function useCamera(desk) {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const [wanted, setWanted] = useState({ id: "" });
  const [running, setRunning] = useState(/** @type {Running | null} */ (null));
  const [advice, advise] = useState(/** @type {Advice} */ ("show"));
  const [problem, setProblem] = useState("");
  const isVisible = useIsVisible();

  /**
   * @param {HTMLVideoElement} preview
   * @param {AbortSignal} signal
   */
  async function run(preview, signal) {
    const stream = await startCamera(wanted.id);
    const [track] = stream.getVideoTracks();
    stopWith(signal, () => track.stop());
    preview.srcObject = stream;
    const unplugged = new Promise((_, reject) => {
      track.onended = () => reject(new Refusal(t("app_camera.failed")));
    });
    const finder = await openCodeFinder();
    stopWith(signal, finder.stop);
    const viewfinder = new Viewfinder(preview, finder, {
      advise,
      take: (picture, codes) => takePage(desk, picture, codes),
    });
    const facesHer = track.getSettings().facingMode !== "environment";
    const otherCamera = await cameraAfter(track);
    signal.throwIfAborted();
    setRunning({ viewfinder, facesHer, otherCamera });
    await Promise.race([viewfinder.watch(signal), unplugged]);
  }

  useLayoutEffect(() => {
    if (!isVisible || !video.current) return undefined;
    const stopper = new AbortController();
    stopper.signal.addEventListener("abort", () => setRunning(null));
    setProblem("");
    run(video.current, stopper.signal).catch((error) => {
      if (stopper.signal.aborted) return;
      stopper.abort();
      setProblem(error instanceof Unavailable ? t(error.message) : asRefusal(error).message);
    });
    return () => stopper.abort();
  }, [isVisible, wanted]);

  /** @param {string} id of a camera, or empty for the usual one */
  const restart = (id) => setWanted({ id });
  return { video, running, advice, problem, restart };
}

// The camera itself, and its click.

import { t } from "../../app/words.js";
import { Refusal } from "../../backend/calls.js";

// A browser gives the size nearest to this that the camera has.
const LARGEST = { width: { ideal: 4096 }, height: { ideal: 3072 } };
const CLICK = { hertz: 1800, seconds: 0.07, volume: 0.3 };

/** @type {Record<string, string>} */
const PHRASE_BY_ERROR = {
  NotAllowedError: "app_camera.refused",
  SecurityError: "app_camera.refused",
  NotFoundError: "app_camera.none",
  OverconstrainedError: "app_camera.none",
};

/** @type {AudioContext | undefined} */
let speaker;

/** @param {string} id of a camera, or empty for the one that faces away from her */
export async function startCamera(id) {
  // A page that came over plain HTTP has no `mediaDevices`.
  if (!navigator.mediaDevices) throw new Refusal(t("app_camera.none"));
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...LARGEST, ...which } });
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    throw new Refusal(t(PHRASE_BY_ERROR[name] ?? "app_camera.failed"));
  }
}

/**
 * The id of the camera after this one, or an empty text if there is no other.
 * @param {MediaStreamTrack} track
 */
export async function cameraAfter(track) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
  if (ids.length < 2) return "";
  return ids[(ids.indexOf(track.getSettings().deviceId ?? "") + 1) % ids.length];
}

/** A browser lets sound begin only while a press is being handled. */
export function allowSound() {
  speaker ??= new AudioContext();
  speaker.resume().catch(console.warn);
}

export function click() {
  navigator.vibrate?.(30);
  if (!speaker) return;
  const end = speaker.currentTime + CLICK.seconds;
  const tone = new OscillatorNode(speaker, { type: "square", frequency: CLICK.hertz });
  const loudness = new GainNode(speaker);
  loudness.gain.setValueAtTime(CLICK.volume, speaker.currentTime);
  loudness.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(loudness).connect(speaker.destination);
  tone.start();
  tone.stop(end);
}

// Typed calls of Python. Each is named `module/call`, after its module in `web/calls/`.

import { language, t } from "../app/words.js";
import { Unavailable } from "./assets.js";
import { send } from "./transport.js";

/** @import { Watch } from "./transport.js" */
/** @import { BookCalls } from "./types/book.js" */
/** @import { CameraCalls } from "./types/camera.js" */
/** @import { CheckCalls } from "./types/check.js" */
/** @import { DuelCalls } from "./types/duel.js" */
/** @import { FileCalls } from "./types/files.js" */
/** @import { MarkingCalls } from "./types/marking.js" */
/** @import { NoteCalls } from "./types/notes.js" */
/** @import { ProgressCalls } from "./types/progress.js" */
/** @import { ProjectorCalls } from "./types/projector.js" */
/** @import { PupilCalls } from "./types/pupils.js" */
/** @import { SlideCalls } from "./types/slides.js" */
/** @import { YearCalls } from "./types/year.js" */

/**
 * @typedef {BookCalls & CameraCalls & CheckCalls & FileCalls & MarkingCalls & ProgressCalls
 *   & DuelCalls & ProjectorCalls & NoteCalls & PupilCalls & SlideCalls & YearCalls
 * } Calls what each call takes, and what it answers
 */
/** @typedef {keyof Calls} CallName */
/**
 * With `usesBook`, the class book and the chosen class go along. With `scans`, the reader does.
 * @template {CallName} N
 * @typedef {Calls[N]["takes"] & {usesBook?: boolean, scans?: boolean}} Takes
 */
/**
 * @template {CallName} N
 * @typedef {Calls[N]["answers"]} Answers
 */

/** What a call may fail with: a sentence, and the control that caused it. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} [control]
   */
  constructor(message, control = null) {
    super(message);
    this.control = control;
  }
}

/** The day on this device's calendar, as an ISO date. Python goes by it. */
export function today() {
  const now = new Date();
  const asUtc = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return asUtc.toISOString().slice(0, 10);
}

/**
 * @template {CallName} N
 * @param {N} name
 * @param {Takes<N>} body
 * @param {Watch} [watch]
 * @returns {Promise<Answers<N>>}
 */
export async function call(name, body, watch = {}) {
  const text = JSON.stringify({ ...body, call: name, speak: language(), today: today() });
  let answer;
  try {
    answer = JSON.parse(await send(text, { ...watch, scans: body.scans }));
  } catch (error) {
    if (watch.signal?.aborted) throw new Refusal(t("app.cancelled"));
    console.warn(error);
    throw new Refusal(t(error instanceof Unavailable ? error.message : "app.gone"));
  }
  if (answer.error) throw new Refusal(answer.error.message, answer.error.control);
  return answer;
}

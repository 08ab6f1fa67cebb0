// The next lesson's first page is saved, so that This week can show it before Python has started.

import { store } from "../store.js";
import { bookStorage } from "./keeping.js";

/** @param {{key: string, png: string} | null} picture */
export async function keepLessonPicture(picture) {
  store.lessonPicture.value = picture;
  await bookStorage()?.writeExtra("lessonPicture", picture);
}

/** It bears a pupil's name. */
export const forgetLessonPicture = () => keepLessonPicture(null);

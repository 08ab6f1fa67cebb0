// A game for the class.

import { absent, apartPicker, audience, audiencePicker } from "./audience.js";
import { Form, OF_THE_CLASS } from "./form.js";
import { drawAndShare, printingScreen } from "./printing.js";
import { returning } from "./returning.js";

/** @param {HTMLElement} root */
export function gameScreen(root) {
  const wanted = () => ({
    job: "sheets",
    options: { ...form.options(), ...audience(), absent: absent() },
    ending: ".pdf",
  });
  const { refresh, mount } = printingScreen(root, wanted);
  /** @type {Form} */
  const form = new Form("sheets", refresh);
  mount([
    form.gradeFirst("game", "digits", "board"),
    audiencePicker(refresh),
    form.show("aligned", "dealt", "lesson", "scannable"),
    form.more([...OF_THE_CLASS, "period"], apartPicker(refresh), returning(root, wanted, false)),
    drawAndShare(refresh),
  ]);
}

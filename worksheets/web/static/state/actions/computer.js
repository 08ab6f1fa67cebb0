// Whose computer this is decides where a class is kept.

import { t } from "../../app/words.js";
import { backend } from "../../backend/assets.js";
import { isOwn, isShared, setComputer } from "../storage/computer.js";
import { store } from "../store.js";
import { saveDrafts } from "./drafts.js";
import { ask } from "./feedback.js";
import { findBook } from "./finding.js";

/** A class is kept already, so she has said it. */
export const isComputerKnown = () => store.keeping.value.hasBook && (isOwn() || isShared());

/** @param {"own" | "shared"} whose */
export async function chooseComputer(whose) {
  setComputer(whose);
  saveDrafts();
  if (whose === "own" && backend !== "server") navigator.storage?.persist?.().catch(console.warn);
  await findBook();
}

/** @returns {Promise<boolean>} false if she cancels */
export async function askWhoseComputer() {
  if (isComputerKnown()) return true;
  const whose = await ask(t("app_class.computer_question"), [
    ["shared", t("app_class.computer_shared")],
    ["own", t("app_class.computer_own")],
  ]);
  if (whose !== "own" && whose !== "shared") return false;
  await chooseComputer(whose);
  return true;
}

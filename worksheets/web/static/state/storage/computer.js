// Whose computer this is. Until the teacher says that it is her own, nothing outlasts the tab.

import { readItem, writeItem } from "./web_storage.js";

const KEY = "computer";

export const isShared = () => readItem("sessionStorage", KEY) === "shared";

export const isOwn = () => !isShared() && readItem("localStorage", KEY) === "own";

/** @param {"own" | "shared"} whose */
export function setComputer(whose) {
  writeItem("sessionStorage", KEY, whose === "shared" ? whose : undefined);
  if (whose === "own") writeItem("localStorage", KEY, whose);
}

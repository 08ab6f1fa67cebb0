// Errors, each beside the control that caused it.

import { Refusal } from "./backend.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Element} root */
export function clearProblem(root) {
  root.querySelector(".problem")?.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

/**
 * @param {Element} root of the screen, or of a part that has its own problems
 * @param {unknown} error
 */
export function showProblem(root, error) {
  if (!(error instanceof Refusal)) console.error(error);
  const { message, control } = error instanceof Refusal ? error : new Refusal(t("app.broken"));
  clearProblem(root);
  const problem = h("p", { class: "problem", role: "alert", id: `problem-${root.id}` }, message);
  const beside = root.querySelector(`[data-control~="${CSS.escape(control ?? "")}"]:not([hidden])`);
  if (!beside) return (root.querySelector("[data-problems]") ?? root).prepend(problem);
  beside.append(problem);
  beside.closest("details")?.setAttribute("open", "");
  const input = beside.querySelector("input:not([type=file], [type=radio]), select, textarea");
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-errormessage", problem.id);
  if (!beside.contains(document.activeElement)) problem.scrollIntoView({ block: "nearest" });
}

/** @param {string[]} sentences */
export const remarks = (sentences) => sentences.map((text) => h("p", { class: "remark" }, text));

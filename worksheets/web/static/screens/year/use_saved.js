import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Let a control show the teacher's choice at once, and the saved value again if it is refused.
 * @param {string} value as it is saved
 * @param {(value: string) => unknown} save answers false if it refuses
 */
export function useSaved(value, save) {
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  useLayoutEffect(() => setChosen(null), [value]);
  /** @param {string} wanted */
  async function onChange(wanted) {
    setChosen(wanted === value ? null : wanted);
    if ((await save(wanted)) === false) setChosen(null);
  }
  return { value: chosen ?? value, onChange };
}

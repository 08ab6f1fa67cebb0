// Setting up a class.

import { t } from "../../app/words.js";
import { Refusal } from "../../backend/calls.js";
import { NO_LIST, isGiven } from "../../components/list_reader.js";
import { goTo } from "../../state/actions/address.js";
import { changeBook, chooseClass } from "../../state/actions/book.js";
import { chooseComputer, isComputerKnown } from "../../state/actions/computer.js";
import { defineDraft } from "../../state/actions/drafts.js";

/** @import { Planning } from "../year/planning_fields.js" */

const BLANK = {
  list: NO_LIST,
  name: "",
  /** Only what she chose herself. The list suggests the rest. */
  planning: /** @type {Partial<Planning>} */ ({}),
  computer: "",
};

export const setup = defineDraft("setup", BLANK);

/** @param {Partial<typeof BLANK>} changes */
export function changeSetup(changes) {
  setup.set({ ...setup.get(), ...changes });
}

/** @param {object} options of the year */
export async function createClass(options) {
  const { list, name, computer } = setup.get();
  if (!isGiven(list)) throw new Refusal(t("app_class.needs_names"), "names");
  if (!isComputerKnown()) {
    if (computer !== "own" && computer !== "shared") {
      throw new Refusal(t("app_class.needs_computer"), "computer");
    }
    await chooseComputer(computer);
  }
  const { className } = await changeBook("pupils/create", { list, name, options });
  await chooseClass(className);
  setup.set(BLANK);
  goTo("week");
}

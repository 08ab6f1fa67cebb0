// What Check does with the play sheets that the camera takes.

import { t } from "../../../app/words.js";
import { Refusal, today } from "../../../backend/calls.js";
import { chosenClassName, query } from "../../../state/actions/book.js";
import { putScannedFleet, readScan } from "./actions.js";
import { fleetRows, hasShips } from "./drafts.js";

/** @import { ScannedFleet } from "../../../backend/types/check.js" */
/** @import { Desk } from "../../../components/camera/actions.js" */
/** @import { DatedRow } from "./drafts.js" */

/** @type {Desk} */
export const FLEETS = {
  name: "fleets",
  readsAgain: true,
  async read(file) {
    const className = chosenClassName();
    const { fleets, errors, warnings } = await readScan(file);
    // Its rows would be those of another class.
    if (className !== chosenClassName())
      throw new Refusal(t("app_camera.lost", { name: file.name }));
    const repeats = [];
    for (const fleet of fleets) repeats.push(await addFleet(fleet));
    const isRepeat = repeats.length > 0 && repeats.every(Boolean);
    return { problems: [...errors, ...warnings], isRepeat };
  },
  missing() {
    const expected = fleetRows().filter((row) => row.name && !row.isAway);
    return expected.length
      ? expected.filter((row) => !isOfToday(row)).map((row) => row.name)
      : null;
  },
};

/** @param {DatedRow} row */
const isOfToday = (row) => hasShips(row) && row.day === today();

/**
 * Return whether it is a fleet without a name that was there already.
 * @param {ScannedFleet} fleet
 */
async function addFleet(fleet) {
  if (fleet.row !== null) {
    putScannedFleet(fleet);
    return false;
  }
  const body = { fleet, rows: fleetRows(), scans: true };
  const { twin, isBetter } = await query("camera/twin_fleet", body);
  if (isBetter) putScannedFleet({ ...fleet, row: twin });
  return twin !== null;
}

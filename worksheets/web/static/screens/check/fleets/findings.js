// What the check found, with the fleets that need mending first.

import { h } from "preact";
import { t } from "../../../app/words.js";

/** @import { Findings, FleetVerdict } from "../../../backend/types/check.js" */

/** @param {{findings: Findings}} props */
export function FindingsCard({ findings: { fleets, summary, common } }) {
  const offenders = fleets.filter((fleet) => !fleet.ok && !fleet.isBlank);
  const blank = fleets.filter((fleet) => fleet.isBlank).map(({ name }) => name);
  const ready = fleets.filter((fleet) => fleet.ok).map(({ name }) => name);
  const rules = common.map(([rule, count]) => `${count} × ${rule}`);
  return h(
    "section",
    { class: "panel stack findings", id: "findings", "aria-label": t("app_check.findings") },
    h("h2", { "aria-live": "polite" }, summary),
    offenders.length > 0 &&
      h(
        "ul",
        { id: "offenders" },
        offenders.map((fleet) => h(Offender, { fleet })),
      ),
    h(Line, { id: "no-ships", title: t("app_check.no_ships"), items: blank }),
    h(Line, { id: "ready", title: t("app_check.ready"), items: ready }),
    h(Line, { id: "common", title: t("check.common"), items: rules }),
  );
}

/** @param {{fleet: FleetVerdict}} props */
const Offender = ({ fleet }) =>
  h(
    "li",
    null,
    h("h3", null, fleet.name, h("span", null, fleet.score)),
    fleet.advice.map((line) => h("p", null, line)),
  );

/** @param {{id: string, title: string, items: string[]}} props */
function Line({ id, title, items }) {
  if (!items.length) return null;
  return h("div", { id }, h("h3", null, title), h("p", null, items.join(", ")));
}

// A day of the calendar: closing it or its week, and opening them again.

import { Fragment, h } from "preact";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { Problem, useProblemOf } from "../../components/problems.js";
import { advanceLessons, closeDays, reopenDays } from "./actions.js";

/** @import { ComponentChildren } from "preact" */
/** @import { YearDay } from "../../backend/types/year.js" */

/**
 * The controls that change the year, and why the last change was refused.
 * @param {{children?: ComponentChildren}} props
 */
export function Changes({ children }) {
  const problem = useProblemOf("changes");
  return h(
    "div",
    { class: "stack changes", "data-control": "changes" },
    problem && h(Problem, { text: problem }),
    children,
  );
}

/** @param {{day: YearDay}} props */
export function ClosingButtons({ day }) {
  if (!day.isOpen && !day.isClosed) return null;
  const toggle = day.isOpen ? closeDays : reopenDays;
  const verb = day.isOpen ? "close" : "open";
  return h(
    Fragment,
    null,
    h(Button, {
      id: `${verb}-day`,
      label: t(`app.${verb}_day`),
      onClick: () => toggle(day.day, false),
    }),
    (day.isOpen || day.isWeekClosed) &&
      h(Button, {
        id: `${verb}-week`,
        label: t(`app_year.${verb}_week`),
        onClick: () => toggle(day.day, true),
      }),
  );
}

/** @param {{day: YearDay, canChange: boolean}} props */
export function PlainDay({ day, canChange }) {
  const advance = () => advanceLessons(day.day);
  return h(
    "div",
    { class: "stack plain-day" },
    h("h2", null, day.text),
    h("p", null, t(day.isOpen ? "app_year.no_lesson" : "app.holiday")),
    canChange &&
      h(
        Changes,
        null,
        h(ClosingButtons, { day }),
        day.isWeekFree &&
          h(Button, { id: "advance", label: t("app_year.advance"), onClick: advance }),
      ),
  );
}

// A year's calendar, with the chosen lesson or day beside it.

import { Fragment, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button } from "../../components/controls.js";
import { Calendar } from "./calendar.js";
import { PlainDay } from "./day.js";
import { Lesson } from "./lesson.js";
import { selectDay, selectionIn, takeOpenedWeek } from "./selection.js";

/** @import { Upload } from "../../backend/types/files.js" */
/** @import { YearView } from "../../backend/types/year.js" */

/**
 * Scroll an element's top into the upper half of the window, unless it is there.
 * @param {HTMLElement} element
 */
function bringIntoView(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) element.scrollIntoView({ block: "start" });
}

function backToCalendar() {
  const day = document.querySelector("#calendar [tabindex='0']");
  if (!(day instanceof HTMLElement)) return;
  day.focus({ preventScroll: true });
  day.scrollIntoView({ block: "center" });
}

/** @param {{year: YearView, plan?: Upload}} props */
export function CalendarAndLesson({ year, plan }) {
  const { lesson, day } = selectionIn(year);
  const opened = useRef(/** @type {HTMLElement | null} */ (null));
  const [clicks, setClicks] = useState(0);
  useLayoutEffect(() => {
    if ((takeOpenedWeek(year) || clicks > 0) && opened.current) bringIntoView(opened.current);
  }, [clicks]);

  /** @param {string} day */
  function onChoose(day) {
    selectDay(year, day);
    setClicks(clicks + 1);
  }

  return h(
    Fragment,
    null,
    h(
      "section",
      { class: "sheet stack", id: "calendar", "aria-labelledby": "year-name" },
      h("h2", { id: "year-name" }, year.name),
      h("p", { class: "hint" }, t(plan ? "app_year.look_hint" : "app.year_hint")),
      year.nextWeek === null && h("p", { class: "remark" }, t("app_year.year_over")),
      h(Calendar, { year, chosen: day?.day, onChoose }),
    ),
    h(
      "div",
      { class: "sheet stack", id: "lesson", ref: opened },
      h(Button, {
        id: "to-calendar",
        class: "link",
        label: `↑ ${t("app_year.to_calendar")}`,
        onClick: backToCalendar,
      }),
      lesson ? h(Lesson, { year, lesson, plan }) : day && h(PlainDay, { day, canChange: !plan }),
    ),
  );
}

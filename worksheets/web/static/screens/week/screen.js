// Home: the next lesson, what waits to be marked, and who needs help.

import { h } from "preact";
import { t } from "../../app/words.js";
import { today } from "../../backend/calls.js";
import { Button } from "../../components/controls.js";
import { goTo } from "../../state/actions/address.js";
import { openLesson } from "../../state/actions/opening.js";
import { store } from "../../state/store.js";
import { OnTheBoard } from "./board.js";
import { NeedsHelp, ToMark } from "./cards.js";
import { Lesson } from "./lesson.js";

/** @import { Summary } from "../../backend/types/book.js" */

export function WeekScreen() {
  const summary = store.summary.value;
  if (!summary) return h("p", { class: "empty" }, t("app.working"));
  // A summary that was saved on an earlier day still lists the lessons since.
  const [lesson, following] = summary.upcoming.filter(({ day }) => day >= today());
  const isOld = summary.today !== today();
  return h(
    "div",
    { class: "week" },
    lesson
      ? h(Lesson, { key: `${summary.chosen?.name}/${lesson.week}`, lesson, summary })
      : !isOld && h(NoLesson, { summary }),
    h(
      "div",
      { class: "stack" },
      isOld &&
        h("p", { class: "remark", id: "as-of" }, t("app_week.as_of", { day: summary.todayText })),
      h(OnTheBoard, { summary }),
      h(ToMark, { summary }),
      h(NeedsHelp, { summary }),
      following &&
        h(
          "p",
          { id: "following" },
          t("app_week.following", { day: following.dayText, title: following.title }),
          " ",
          h(Button, {
            id: "look-ahead",
            class: "link",
            label: t("app_week.look"),
            onClick: () => openLesson(following.week),
          }),
        ),
    ),
  );
}

/** @param {{summary: Summary}} props */
function NoLesson({ summary }) {
  const { year } = summary;
  return h(
    "section",
    { class: "panel stack", id: "no-lesson" },
    h(
      "h2",
      { class: "title" },
      year ? t("app_week.over", { name: year.name }) : t("app_week.no_year"),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, {
        id: "plan-year",
        class: "primary",
        label: t(year ? "app_class.new_year" : "app_week.plan_year"),
        onClick: () => goTo(year ? "class" : "year"),
      }),
    ),
  );
}

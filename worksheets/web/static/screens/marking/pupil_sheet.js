// One pupil's sheet beside its own key. On a phone, this is all there is of the grid.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../app/words.js";
import { Button, CommittedInput, Folded, Select } from "../../components/controls.js";
import { Writing } from "../../components/scans.js";
import { presentPupils } from "../../state/store.js";
import {
  chooseSheet,
  isAllRight,
  markRestRight,
  moveMarks,
  setMark,
  setSheet,
  setWritten,
} from "./actions.js";
import { printSheet } from "./file_actions.js";
import { isUnseen } from "./pending.js";
import { PupilPicker } from "./pupil_picker.js";
import { MARKS_BY_HAND, SIGNS, stateText } from "./signs.js";
import { chosenItem, scannedPictures } from "./state.js";

/** @import { KeyItem, Row } from "../../backend/types/marking.js" */
/** @import { Choices } from "../../components/controls.js" */

/** @param {{handout: number, row: Row, rows: Row[], keyItems: KeyItem[]}} props */
export function PupilSheet({ handout, row, rows, keyItems }) {
  const isAbsent = row.state === "absent";
  return h(
    "section",
    { class: "sheet pupil-sheet", id: "pupil-sheet", "aria-label": row.name },
    h(
      "div",
      { class: "pupil-head stack" },
      h(PupilSwitch, { row, rows }),
      h(SheetButtons, { handout, row }),
    ),
    h(
      "div",
      // Its key drops what was half typed, rather than showing it on the next pupil's sheet.
      { class: "pupil-body stack", key: row.id },
      row.cells.some(isUnseen) && h(MissingPage, { handout, row }),
      isAbsent ? h("p", null, t("app_marking.absent_hint")) : h(Items, { handout, row, keyItems }),
      h(Causes, { row, keyItems }),
      h(Button, {
        id: "print-sheet",
        class: isAbsent ? "secondary" : "link",
        label: t("app_marking.print_sheet"),
        onClick: () => printSheet(handout, row),
      }),
      row.cells.length > 0 && h(WrongPupil, { handout, row, rows }),
      h("p", { class: "hint", id: "sheet-code" }, `${t("mark.column_code")} ${row.code}`),
    ),
  );
}

/**
 * On a phone she has scrolled down the last sheet, and the next begins at its top.
 * @param {string} sheet
 */
function turnTo(sheet) {
  chooseSheet(sheet);
  const panel = document.getElementById("pupil-sheet");
  if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
}

/** @param {{row: Row, rows: Row[]}} props */
function PupilSwitch({ row, rows }) {
  /** @type {Choices} */
  const choices = rows.map((other) => [other.id, `${other.name} · ${stateText(other)}`]);
  /**
   * @param {number} step
   * @param {string} label
   * @param {"previous" | "next"} name
   */
  function stepButton(step, label, name) {
    const other = rows[rows.indexOf(row) + step];
    return h(Button, {
      id: `${name}-pupil`,
      label,
      "aria-label": t(`app_marking.${name}_pupil`),
      disabled: !other,
      onClick: () => turnTo(other.id),
    });
  }
  const attributes = { id: "pupil-menu", "aria-label": t("app.whose") };
  return h(
    "div",
    { class: "row tight" },
    stepButton(-1, "‹", "previous"),
    h(Select, { choices, value: row.id, onChange: turnTo, attributes }),
    stepButton(1, "›", "next"),
  );
}

/** @param {{handout: number, row: Row}} props */
function SheetButtons({ handout, row }) {
  /**
   * @param {"rest_right" | "absent" | "unmark"} kind
   * @param {string} label
   * @param {boolean} isPressed
   */
  function button(kind, label, isPressed) {
    function onClick() {
      chooseSheet(row.id);
      if (!isPressed) setSheet(handout, row, kind);
    }
    return h(Button, { id: `sheet-${kind}`, label, "aria-pressed": isPressed, onClick });
  }
  return h(
    "div",
    { class: "segments" },
    button("rest_right", t("app_marking.no_mistakes"), isAllRight(row)),
    button("absent", t("app_marking.state.absent"), row.state === "absent"),
    button("unmark", t("app_marking.state.out"), row.state === "out"),
  );
}

/** @param {{handout: number, row: Row}} props */
const MissingPage = ({ handout, row }) =>
  h(
    "div",
    { class: "remark stack" },
    t("app.page_lacking"),
    h(Button, {
      id: "rest-right",
      class: "link",
      label: t("app_marking.rest_right"),
      onClick: () => markRestRight(handout, [row]),
    }),
  );

/** @param {{handout: number, row: Row, keyItems: KeyItem[]}} props */
function Items({ handout, row, keyItems }) {
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const chosen = chosenItem.value;
  useLayoutEffect(() => {
    // Only the panel scrolls to the grid's cell. The page stays still under her hand.
    const item = chosen === null ? null : list.current?.querySelector(`#item-${chosen}`);
    const panel = list.current?.parentElement;
    if (!(item instanceof HTMLElement) || !panel) return;
    const lowest = item.offsetTop + item.offsetHeight - panel.clientHeight;
    panel.scrollTop = Math.min(Math.max(panel.scrollTop, lowest), item.offsetTop);
  }, [chosen]);
  return h(
    "ul",
    { class: "key-items", id: "key", ref: list },
    keyItems.map((keyItem, item) =>
      h(Item, {
        handout,
        row,
        item,
        keyItem,
        isChosen: item === chosen,
        isFirstOfExercise: keyItem.title !== keyItems[item - 1]?.title,
      }),
    ),
  );
}

/**
 * @param {object} props
 * @param {number} props.handout
 * @param {Row} props.row
 * @param {number} props.item
 * @param {KeyItem} props.keyItem
 * @param {boolean} props.isChosen
 * @param {boolean} props.isFirstOfExercise
 */
function Item({ handout, row, item, keyItem, isChosen, isFirstOfExercise }) {
  const cell = row.cells[item];
  const { label } = keyItem;
  // On a phone the box opens for a mistake. It stays, or the rows below would move under her finger.
  const openedFor = useRef("");
  if (cell?.written || cell?.mark === "wrong" || cell?.mark === "doubt") openedFor.current = row.id;
  const write = (/** @type {string} */ text) => setWritten(handout, row, item, text);
  const marks = MARKS_BY_HAND.map((mark) =>
    h(Button, {
      id: `${mark}-${item}`,
      class: mark,
      label: SIGNS[mark],
      "aria-label": `${label}: ${t(`app.mark_${mark}`)}`,
      "aria-pressed": cell?.mark === mark,
      onClick: () => setMark(handout, row, item, mark),
    }),
  );
  const mistakes = keyItem.mistakes.map(({ written, cause }, index) =>
    h(
      "button",
      {
        type: "button",
        id: `mistake-${item}-${index}`,
        title: cause,
        "aria-pressed": cell?.written === written,
        onClick: () => write(written),
      },
      h("kbd", { "aria-hidden": true }, index + 1),
      written,
    ),
  );
  const attributes = {
    id: `written-${item}`,
    placeholder: t("app_marking.written"),
    "aria-label": `${label}: ${t("app_marking.written")}`,
  };
  return h(
    "li",
    {
      id: `item-${item}`,
      class: openedFor.current === row.id ? "opened" : undefined,
      "aria-current": isChosen ? "true" : undefined,
    },
    isFirstOfExercise && h("p", { class: "hint exercise" }, keyItem.title),
    h("span", null, cell?.mark === "doubt" ? `${label} ${SIGNS.doubt}` : label),
    h("b", { id: `answer-of-${item}` }, keyItem.answer),
    h("div", { class: "segments" }, marks),
    h(
      "div",
      { class: "row written" },
      h(CommittedInput, { value: cell?.written ?? "", onChange: write, attributes }),
      mistakes,
      h(Writing, { png: cell?.picture || scannedPictures.value[row.id]?.[item] || "" }),
    ),
  );
}

/** @param {{row: Row, keyItems: KeyItem[]}} props */
const Causes = ({ row, keyItems }) =>
  h(
    "div",
    { class: "stack", id: "causes" },
    row.cells.map(
      ({ cause }, item) =>
        cause !== "" && h("p", { class: "hint" }, h("b", null, keyItems[item].label), ` ${cause}`),
    ),
  );

/** @param {{handout: number, row: Row, rows: Row[]}} props */
const WrongPupil = ({ handout, row, rows }) =>
  h(
    Folded,
    { id: "wrong-pupil", title: t("app_marking.wrong_pupil") },
    h(PupilPicker, {
      name: "move",
      label: t("app.whose"),
      action: t("app_marking.move"),
      pupils: presentPupils.value.filter((pupil) => pupil.id !== row.pupil),
      onPick: (pupil) => moveMarks(handout, row, pupil, rows),
    }),
  );

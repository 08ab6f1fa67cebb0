// The frame around the screens: the menu, the class, the language, and what the app has to say.

import { Fragment, h } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { asset, backend } from "../backend/assets.js";
import { saveFile } from "../backend/files.js";
import { Button, Link, Select } from "../components/controls.js";
import { OtherProblems, Problem } from "../components/problems.js";
import { setSetting } from "../state/actions/address.js";
import { chooseClass, refreshSummary } from "../state/actions/book.js";
import { chosenLanguage } from "../state/actions/drafts.js";
import { store } from "../state/store.js";
import { LongWork, Notice, Question, UnstoredDrafts } from "./messages.js";
import { SavingStatus } from "./saving_status.js";
import { SCREENS, currentScreen, menuEntries } from "./screens.js";
import { ServerEnded } from "./server_watch.js";
import { about, language, t } from "./words.js";

/** @import { Choices } from "../components/controls.js" */

export function Frame() {
  const screen = currentScreen();
  const title = t(`app.screen.${screen}`);
  useLayoutEffect(() => {
    document.documentElement.lang = language();
    document.title = `${title} · ${t("app.title")}`;
  }, [title, language()]);
  return h(
    Fragment,
    null,
    h(Header, { screen }),
    h(
      Main,
      null,
      h(Heading, { screen, title }),
      h(Tabs, { screen }),
      h(UnstoredDrafts, null),
      h(OtherProblems, null),
      h(Screen, { key: screen, screen }),
    ),
    h(Footer, null),
    h("div", { id: "messages" }, h(ServerEnded, null), h(LongWork, null), h(Notice, null)),
    h(Question, null),
  );
}

/** @param {{children?: import("preact").ComponentChildren}} props */
function Main({ children }) {
  const isBusy = store.pendingCalls.value > 0 && !store.question.value;
  return h("main", { id: "screen", "data-busy": isBusy ? "" : undefined }, children);
}

/**
 * A fault in one screen leaves the menu and the other screens working.
 * @param {{screen: string}} props
 */
function Screen({ screen }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  return error ? h(Problem, { text: t("app.broken") }) : h(SCREENS[screen], null);
}

/**
 * It takes the focus on each new screen, so that a screen reader says where she is.
 * @param {{screen: string, title: string}} props
 */
function Heading({ screen, title }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const shownScreen = useRef(screen);
  useLayoutEffect(() => {
    if (shownScreen.current === screen) return;
    shownScreen.current = screen;
    element.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  return h("h1", { class: "unseen", tabIndex: -1, ref: element }, title);
}

/** @param {{screen: string}} props */
function Header({ screen }) {
  const links = Object.entries(menuEntries()).map(([entry, screens]) =>
    h(Link, {
      screen: screens[0],
      label: t(`app.screen.${entry}`),
      isCurrent: screens.includes(screen),
    }),
  );
  const skip = () => (document.getElementById("choices") ?? document.querySelector("h1"))?.focus();
  return h(
    "header",
    null,
    h(Button, { label: t("app.skip"), class: "skip", onClick: skip }),
    h("span", { class: "brand" }, t("app.title")),
    h("nav", { "aria-label": t("app.screens") }, links),
    h(SavingStatus, null),
    h("div", { class: "corner" }, h(ClassSwitch, null), h(LanguageMenu, null)),
  );
}

/** @param {{screen: string}} props */
function Tabs({ screen }) {
  const entries = Object.entries(menuEntries());
  const [entry, screens] = entries.find(([, screens]) => screens.includes(screen)) ?? ["", []];
  if (screens.length < 2) return null;
  const links = screens.map((name) =>
    h(Link, { screen: name, label: t(`app.screen.${name}`), isCurrent: name === screen }),
  );
  return h("nav", { class: "subnav", "aria-label": t(`app.screen.${entry}`) }, links);
}

function ClassSwitch() {
  const summary = store.summary.value;
  if (!summary?.chosen) return null;
  if (summary.classes.length < 2) return h("b", { id: "class-label" }, summary.chosen.label);
  return h(Select, {
    choices: /** @type {Choices} */ (summary.classes.map(({ name, label }) => [name, label])),
    value: summary.chosen.name,
    onChange: chooseClass,
    attributes: { id: "class-switch", "aria-label": t("app.option.class_name") },
  });
}

function LanguageMenu() {
  /** @type {Choices} */
  const choices = Object.entries(about().languages).map(([code, { words }]) => [
    code,
    words["cli.language_name"],
  ]);
  /** @param {string} code */
  function onChange(code) {
    chosenLanguage.set(code);
    setSetting("", "lang", code);
    refreshSummary();
  }
  const attributes = { id: "language", "aria-label": t("app.option.lang") };
  return h(Select, { choices, value: language(), onChange, attributes });
}

function Footer() {
  const saveLicences = async () =>
    saveFile("licences.txt", new Blob([await asset("licences.txt")]));
  return h(
    "footer",
    null,
    `${t("app.private")} · worksheets ${about().version}`,
    backend !== "server" && [
      " · ",
      h(Button, { label: t("app.licences"), id: "licences", class: "link", onClick: saveLicences }),
    ],
  );
}

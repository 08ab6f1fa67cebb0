// The page keeps a connection open to its server. That keeps `worksheets-app` running even while
// the browser freezes this tab's timers, and tells the page at once when the server has ended.

import { signal } from "@preact/signals";
import { h } from "preact";
import { t } from "./words.js";

/** @typedef {{kind: "ended" | "running", path: string, book: string | undefined}} News */

const RETRY_DELAY = 1000; // ms

const hasEnded = signal(false);

export function watchServer() {
  const channel = new BroadcastChannel("worksheets-server");
  const { book } = document.documentElement.dataset;
  /** @param {News["kind"]} kind */
  const tellTabs = (kind) => channel.postMessage({ kind, path: location.pathname, book });

  /** @param {MessageEvent<News>} event */
  channel.onmessage = ({ data: news }) => {
    if (news.book !== book) return;
    if (news.path === location.pathname) {
      if (news.kind === "ended") hasEnded.value = true;
    } else if (news.kind === "running") {
      // A new server has a new token, which only the tab that it opened can tell us.
      if (hasEnded.value) location.replace(news.path + location.hash);
    } else if (!hasEnded.value) {
      tellTabs("running");
    }
  };
  tellTabs("running");

  // One tab holds the connection for all, since a browser opens only six to a server.
  navigator.locks.request(`worksheets-server ${location.pathname}`, async () => {
    if (!hasEnded.value) await stayConnected();
    hasEnded.value = true;
    tellTabs("ended");
    await new Promise(() => {}); // no other tab need try
  });
}

/** It returns once the server has ended. */
async function stayConnected() {
  // A connection may also break when the computer sleeps, or as this page is left.
  for (let failures = 0; failures < 2; failures++) {
    try {
      const response = await fetch("presence");
      failures = 0;
      await response.text();
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
  }
}

export function ServerEnded() {
  if (!hasEnded.value) return null;
  const attributes = { id: "server-ended", class: "floating problem", role: "alert" };
  return h("p", attributes, t("app_platform.server_ended"));
}

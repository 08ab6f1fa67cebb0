// Tabs of the app tell each other that the book has changed, or that everything is forgotten.

/** @typedef {"changed" | "forgotten"} News */

/** @type {BroadcastChannel | undefined} */
let channel;

/** @param {(news: News) => void} listener */
export function listenToTabs(listener) {
  channel = new BroadcastChannel("worksheets");
  channel.onmessage = ({ data }) => listener(data);
}

/** @param {News} news */
export function tellTabs(news) {
  channel?.postMessage(news);
}

// It says why, if the app cannot start. Any browser must be able to run it, so its syntax is old.

(function () {
  /** @param {string} id */
  function showNotice(id) {
    var notice = document.getElementById(id);
    if (notice) notice.hidden = false; // it is gone once the app has started
  }

  var isSupported =
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap") &&
    "DecompressionStream" in window &&
    "WebAssembly" in window &&
    "showModal" in document.createElement("dialog");
  var notice = isSupported ? "not-opened" : "old-browser";

  if (!isSupported) showNotice(notice);
  // A script that fails to load tells only its own element, so the event is caught on its way there.
  addEventListener("error", showNotice.bind(null, notice), true);
})();

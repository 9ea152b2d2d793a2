// Messages outside the page's content: a toast, and a live region for screen readers.

import { h, setChildren, topDialog } from "../lib/dom.js";
import { guard } from "../lib/taps/guard.js";

const toast = h("div.toast", { id: "notice", role: "alert" });
const liveRegion = h("div.visually-hidden.live-region", { role: "status" });
let toastTimer = 0;

/** Live regions must be on the page before their first message. */
export function mountNotices() {
  document.body.append(toast, liveRegion);
  toast.addEventListener("click", () => {
    clearNotice();
    guard(document.body); // a double tap would reach what the notice covered
  });
  // A notice is about the visitor's last action, so the next one ends it.
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a, button") && clearNotice(),
    true,
  );
}

/** @param {Child} message */
export function showNotice(message) {
  const parent = topDialog() ?? document.body; // nothing outside a modal dialog can be above it
  if (toast.parentNode !== parent) parent.append(toast);
  setChildren(toast, h("p", null, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearNotice, 5000);
}

export function clearNotice() {
  if (toast.firstChild) setChildren(toast);
}

/** Has a screen reader say `text`, which is not displayed. @param {string} text */
export function announce(text) {
  liveRegion.textContent = text;
}

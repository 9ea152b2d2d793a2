// Messages outside the page's content: a toast, and a live region for screen readers.

import { byId, fill, h } from "../lib/dom.js";

let noticeTimer = 0;

/** @param {string} text */
export function notice(text) {
  fill(byId("notice"), h("p", null, text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, 5000);
}

export function clearNotice() {
  fill(byId("notice"));
}

/** For a screen reader only. @param {string} text */
export function speak(text) {
  byId("spoken").textContent = text;
}

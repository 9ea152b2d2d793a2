// Messages outside the page's content: a toast, and a live region for screen readers.

import { byId, h, setChildren } from "../lib/dom.js";

let noticeTimer = 0;

/** @param {string} text */
export function showNotice(text) {
  setChildren(byId("notice"), h("p", null, text));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, 5000);
}

export function clearNotice() {
  setChildren(byId("notice"));
}

/** Has a screen reader say `text`, which is not displayed. @param {string} text */
export function announce(text) {
  byId("spoken").textContent = text;
}

// Buttons that run an action once, show that it is running, and report its failure.

import { h, setState } from "../lib/dom.js";
import { describeError } from "../lib/errors.js";
import { guard } from "../lib/taps/guard.js";
import { waitFor } from "../lib/taps/impatience.js";
import { t } from "../locales/common.js";
import { icon } from "./icons.js";
import { showNotice } from "./notices.js";

/** @typedef {import("../lib/dom.js").Attributes} Attributes */

/**
 * A button whose action returns a promise ignores taps until that settles, and ignores the second
 * tap of a double tap. One that acts at once, such as a stepper, can be tapped at any speed.
 * @param {Child} label @param {() => unknown} action
 * @param {string} [className] Classes joined by dots, such as "primary.large".
 * @param {Attributes} [attributes]
 */
export function button(label, action, className = "", attributes = {}) {
  const element = h(`button.button.${className}`, { type: "button", ...attributes }, label);
  element.addEventListener("click", async () => {
    if (element.matches("[aria-busy], [aria-disabled]")) return;
    try {
      const result = action();
      if (result instanceof Promise) await whileBusy(element, result);
    } catch (error) {
      showNotice(describeError(error));
    }
  });
  return element;
}

/** Shows the button as busy until `work` settles. @param {HTMLElement} element @param {Promise<unknown>} work */
export async function whileBusy(element, work) {
  guard(element);
  setState(element, "aria-busy", true);
  try {
    await waitFor(work);
  } finally {
    setState(element, "aria-busy", false);
  }
}

/**
 * @param {import("./icons.js").IconName} name @param {string} label Read out, and shown on hover.
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  return button(icon(name), action, "icon-button", { "aria-label": label, title: label });
}

/** @param {Child} label @param {string} href @param {string} [className] */
export function linkButton(label, href, className = "") {
  return h(`a.button.${className}`, { href }, label);
}

/** Copies a text field's value. @param {HTMLInputElement | HTMLTextAreaElement} input */
export function copyButton(input) {
  async function copy() {
    input.select();
    // Browsers offer the clipboard API only over HTTPS and on localhost.
    if (isSecureContext) await navigator.clipboard.writeText(input.value);
    else document.execCommand("copy");
    showNotice(t("copied"));
  }
  return button([icon("copy"), t("copy")], copy);
}

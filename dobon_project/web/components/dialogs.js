// Modal dialogs. On a phone they rise from the bottom edge.

import { h } from "../lib/dom.js";
import { t } from "../locales/common.js";
import { button, iconButton } from "./buttons.js";

let dialogCount = 0;

/**
 * Escape, the close button, a tap outside it and leaving the page all close the dialog and remove it.
 * @param {Child} title @param {Child} content @param {string} [className]
 */
export function openDialog(title, content, className = "") {
  const id = `dialog-title-${++dialogCount}`;
  const close = () => void dialog.close();
  const dialog = h(
    `dialog.dialog.${className}`,
    { "aria-labelledby": id },
    h("header", null, h("h2", { id }, title), iconButton("close", t("close"), close)),
    h("div.dialog-content", { tabindex: 0 }, content),
  );
  // A drag that starts inside and ends on the backdrop is also a click on the dialog.
  let isPressOnBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => (isPressOnBackdrop = target === dialog));
  dialog.addEventListener(
    "click",
    ({ target }) => target === dialog && isPressOnBackdrop && close(),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before an action that cannot be undone. Cancel has the focus.
 * @param {{title: Child, text?: Child, extra?: Element, confirm: string, signal?: AbortSignal}} question
 *   `extra` follows the text, and `signal` withdraws the question.
 * @returns {Promise<boolean>}
 */
export function confirmAction({ title, text, extra, confirm, signal }) {
  const cancel = button(t("cancel"), () => dialog.close(), "", { autofocus: true });
  const accept = button(confirm, () => dialog.close("yes"), "danger");
  const dialog = openDialog(title, [
    text && h("p", null, text),
    extra,
    h("div.dialog-actions", null, cancel, accept),
  ]);
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// Forms that show when they are busy, keep what was typed, and put each error beside its field.

import { ApiError } from "../lib/api.js";
import { h, setChildren } from "../lib/dom.js";
import { PlayerError, describeError } from "../lib/errors.js";
import { joinSentences } from "../lib/format.js";
import { session } from "../lib/session.js";
import { t } from "../locales/common.js";
import { whileBusy } from "./buttons.js";
import { showNotice } from "./notices.js";

/**
 * What was typed into each form that has not been sent. It is never stored, as it holds passwords.
 * @type {Map<string, FormData>}
 */
const drafts = new Map();
let draftsToken = session.token;
let errorCount = 0;

// What was typed under one login is not shown after it has ended.
addEventListener("session-changed", () => {
  if (draftsToken && draftsToken !== session.token) drafts.clear();
  draftsToken = session.token;
});

/** @param {string} name */
export const draftOf = (name) => drafts.get(name);

/**
 * @param {object} options
 * @param {string} options.name The key under which the input is kept across language and Back.
 * @param {Child} options.fields
 * @param {Child} options.submit The submit button's label.
 * @param {string} [options.submitClass]
 * @param {(values: Record<string, string>, data: FormData) => Promise<unknown>} options.action
 * @param {Partial<Record<Api["Problem"]["code"], string>>} [options.errorFields]
 *   The field that a refusal with each code belongs to.
 */
export function form({ name, fields, submit, submitClass = "primary", action, errorFields = {} }) {
  const submitButton = h(`button.button.${submitClass}`, null, submit);
  const formError = h("p.field-error", { role: "alert" });
  const element = h("form.form", { novalidate: true }, fields, formError, submitButton);

  async function send() {
    const data = new FormData(element);
    await action(Object.fromEntries([...data].map(([key, value]) => [key, String(value)])), data);
    drafts.delete(name);
  }
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submitButton.matches("[aria-busy]")) return;
    clearErrors(element);
    setChildren(formError);
    let errors = findInputErrors(element);
    if (!errors.length)
      await whileBusy(submitButton, send()).catch((error) => (errors = split(error, errorFields)));
    // The page may have been left, or shown afresh, while the request ran.
    if (!element.isConnected && errors.length) return showNotice(errors[0].message);
    const unplaced = errors.filter((error) => !showBesideField(element, error));
    setChildren(formError, joinSentences(unplaced.map((error) => error.message)));
    /** @type {HTMLElement | null} */ (element.querySelector("[aria-invalid]"))?.focus();
  });
  element.addEventListener("input", ({ target }) => {
    drafts.set(name, new FormData(element));
    const field = target instanceof Element && target.closest("[data-field]");
    if (field) clearErrors(field);
  });
  restoreDraft(element, drafts.get(name));
  return element;
}

/** @param {Element} root @returns {NodeListOf<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>} */
const controlsIn = (root) => root.querySelectorAll("input, select, textarea");

/** @param {HTMLFormElement} element @param {FormData | undefined} draft */
function restoreDraft(element, draft) {
  for (const control of draft ? controlsIn(element) : []) {
    const values = draft?.getAll(control.name) ?? [];
    if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type))
      control.checked = values.includes(control.value);
    else if (values.length) control.value = String(values[0]);
  }
}

/** The browser's own messages would be in its language, not the page's. @param {HTMLFormElement} element */
function findInputErrors(element) {
  return [...controlsIn(element)]
    .filter((control) => control.willValidate && !control.validity.valid)
    .map((control) => {
      const [min, max] = [control.getAttribute("min"), control.getAttribute("max")];
      const message = min && max ? t("field.range", { min, max }) : t("field.required");
      return new PlayerError(message, control.name);
    });
}

/** @param {unknown} error @param {Partial<Record<string, string>>} errorFields */
function split(error, errorFields) {
  if (error instanceof PlayerError) return [error];
  const problem = error instanceof ApiError ? error.problem : null;
  if (problem?.code === "invalid")
    return problem.errors.map(({ field, detail }) => new PlayerError(detail, field));
  return [new PlayerError(describeError(error), errorFields[problem?.code ?? ""])];
}

/** Returns false if the form has no such field. @param {HTMLFormElement} element @param {PlayerError} error */
function showBesideField(element, error) {
  const name = error.field.replace(/(\.\d+)+$/, ""); // an error in a list's item is the list's
  const field = element.querySelector(`[data-field="${CSS.escape(name)}"]`);
  if (!field) return false;
  const id = `error-${++errorCount}`;
  field.append(h("p.field-error", { id, role: "alert" }, error.message));
  field.closest("details")?.setAttribute("open", "");
  for (const control of controlsIn(field)) {
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", id);
  }
  return true;
}

/** @param {Element} root */
export function clearErrors(root) {
  for (const message of root.querySelectorAll(".field-error[id]")) message.remove();
  for (const control of controlsIn(root)) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

// Buttons, forms and form fields.

import { h } from "../lib/dom.js";
import { clearNotice, showNotice } from "./notices.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * The handler ignores events while `action` is running, and shows its error as a notice.
 * @param {(event: Event) => unknown} action
 */
function toEventHandler(action) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    clearNotice();
    try {
      await action(event);
    } catch (error) {
      showNotice(/** @type {Error} */ (error).message);
    } finally {
      running = false;
    }
  };
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [className]
 * @param {object} [attributes]
 */
export function button(label, action, className = "", attributes = {}) {
  return h(
    `button.${className}`,
    { type: "button", onclick: toEventHandler(action), ...attributes },
    label,
  );
}

/**
 * @param {string} label The submit button's label.
 * @param {(values: Record<string, string>, formData: FormData) => unknown} action
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const onsubmit = toEventHandler((event) => {
    const formData = new FormData(/** @type {HTMLFormElement} */ (event.target));
    return action(
      Object.fromEntries([...formData].map(([name, value]) => [name, String(value)])),
      formData,
    );
  });
  return h("form", { onsubmit }, ...fields, h("button.primary", null, label));
}

/** @param {string} label @param {string} name @param {object} [attributes] */
export function input(label, name, attributes = {}) {
  return h("label", null, label, h("input", { name, required: true, ...attributes }));
}

/** @param {string} label @param {string} name @param {object} [attributes] */
export function checkbox(label, name, attributes = {}) {
  return h("label.check", null, h("input", { type: "checkbox", name, ...attributes }), label);
}

/**
 * @param {string} label @param {string} name
 * @param {[value: string | number, label: string | number][]} choices
 * @param {string | number} [selected] @param {object} [attributes]
 */
export function select(label, name, choices, selected, attributes = {}) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === selected }, text),
  );
  return h("label", null, label, h("select", { name, ...attributes }, options));
}

// Buttons and forms. Each runs its action once at a time, and shows why it failed.

import { h } from "../lib/dom.js";
import { clearNotice, notice } from "./notices.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/** @param {(event: Event) => unknown} action */
function guarded(action) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    clearNotice();
    try {
      await action(event);
    } catch (error) {
      notice(/** @type {Error} */ (error).message);
    } finally {
      running = false;
    }
  };
}

/** @param {Child} label @param {() => unknown} action @param {string} [kind] @param {object} [more] */
export function button(label, action, kind = "", more = {}) {
  return h(`button.${kind}`, { type: "button", onclick: guarded(action), ...more }, label);
}

/**
 * @param {string} label Of its submit button.
 * @param {(values: Record<string, string>, data: FormData) => unknown} action
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const onsubmit = guarded((event) => {
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    return action(
      Object.fromEntries([...data].map(([name, value]) => [name, String(value)])),
      data,
    );
  });
  return h("form", { onsubmit }, ...fields, h("button.primary", null, label));
}

/** @param {string} label @param {string} name @param {object} [more] */
export function input(label, name, more = {}) {
  return h("label", null, label, h("input", { name, required: true, ...more }));
}

/** @param {string} label @param {string} name @param {object} [more] */
export function checkbox(label, name, more = {}) {
  return h("label.check", null, h("input", { type: "checkbox", name, ...more }), label);
}

/**
 * @param {string} label @param {string} name
 * @param {[value: string | number, label: string | number][]} choices
 * @param {string | number} [chosen] @param {object} [more]
 */
export function select(label, name, choices, chosen, more = {}) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("label", null, label, h("select", { name, ...more }, options));
}

// The fields that the login and account forms share.

import { iconButton } from "../../components/buttons.js";
import { inputOf, textField } from "../../components/fields.js";
import { h } from "../../lib/dom.js";
import { t } from "../../locales/account.js";

/** @typedef {import("../../lib/dom.js").Attributes} Attributes */

const AS_TYPED = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {string} label @param {Attributes} [attributes] @param {string} [help] */
export function usernameField(label, attributes, help) {
  const all = { ...AS_TYPED, autocomplete: "username", dir: "auto", ...attributes };
  return textField(label, "username", all, help);
}

/** @param {string} label @param {Attributes} [attributes] @param {string} [help] */
export function emailField(label, attributes, help) {
  // With `type="email"`, Chrome would send straße.example as strasse.example, another domain.
  const all = { ...AS_TYPED, autocomplete: "email", inputmode: "email", ...attributes };
  return textField(label, "email", all, help);
}

export function codeField() {
  return textField(t("code"), "code", { ...AS_TYPED, autocomplete: "one-time-code" });
}

/** @param {string} label */
export function newPasswordField(label) {
  return passwordField(label, "password", "new-password", t("passwordHelp"));
}

/** An account that logs in only by a provider has no password. @param {Api["OwnAccount"]} account */
export function currentPasswordFields(account) {
  if (!account.has_password) return [];
  return [
    hiddenUsername(account),
    passwordField(t("currentPassword"), "current_password", "current-password"),
  ];
}

/**
 * A password, with a button that shows it. No form asks for one twice.
 * @param {string} label @param {string} name @param {string} autocomplete @param {string} [help]
 */
export function passwordField(label, name, autocomplete, help) {
  const field = textField(label, name, { ...AS_TYPED, type: "password", autocomplete }, help);
  const input = inputOf(field);
  const toggle = iconButton("eye", t("showPassword"), () => {
    input.type = input.type === "password" ? "text" : "password";
    toggle.setAttribute("aria-pressed", String(input.type === "text"));
  });
  toggle.setAttribute("aria-pressed", "false");
  input.after(toggle);
  field.classList.add("password-field");
  return field;
}

/** Tells a password manager whose password a form holds. @param {Api["OwnAccount"]} account */
export function hiddenUsername({ username }) {
  return h("input", { hidden: true, autocomplete: "username", value: username });
}

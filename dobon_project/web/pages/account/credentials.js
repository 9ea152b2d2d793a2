// The pages that change the username and the password.

import { form } from "../../components/forms.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { NetworkError, api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { setAccount } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import {
  currentPasswordFields,
  hiddenUsername,
  newPasswordField,
  usernameField,
} from "./fields.js";
import { sectionHeading } from "./headings.js";
import { refusesField } from "./refusals.js";

/** The new password of a change that got no reply, and so may have been made. */
let unconfirmedPassword = "";

/** @param {Api["OwnAccount"]} account */
export function namePage(account) {
  const nameForm = form({
    name: "username",
    fields: usernameField(t("username"), { value: account.username }, t("usernameHelp")),
    submit: t("save"),
    action: ({ username }) => save({ username }, t("name.saved")),
    errorFields: { username_taken: "username" },
  });
  return [sectionHeading(t("username"), t("name.note")), panel(null, nameForm)];
}

/** @param {Api["OwnAccount"]} account */
export function passwordPage(account) {
  const isFirst = !account.has_password;
  const passwordForm = form({
    name: "password",
    fields: [
      ...(isFirst ? [hiddenUsername(account)] : currentPasswordFields(account)),
      newPasswordField(t("newPassword")),
    ],
    submit: t(isFirst ? "password.set" : "password.change"),
    action: changePassword,
  });
  return [
    sectionHeading(t("password"), t(isFirst ? "password.firstNote" : "password.note")),
    panel(null, passwordForm),
    !isFirst &&
      account.email &&
      h("p.login-links", null, h("a", { href: "#/reset" }, t("login.forgot"))),
  ];
}

/** @param {Record<string, string>} values */
async function changePassword({ current_password, password }) {
  try {
    await save({ current_password, password }, t("password.saved"));
  } catch (error) {
    if (error instanceof NetworkError) unconfirmedPassword = password;
    if (password !== unconfirmedPassword || !refusesField(error, "current_password")) throw error;
    await save({ current_password: password }, t("password.saved")); // this only checks it
  }
  unconfirmedPassword = "";
}

/** @param {Api["AccountInput"]} body @param {string} message */
async function save(body, message) {
  setAccount(await api.patch("/me", { body }));
  showNotice(message);
  location.hash = "#/account";
}

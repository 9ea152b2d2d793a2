// `#/login`: logging in with a username or a verified address.

import { form } from "../../components/forms.js";
import { api, hasCode } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { returnAfterLogin } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { passwordField, usernameField } from "../account/fields.js";
import { showLoginPage } from "./layout.js";
import { providerButtons } from "./providers/buttons.js";
import { switchAccount } from "./switch-account.js";

/** @param {HTMLElement} root */
export function show(root) {
  if (session.account && !session.account.guest) return returnAfterLogin();
  showLoginPage(root, {
    title: t("logIn"),
    providers: providerButtons(),
    form: form({
      name: "login",
      fields: [
        usernameField(t("login.name")),
        passwordField(t("password"), "password", "current-password"),
      ],
      submit: t("logIn"),
      action: logIn,
      errorFields: { bad_credentials: "password" },
    }),
    links: [
      h("a", { href: "#/reset" }, t("login.forgot")),
      [t("login.new"), " ", h("a", { href: "#/signup" }, t("signUp"))],
    ],
  });
}

/** @param {Record<string, string>} values */
async function logIn({ username, password }) {
  const request = () => api.post("/login", { body: { username, password }, token: null });
  try {
    if (await switchAccount(request)) returnAfterLogin();
  } catch (error) {
    const isByAddress = hasCode(error, "bad_credentials") && /[@＠]/.test(username);
    throw isByAddress ? new PlayerError(t("login.badAddress"), "password") : error;
  }
}

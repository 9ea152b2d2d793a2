// `#/signup/name`. The server asks a provider for no name, so a new account has a generated one.

import { button } from "../../../components/buttons.js";
import { form } from "../../../components/forms.js";
import { showNotice } from "../../../components/notices.js";
import { api } from "../../../lib/api.js";
import { isolate } from "../../../lib/format.js";
import { getLanguage } from "../../../lib/i18n.js";
import { returnAfterLogin } from "../../../lib/navigation.js";
import { setAccount } from "../../../lib/session.js";
import { usernameField } from "../../account/fields.js";
import { showLoginPage } from "../layout.js";
import { t } from "./messages.js";

/** @param {HTMLElement} root */
export function showChooseName(root) {
  showLoginPage(root, {
    title: t("chooseName.title"),
    note: t("chooseName.note"),
    form: form({
      name: "choose-name",
      fields: usernameField(t("username"), {}, t("usernameHelp")),
      submit: t("save"),
      action: save,
      errorFields: { username_taken: "username" },
    }),
    links: [button(t("chooseName.skip"), returnAfterLogin, "quiet")],
  });
}

/** @param {Record<string, string>} values */
async function save({ username }) {
  const body = { username, language: getLanguage() };
  const account = await api.patch("/me", { body, retry: true });
  setAccount(account);
  showNotice(t("signUp.done", { name: isolate(account.username) }));
  returnAfterLogin();
}

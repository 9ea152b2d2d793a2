// A forgotten password. `#/reset` asks for the mail, whose link is `#/reset/CODE`.
// `#/reset?step=code` takes the code by hand, for mail that is read on another device.

import { form } from "../../components/forms.js";
import { showNotice } from "../../components/notices.js";
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { isolate } from "../../lib/format.js";
import { returnAfterLogin } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { codeField, emailField, newPasswordField } from "../account/fields.js";
import { sendResetMail } from "../account/mail.js";
import { refusesField } from "../account/refusals.js";
import { showLoginPage } from "./layout.js";
import { switchAccount } from "./switch-account.js";

const CODE_STEP = "#/reset?step=code";

let sentTo = "";

/** @param {HTMLElement} root @param {PageRoute} route */
export function show(root, { param, query }) {
  if (param) showLinkStep(root, param);
  else if (query.get("step") === "code") showCodeStep(root);
  else showRequestStep(root);
}

/** @param {HTMLElement} root */
function showRequestStep(root) {
  /** @param {Record<string, string>} values */
  async function send({ email }) {
    await sendResetMail(email.trim());
    sentTo = email.trim();
    location.hash = CODE_STEP;
  }
  const fields = emailField(t("email"), { value: sentTo || session.account?.email });
  showLoginPage(root, {
    title: t("reset.title"),
    note: t("reset.note"),
    form: form({ name: "reset-request", fields, submit: t("reset.send"), action: send }),
    links: [h("a", { href: CODE_STEP }, t("reset.haveCode")), logInLink()],
  });
}

/** @param {HTMLElement} root */
function showCodeStep(root) {
  const email = h("strong", null, h("bdi", null, sentTo));
  showLoginPage(root, {
    title: t("reset.checkMail"),
    note: sentTo ? t.nodes("reset.sent", { email }) : t("reset.enterCode"),
    form: form({
      name: "reset-by-code",
      fields: [codeField(), newPasswordField(t("newPassword"))],
      submit: t("reset.submit"),
      action: ({ code, password }) => resetPassword(code, password),
    }),
    links: [h("a", { href: "#/reset" }, t("reset.again")), logInLink()],
  });
}

/** @param {HTMLElement} root @param {string} code */
function showLinkStep(root, code) {
  showLoginPage(root, {
    title: t("reset.choose"),
    note: t("reset.chooseNote"),
    form: form({
      name: "reset-by-link",
      fields: newPasswordField(t("newPassword")),
      submit: t("reset.submit"),
      action: ({ password }) =>
        resetPassword(code, password).catch((error) => {
          throw refusesField(error, "code") ? new PlayerError(t("reset.badLink")) : error;
        }),
    }),
    links: [h("a", { href: "#/reset" }, t("reset.again")), logInLink()],
  });
}

function logInLink() {
  const isLoggedIn = session.account && !session.account.guest;
  return !isLoggedIn && h("a", { href: "#/login" }, t("logIn"));
}

/** @param {string} code @param {string} password */
async function resetPassword(code, password) {
  const account = await switchAccount(() =>
    api.post("/password-reset/confirm", { body: { code, password }, token: null }),
  );
  if (!account) return;
  showNotice(t("reset.done", { name: isolate(account.username) }));
  returnAfterLogin();
}

// `#/signup`: making an account. A guest becomes one, and so keeps its games.

import { form } from "../../components/forms.js";
import { showNotice } from "../../components/notices.js";
import { ApiError, api, hasCode } from "../../lib/api.js";
import { withCurrentSession } from "../../lib/auth.js";
import { h } from "../../lib/dom.js";
import { isolate } from "../../lib/format.js";
import { getLanguage } from "../../lib/i18n.js";
import { returnAfterLogin } from "../../lib/navigation.js";
import { session, setAccount, startSession } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { emailField, newPasswordField, usernameField } from "../account/fields.js";
import { sendVerificationMail } from "../account/mail.js";
import { showLoginPage } from "./layout.js";
import { providerButtons } from "./providers/buttons.js";
import { showChooseName } from "./providers/choose-name.js";

/** @typedef {{username: string, password: string, email: string}} Details */

/** @param {HTMLElement} root @param {PageRoute} route */
export function show(root, { param }) {
  if (session.account && !session.account.guest)
    return param === "name" ? showChooseName(root) : returnAfterLogin();
  showLoginPage(root, {
    title: t("signUp"),
    note: t(session.account ? "signUp.whyGuest" : "signUp.why"),
    providers: providerButtons(),
    form: form({
      name: "sign-up",
      fields: [
        usernameField(t("username"), {}, t("usernameHelp")),
        newPasswordField(t("password")),
        emailField(t("signUp.email"), { required: false }, t("signUp.emailHelp")),
      ],
      submit: t("signUp"),
      action: ({ username, password, email }) =>
        withCurrentSession(() => signUp({ username, password, email })),
      errorFields: { username_taken: "username" },
    }),
    links: [[t("signUp.old"), " ", h("a", { href: "#/login" }, t("logIn"))]],
  });
}

/** @param {Details} details */
async function signUp(details) {
  if (session.suspended) return;
  // Another tab has logged in, or a guest's first try worked and its reply was lost.
  if (session.account && !session.account.guest)
    return showNotice(t("login.already", { name: isolate(session.account.username) }));
  const account = await (session.account ? upgradeGuest(details) : createAccount(details));
  // If the mail cannot be asked for, the account page offers it again.
  const needsMail = account.email && !account.email_verified;
  const isMailed =
    needsMail &&
    (await sendVerificationMail(account).then(
      () => true,
      () => false,
    ));
  showNotice(
    t(isMailed ? "signUp.doneWithMail" : "signUp.done", { name: isolate(account.username) }),
  );
  returnAfterLogin();
}

/** @param {Details} details */
async function upgradeGuest(details) {
  const account = await api.patch("/me", { body: { ...details, language: getLanguage() } });
  setAccount(account);
  return account;
}

/** @param {Details} details */
async function createAccount(details) {
  const reply = await api.post("/accounts", { body: details }).catch((error) => {
    if (!hasCode(error, "username_taken")) throw error;
    // An earlier try, whose reply was lost, may have taken the name. Its password then fits.
    const body = { username: details.username, password: details.password };
    return api.post("/login", { body }).catch((refusal) => {
      throw refusal instanceof ApiError ? error : refusal;
    });
  });
  startSession(reply);
  return reply.account;
}

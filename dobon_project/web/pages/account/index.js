// `#/account` is a menu, and `#/account/SECTION` is one of its pages.

import { button, linkButton } from "../../components/buttons.js";
import { logOut, syncSession } from "../../lib/auth.js";
import { setChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/account.js";
import { namePage, passwordPage } from "./credentials.js";
import { deletePage } from "./delete.js";
import { emailPage } from "./email.js";
import { statusPage } from "./headings.js";
import { menuPage } from "./menu.js";
import { otherAccountButton } from "./other-account.js";
import { tokensPage } from "./tokens/list.js";
import { newTokenPage } from "./tokens/new.js";
import { vacationPage } from "./vacation.js";

/** @typedef {Record<string, (account: Api["OwnAccount"], signal: AbortSignal) => Child[] | Promise<Child[]>>} Sections */

/** @type {Sections} */
const GUEST_SECTIONS = {
  "": menuPage,
  apps: async () => (await import("../connect/connected-apps.js")).connectedAppsPage(),
  blocks: async (account, signal) => (await import("./blocks.js")).blocksPage(account, signal),
  delete: deletePage,
  "new-token": newTokenPage,
  orders: async () => (await import("./orders.js")).showOrders(),
  push: async (account, signal) =>
    (await import("./notifications/push.js")).pushPage(account, signal),
  tokens: tokensPage,
  vacation: vacationPage,
};
/** @type {Sections} */
const SECTIONS = {
  ...GUEST_SECTIONS,
  email: emailPage,
  name: namePage,
  password: passwordPage,
  providers: async (account) =>
    (await import("../login/providers/linked.js")).providersPage(account),
};

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, signal }) {
  const { account } = session;
  if (!account) return setChildren(root, session.token ? offlinePage() : loggedOutPage());
  const sections = account.guest ? GUEST_SECTIONS : SECTIONS;
  if (!Object.hasOwn(sections, param)) return location.replace("#/account");
  // Another device may have changed the account, as by a verification link. This page is then redrawn.
  syncSession().catch(() => {});
  root.classList.add("narrow", "account-page");
  setChildren(root, ...(await sections[param](account, signal)));
}

function loggedOutPage() {
  return statusPage(
    "person",
    t("nav.account"),
    t("account.loggedOut"),
    linkButton(t("logIn"), "#/login", "primary.large"),
    linkButton(t("signUp"), "#/signup", "large"),
  );
}

function offlinePage() {
  const retry = button(t("tryAgain"), syncSession, "primary");
  return statusPage(
    "warning",
    t("nav.account"),
    t("error.offline"),
    retry,
    otherAccountButton(logOut),
  );
}

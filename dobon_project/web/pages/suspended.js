// What every address shows while the visitor's account is suspended.

import { button } from "../components/buttons.js";
import { showNotice } from "../components/notices.js";
import { syncSession } from "../lib/auth.js";
import { setChildren } from "../lib/dom.js";
import { clearSession, session } from "../lib/session.js";
import { t } from "../locales/account.js";
import { statusPage } from "./account/headings.js";
import { otherAccountButton } from "./account/other-account.js";

/** @param {HTMLElement} root */
export function show(root) {
  const actions = [button(t("tryAgain"), tryAgain, "primary"), otherAccountButton(clearSession)];
  setChildren(root, statusPage("warning", t("suspended.title"), t("suspended.note"), actions));
}

/** The page is shown afresh if the account has been reinstated. */
async function tryAgain() {
  await syncSession();
  if (session.suspended) showNotice(t("suspended.still"));
}

// What every address shows while the visitor's account is suspended.

import { button } from "../components/controls.js";
import { h, setChildren } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { clearSession } from "../lib/session.js";
import { renderRoute } from "../router.js";

/** @param {HTMLElement} root */
export async function show(root) {
  function forgetAccount() {
    if (!confirm(t("confirmForgetAccount"))) return;
    clearSession();
    history.replaceState(null, "", "#/account");
    return renderRoute();
  }
  setChildren(
    root,
    h("h1", null, t("suspended")),
    h("p", null, t("suspendedNote")),
    h(
      "div.row",
      null,
      button(t("tryAgain"), () => location.reload(), "primary"),
      button(t("useAnotherAccount"), forgetAccount),
    ),
  );
}

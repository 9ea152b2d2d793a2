import { linkButton } from "../../components/buttons.js";
import { h } from "../../lib/dom.js";
import { t } from "../../locales/lobby.js";

/** Warns a guest that the token in this browser is the only way back to their games. */
export function guestNotice() {
  return h(
    "div.callout.guest-notice",
    null,
    h("p.small-text", null, t("guest.warning")),
    linkButton(t("guest.signUp"), "#/signup", "small"),
  );
}
